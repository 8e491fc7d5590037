//! Varied openings, without which two deterministic players would play one game over and over.

use crate::{monitor::Monitor, playout::play_move};
use bloom_ai::{Player, Strategy, Style, Thinker};
use bloom_rules::{Board, Cell, Position};
use fastrand::Rng;
use std::collections::HashSet;

/// The most moves in an opening; on a small board it takes at most a quarter of the cells.
const MAX_MOVES: usize = 4;
/// How often an opening that was already used is drawn again before it is accepted.
const MAX_REDRAWS: u32 = 20;
/// How far from the best a sound move may be, in hundredths of a cell.
const SLACK: u32 = 50;
/// How much [`SLACK`] grows with each redraw.
const SLACK_PER_REDRAW: u32 = 25;

/// An unfinished position, and the moves that lead to it.
pub struct Opening {
    pub moves: Vec<Cell>,
    pub position: Position,
}

/// Draws openings of random moves. They may favour a side, so each must be played from both.
pub fn random(board: &Board, rng: &mut Rng) -> impl Iterator<Item = Opening> {
    draw(board, &[], |position, _| rng.choice(position.legal_moves()))
}

/// Draws openings of moves that `judge`, searching two plies, finds nearly as good as the best.
/// The first openings start with `first_moves`, one each.
pub fn sound(
    board: &Board,
    first_moves: &[Cell],
    judge: &Strategy,
    seed: u64,
    monitor: &Monitor,
) -> impl Iterator<Item = Opening> {
    fn loosen<Weights>(style: &mut Style<Weights>, redraws: u32) {
        style.depth = 2;
        style.nodes = u64::MAX;
        style.exact_from = 0;
        style.selective = false;
        style.mistakes.percent = 100;
        style.mistakes.size = SLACK + SLACK_PER_REDRAW * redraws;
    }
    let mut thinker = Thinker::new(seed);
    draw(board, first_moves, move |position, redraws| {
        let mut strategy = judge.clone();
        loosen(&mut strategy.bloom, redraws);
        loosen(&mut strategy.blocks, redraws);
        play_move(position, &Player::Tier(strategy), &mut thinker, monitor)
            .map(|played| played.cell)
    })
}

/// Counts the distinct positions that the openings lead to.
pub fn count_distinct<'a>(openings: impl IntoIterator<Item = &'a Opening>) -> u32 {
    let positions = openings.into_iter().map(|it| it.position.to_string());
    positions.collect::<HashSet<_>>().len() as u32
}

/// Draws openings without end, all distinct as far as the board allows. `choose` picks each move,
/// and is told how often the current opening has been redrawn.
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
            let opening = play_opening(board, first, |position| choose(position, redraws));
            if seen.insert(opening.position.to_string()) || redraws == MAX_REDRAWS {
                return opening;
            }
            redraws += 1;
        }
    })
}

fn play_opening(
    board: &Board,
    mut first: Option<Cell>,
    mut choose: impl FnMut(&Position) -> Option<Cell>,
) -> Opening {
    let (mut moves, mut position) = (Vec::new(), board.start());
    let length = MAX_MOVES.min(board.cell_count() / 4);
    for _ in 0..length.max(first.is_some().into()) {
        let cell = first.take().or_else(|| choose(&position));
        match cell.map(|cell| position.play(cell)) {
            Some(Ok(played)) if played.after.winner().is_none() => {
                moves.push(played.cell);
                position = played.after;
            }
            _ => break,
        }
    }
    Opening { moves, position }
}
