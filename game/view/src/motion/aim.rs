//! The preview of a move: what it would change and gain.

use bloom_rules::{Cell, Contest, Played, Position, Side, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub cell: Cell,
    pub side: Side,
    pub placed: Tile,
    /// Every other cell that would end up different.
    pub changed: Vec<Cell>,
    /// What the move adds to its side's score.
    pub gain: usize,
    pub contests: Vec<Contest>,
}

impl Aim {
    /// The preview of a move at `cell`, unless the cell can't be played.
    pub fn at(position: &Position, cell: Cell) -> Option<Self> {
        position
            .play(cell)
            .ok()
            .map(|played| Self::new(position, &played))
    }

    pub fn new(before: &Position, played: &Played) -> Self {
        let Played {
            side,
            cell,
            placed,
            ref after,
            ..
        } = *played;
        let board = before.board();
        let differs = |&other: &Cell| other != cell && before.tile(other) != after.tile(other);
        Self {
            cell,
            side,
            placed,
            changed: board.cells().filter(differs).collect(),
            gain: after.points(side) - before.points(side),
            contests: before.contests(cell),
        }
    }
}
