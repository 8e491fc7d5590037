//! Tells when two puzzles are one, turned, mirrored or with the colours swapped.

use crate::Puzzle;
use bloom_rules::{Coord, Grid, Position};

/// A place, whether the mover owns it if anyone does, and its pips.
type Mark = ((i32, i32), Option<bool>, u8);

/// What a puzzle shares with all of its mirror images, and with no other puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Likeness {
    board: String,
    marks: Vec<Mark>,
}

impl Likeness {
    /// The likeness of `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        let position = puzzle.challenge.position();
        let turns = match position.board().grid() {
            Grid::Hex => 6,
            Grid::Square => 4,
        };
        let images =
            (0..turns).flat_map(|turn| [false, true].map(|flip| image(position, turn, flip)));
        Self {
            board: puzzle.board.id.clone(),
            marks: images.min().unwrap_or_default(),
        }
    }
}

/// The position, mirrored or not and then turned, and moved back to the origin.
fn image(position: &Position, turns: u32, is_mirrored: bool) -> Vec<Mark> {
    let board = position.board();
    let turn = |(q, r): (i32, i32), _| match board.grid() {
        Grid::Hex => (-r, q + r),
        Grid::Square => (-r, q),
    };
    let mark = |cell| {
        let Coord { column, row } = board.coord(cell);
        let place = if is_mirrored {
            (row, column)
        } else {
            (column, row)
        };
        let tile = position.tile(cell);
        let is_movers = tile.owner.map(|owner| owner == position.turn());
        ((0..turns).fold(place, turn), is_movers, tile.pips)
    };
    let mut marks: Vec<Mark> = board.cells().map(mark).collect();
    marks.sort_unstable();
    let (left, top) = marks[0].0;
    for ((column, row), ..) in &mut marks {
        *column -= left;
        *row -= top;
    }
    marks
}
