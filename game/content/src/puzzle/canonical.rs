//! Detects puzzles that differ only by a rotation, a reflection or a swap of colours.

use crate::puzzle::Puzzle;
use bloom_rules::{Coord, Grid, Position, Terrain};

/// A cell's coordinates, whether the mover owns it if anyone does, its pips and its terrain.
type Mark = ((i32, i32), Option<bool>, u8, Terrain);

/// A value that is equal for a puzzle and all its symmetric images, and for no other puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CanonicalForm {
    board: String,
    marks: Vec<Mark>,
}

impl CanonicalForm {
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

/// The position, optionally mirrored, then rotated and moved back to the origin.
fn image(position: &Position, turns: u32, is_mirrored: bool) -> Vec<Mark> {
    let board = position.board();
    let turn = |(q, r): (i32, i32), _| match board.grid() {
        Grid::Hex => (-r, q + r),
        Grid::Square => (-r, q),
    };
    let mark = |cell| {
        let Coord { column, row } = board.coord(cell);
        let place = match is_mirrored {
            true => (row, column),
            false => (column, row),
        };
        let tile = position.tile(cell);
        let is_movers = tile.owner.map(|owner| owner == position.turn());
        (
            (0..turns).fold(place, turn),
            is_movers,
            tile.pips,
            board.terrain(cell),
        )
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
