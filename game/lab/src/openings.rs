//! Varied openings, without which two steady players would play one game over and over.

use crate::{Watch, playout::one_move};
use bloom_ai::{Player, Strategy, Style, Thinker};
use bloom_rules::{Board, Cell, Position};
use fastrand::Rng;
use std::collections::HashSet;

/// The most moves in an opening; on a small board it takes at most a quarter of the cells.
const LONGEST: usize = 4;
/// How often an opening that was already used is drawn again before it is accepted.
const REDRAWS: u32 = 20;
/// How far from the best a sound move may be, in hundredths of a cell, and how much further with
/// each redraw.
const SLACK: (u32, u32) = (50, 25);

/// An unfinished position, and the moves that lead to it.
pub struct Opening {
    pub moves: Vec<Cell>,
    pub position: Position,
}

/// Openings of any legal moves. They may favour a side, so each must be played from both.
pub fn random(board: &Board, dice: &mut Rng) -> impl Iterator<Item = Opening> {
    draw(board, &[], |position, _| {
        dice.choice(position.legal_moves())
    })
}

/// Openings of moves that `judge`, seeing the reply, finds nearly as good as the best. As many as
/// there are `first_moves` start with those.
pub fn sound(
    board: &Board,
    first_moves: &[Cell],
    judge: &Strategy,
    seed: u64,
    watch: &Watch,
) -> impl Iterator<Item = Opening> {
    fn loosen<Weights>(style: &mut Style<Weights>, redraws: u32) {
        style.depth = 2;
        style.nodes = u64::MAX;
        style.exact_from = 0;
        style.selective = false;
        style.mistakes.percent = 100;
        style.mistakes.size = SLACK.0 + SLACK.1 * redraws;
    }
    let mut thinker = Thinker::new(seed);
    draw(board, first_moves, move |position, redraws| {
        let mut strategy = judge.clone();
        loosen(&mut strategy.bloom, redraws);
        loosen(&mut strategy.blocks, redraws);
        one_move(position, &Player::Tier(strategy), &mut thinker, watch).map(|played| played.cell)
    })
}

/// How many of them differ.
pub fn distinct<'a>(openings: impl IntoIterator<Item = &'a Opening>) -> u32 {
    let positions = openings
        .into_iter()
        .map(|opening| opening.position.to_string());
    positions.collect::<HashSet<_>>().len() as u32
}

/// Endless openings, all different as far as the board allows. `choose` is told how many draws
/// were repeats.
fn draw(
    board: &Board,
    first_moves: &[Cell],
    mut choose: impl FnMut(&Position, u32) -> Option<Cell>,
) -> impl Iterator<Item = Opening> {
    let mut seen = HashSet::new();
    let mut first_moves = first_moves.iter().copied();
    std::iter::repeat_with(move || {
        let first = first_moves.next();
        let mut redraws = 0;
        loop {
            let opening = one(board, first, |position| choose(position, redraws));
            if seen.insert(opening.position.to_string()) || redraws == REDRAWS {
                return opening;
            }
            redraws += 1;
        }
    })
}

fn one(
    board: &Board,
    mut first: Option<Cell>,
    mut choose: impl FnMut(&Position) -> Option<Cell>,
) -> Opening {
    let (mut moves, mut position) = (Vec::new(), board.start());
    for _ in 0..LONGEST
        .min(board.cell_count() / 4)
        .max(usize::from(first.is_some()))
    {
        match first
            .take()
            .or_else(|| choose(&position))
            .map(|cell| position.play(cell))
        {
            Some(Ok(played)) if played.after.winner().is_none() => {
                moves.push(played.cell);
                position = played.after;
            }
            _ => break,
        }
    }
    Opening { moves, position }
}
