//! Random openings, without which two steady players would play one game over and over.

use bloom_rules::{Board, Position};
use fastrand::Rng;
use std::collections::HashSet;

/// The most moves in an opening; on a small board it takes at most a quarter of the cells.
const LONGEST: usize = 4;
/// How often an opening that was already used is drawn again before it is accepted.
const REDRAWS: usize = 20;

/// Unfinished positions, all different as far as the board allows; and how many are different.
pub fn draw(board: &Board, count: usize, random: &mut Rng) -> (Vec<Position>, usize) {
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    for _ in 0..count {
        let mut opening = one(board, random);
        for _ in 0..REDRAWS {
            if !seen.contains(&opening.to_string()) {
                break;
            }
            opening = one(board, random);
        }
        seen.insert(opening.to_string());
        openings.push(opening);
    }
    (openings, seen.len())
}

fn one(board: &Board, random: &mut Rng) -> Position {
    let mut position = board.start();
    for _ in 0..LONGEST.min(board.cell_count() / 4) {
        match random
            .choice(position.legal_moves())
            .map(|cell| position.play(cell))
        {
            Some(Ok(played)) if played.after.winner().is_none() => position = played.after,
            _ => break,
        }
    }
    position
}
