//! The prover and the defender, held to plain minimax.

use bloom_rules::{Board, BoardSpec, Position};

use super::*;
use crate::Finding;
use crate::rng::PortableRng;

/// What the solver gets under best play, the more the better: its cells in Bloom, and in Blocky
/// Blocks the moves that it has to spare, or -1 without a win.
fn minimax(challenge: &Challenge) -> i32 {
    let position = challenge.position();
    match (challenge.is_by_count(), position.winner()) {
        (true, Some(_)) => return position.count(challenge.solver) as i32,
        (false, Some(winner)) if winner == challenge.solver => return challenge.target as i32,
        (false, winner) if winner.is_some() || challenge.target == 0 => return -1,
        _ => {}
    }
    let results = position
        .every_move()
        .map(|played| minimax(&challenge.after(&played)));
    match challenge.is_solvers_turn() {
        true => results.max().unwrap(),
        false => results.min().unwrap(),
    }
}

fn succeeds(challenge: &Challenge) -> bool {
    let needed = challenge.target * u32::from(challenge.is_by_count());
    minimax(challenge) >= needed as i32
}

/// The position `plies` before the end of a random game.
fn near_the_end(board: &Board, plies: usize, rng: &mut PortableRng) -> Position {
    let mut positions = vec![board.start()];
    while let Some(cell) = rng.pick(&positions.last().unwrap().legal_moves()) {
        positions.push(positions.last().unwrap().play(cell).unwrap().after);
    }
    positions.swap_remove(positions.len().saturating_sub(plies + 1))
}

/// Challenges near the end of random games on several boards, with targets on either side of the
/// best one.
fn samples() -> Vec<Challenge> {
    let hexagon = |radius, margin, chain_margin| {
        let mut spec = BoardSpec::bloom_hexagon(radius);
        (spec.margin, spec.chain_margin) = (margin, chain_margin);
        Board::new(spec).unwrap()
    };
    let blocks = Board::new(BoardSpec::blocks_square(3)).unwrap();
    let (mut rng, mut samples) = (PortableRng::new(12), Vec::new());
    for round in 0..24 {
        for board in [hexagon(2, 1, 1), hexagon(2, 2, 0), hexagon(5, 1, 1)] {
            let position = near_the_end(&board, 2 + round % 4, &mut rng);
            let any = Challenge::new(position, 0).unwrap();
            let best = minimax(&any) as u32;
            samples.extend([best, best + 1, best.saturating_sub(1)].map(|t| any.with_target(t)));
        }
        let position = near_the_end(&blocks, 1 + round % 6, &mut rng);
        samples.extend((1..=3).map(|moves| Challenge::new(position.clone(), moves).unwrap()));
    }
    samples
}

#[test]
fn the_right_moves_are_those_of_minimax() {
    for challenge in samples() {
        let right = challenge
            .position()
            .every_move()
            .filter(|played| succeeds(&challenge.after(played)))
            .map(|played| played.cell);
        let found = challenge.right_moves(&mut Prover::new(PUZZLE_NODES));
        assert_eq!(found, Ok(right.collect()), "{challenge:?}");
    }
}

#[test]
fn after_any_move_the_defender_gives_nothing_away_and_its_verdict_is_true() {
    for challenge in samples() {
        let prover = &mut Prover::new(PUZZLE_NODES);
        for played in challenge.position().every_move() {
            let defending = challenge.after(&played);
            if played.after.winner().is_none() {
                let Ok(Finding::Defence(cell, found)) = defending.best_play(prover) else {
                    panic!("no defence in {defending:?}");
                };
                let reply = played.after.play(cell).unwrap();
                let conceded = minimax(&defending.after(&reply));
                assert_eq!(conceded, minimax(&defending), "{defending:?}");
                let verdict = match defending.is_by_count() {
                    _ if succeeds(&defending) => Verdict::Right,
                    true => Verdict::Short(conceded as u32),
                    false if reply.after.winner().is_some() => Verdict::Lost,
                    false => Verdict::TooSlow,
                };
                assert_eq!(found, verdict, "{defending:?}");
            }
        }
    }
}

#[test]
fn a_proof_needs_an_exact_target_and_one_first_move() {
    let mut proved = [0, 0];
    for challenge in samples() {
        let prover = &mut Prover::new(PUZZLE_NODES);
        let right = challenge
            .position()
            .every_move()
            .filter(|p| succeeds(&challenge.after(p)));
        let is_puzzle = right.count() == 1 && !succeeds(&challenge.harder());
        let proof = challenge.prove(prover);
        assert_eq!(proof.is_ok(), is_puzzle, "{challenge:?}: {proof:?}");
        if let Ok(line) = proof {
            assert_eq!(line.len() as u32, challenge.plies());
            assert_eq!(challenge.is_solved_by(&line, prover), Ok(true));
            assert_eq!(challenge.is_solved_by(&line[1..], prover), Ok(false));
            proved[usize::from(challenge.is_by_count())] += 1;
        }
    }
    assert!(proved.iter().all(|&count| count >= 3), "{proved:?}");
}

#[test]
fn a_long_puzzle_is_refused_at_once_and_a_hard_one_runs_out_of_nodes() {
    let start = |spec| Board::new(spec).unwrap().start();
    let classic = start(BoardSpec::bloom_hexagon(4));
    assert_eq!(Challenge::new(classic, 31), Err(PuzzleError::TooLong));
    let blocks = start(BoardSpec::blocks_square(4));
    assert_eq!(Challenge::new(blocks, u32::MAX), Err(PuzzleError::TooLong));
    let small = Challenge::new(start(BoardSpec::bloom_hexagon(2)), 10).unwrap();
    assert_eq!(small.prove(&mut Prover::new(1000)), Err(OutOfNodes.into()));
}
