//! Proofs within a budget.

use std::cell::Cell;

use bloom_ai::{Answer, PROOF_NODES, Question, Score};
use bloom_rules::Position;

use crate::{blocks, hexagon, random_game, strategy};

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

#[test]
fn every_move_is_proved_to_what_it_would_be_alone_or_none_is() {
    for (start, played) in [(hexagon(2), 5), (hexagon(2), 16), (blocks(3), 5)] {
        let position = random_game(start, 4).nth(played).unwrap();
        let question = Question::proofs(7, &position, PROOF_NODES);
        let json = serde_json::to_string(&question).unwrap();
        let received: Question = serde_json::from_str(&json).unwrap();
        let alone = |cell| {
            let after = position.play(cell).unwrap().after;
            let theirs = after.final_margin().unwrap_or_else(|| margin(&after));
            (cell, Score::Exact(-theirs))
        };
        let expected = Vec::from_iter(position.legal_moves().into_iter().map(alone));
        assert_eq!(received.answer(&|| false).worths, expected, "{position}");
    }
    for start in [hexagon(2), blocks(3)] {
        let stopped = Question::proofs(7, &start, PROOF_NODES).answer(&|| true);
        assert_eq!(stopped.worths, []);
    }
}

#[test]
fn before_a_swap_the_best_estimate_is_the_evenest_move() {
    let survey = |head_start, may_be_swapped| {
        let start = hexagon(3)
            .board()
            .with_head_start(head_start)
            .unwrap()
            .start();
        let question = Question::survey(7, &start, &strategy("oracle"), 100_000);
        question
            .before_a_swap(may_be_swapped)
            .answer(&|| false)
            .cell
    };
    // Far behind, amber needs its strongest move. Far ahead, that is the last one to offer.
    assert_ne!(survey(-12, true), survey(12, true));
    assert_eq!(survey(-12, false), survey(12, false));
}
