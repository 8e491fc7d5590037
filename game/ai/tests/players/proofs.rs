//! Proofs within a budget.

use std::cell::Cell;

use bloom_ai::{Answer, PROOF_NODES, Question, Score};
use bloom_rules::Position;

use crate::{blocks, hexagon};

fn prove(position: &Position, nodes: u64) -> Answer {
    Question::proof(7, position, nodes).answer(&|| false)
}

fn margin(position: &Position) -> i32 {
    let answer = prove(position, PROOF_NODES);
    match answer.worths[..] {
        [(best, Score::Exact(margin))] if answer.cell == Ok(best) => margin,
        _ => panic!("{position} is not solved: {answer:?}"),
    }
}

#[test]
fn a_match_on_the_small_board_is_solved_from_its_start() {
    let start = hexagon(2);
    let names = "c2 a3 b5 a4 d1 b3 c4 b2 c3 d4 e1 e3 a5 b4 e2 d2 d3".split(' ');
    let moves = start.replay(names).unwrap();
    let mut margins = vec![margin(&start)];
    margins.extend(moves[..16].iter().map(|played| margin(&played.after)));
    let loss = |number: usize| margins[number - 1] + margins[number];
    assert_eq!(margins[0], 1);
    assert!(margins[1] > 0, "the first move hands azure the win");
    assert_eq!((loss(5), loss(7)), (0, 8));
    assert!((1..=16).all(|number| loss(number) >= 0));
}

#[test]
fn the_proven_move_keeps_the_win() {
    let start = blocks(3);
    assert_eq!(margin(&start), -1);
    let reply = start.replay(["b2"]).unwrap().remove(0).after;
    let best = prove(&reply, PROOF_NODES).cell.unwrap();
    assert_eq!(margin(&reply.play(best).unwrap().after), -1);
}

#[test]
fn too_few_nodes_give_a_legal_move_and_no_worth() {
    let start = blocks(3);
    for nodes in [0, 1, 100_000] {
        let answer = prove(&start, nodes);
        assert_eq!(answer.worths, []);
        assert!(start.legal_moves().contains(&answer.cell.unwrap()));
    }
}

#[test]
fn a_position_far_from_its_end_is_not_searched() {
    for start in [hexagon(3), hexagon(4), blocks(4), blocks(5), blocks(8)] {
        let polls = Cell::new(0);
        let stop = || {
            polls.set(polls.get() + 1);
            true
        };
        let answer = Question::proof(7, &start, PROOF_NODES).answer(&stop);
        assert_eq!((polls.get(), answer.ticket, answer.worths), (0, 7, vec![]));
        assert!(start.legal_moves().contains(&answer.cell.unwrap()));
    }
}
