//! Proofs within a budget.

use bloom_ai::{Finding, PROOF_NODES, Proof, Score, Task};
use bloom_rules::Position;

use crate::{after, ask, blocks, hexagon, random_game};

const EVERY_MOVE: Task = Task::ProveEveryMove {
    networks: Vec::new(),
    nodes: PROOF_NODES,
    may_be_swapped: false,
};

fn best_move(nodes: u64) -> Task {
    Task::ProveBestMove {
        networks: Vec::new(),
        nodes,
        may_be_swapped: false,
    }
}

fn prove(position: &Position) -> Proof {
    match ask(position, best_move(PROOF_NODES)) {
        Ok(Finding::Proof(proof)) => proof,
        other => panic!("{position} is not solved: {other:?}"),
    }
}

fn margin(position: &Position) -> i32 {
    prove(position).margin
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
    let best = prove(&reply).best;
    assert_eq!(margin(&after(&reply, best)), -1);
}

#[test]
fn before_a_swap_the_proved_move_is_the_evenest() {
    let board = hexagon(2).board().with_head_start(-4).unwrap();
    let (start, nodes, may_be_swapped) = (board.start(), PROOF_NODES, true);
    let task = Task::ProveBestMove {
        networks: Vec::new(),
        nodes,
        may_be_swapped,
    };
    let Ok(Finding::Proof(proof)) = ask(&start, task) else {
        panic!("{start} is not solved");
    };
    assert_eq!((margin(&start), proof.margin), (5, -1));
    assert_eq!(margin(&after(&start, proof.best)).abs(), 1);
}

#[test]
fn too_few_nodes_prove_nothing() {
    let start = blocks(3);
    for nodes in [0, 1, 100_000] {
        assert_eq!(ask(&start, best_move(nodes)), Ok(Finding::Unproved));
    }
}

#[test]
fn a_position_far_from_its_end_is_not_searched() {
    for start in [hexagon(3), hexagon(4), blocks(4), blocks(5), blocks(8)] {
        let stop = || panic!("{start} is searched");
        let result = best_move(PROOF_NODES).run(&start, &stop);
        assert_eq!(result, Ok(Finding::Unproved));
    }
}

#[test]
fn proving_every_move_agrees_with_single_proofs_or_proves_nothing() {
    for (start, played) in [(hexagon(2), 5), (hexagon(2), 16), (blocks(3), 5)] {
        let position = random_game(start, 4).nth(played).unwrap();
        let Ok(Finding::Survey(survey)) = ask(&position, EVERY_MOVE) else {
            panic!("{position} is not solved");
        };
        let alone = |cell| {
            let after = position.play(cell).unwrap().after;
            let theirs = after.final_margin().unwrap_or_else(|| margin(&after));
            (cell, Score::Exact(-theirs))
        };
        let expected = Vec::from_iter(position.legal_moves().into_iter().map(alone));
        assert_eq!(survey.worths, expected, "{position}");
    }
    for start in [hexagon(2), blocks(3)] {
        assert_eq!(EVERY_MOVE.run(&start, &|| true), Ok(Finding::Unproved));
    }
}
