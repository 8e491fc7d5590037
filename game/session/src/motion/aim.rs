//! What a move would do.

use bloom_rules::{Cell, Game, Played, Position, Side, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    pub cell: Cell,
    pub side: Side,
    pub placed: Tile,
    /// Every other cell that would end up different.
    pub changed: Vec<Cell>,
    pub gain: usize,
    pub contests: Vec<Contest>,
}

/// An enemy cell that a new seed touches, as the first wave counts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contest {
    pub cell: Cell,
    pub attackers: usize,
    pub defenders: usize,
    pub falls: bool,
}

impl Aim {
    /// Nothing, if the cell can't be played.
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
        let around = |cell, side| {
            board
                .neighbours(cell)
                .iter()
                .copied()
                .filter(move |&other| before.tile(other).owner == Some(side))
        };
        let contest = |enemy| Contest {
            cell: enemy,
            attackers: around(enemy, side).count() + 1,
            defenders: around(enemy, side.other()).count(),
            falls: played
                .waves
                .first()
                .is_some_and(|wave| wave.cells.contains(&enemy)),
        };
        Self {
            cell,
            side,
            placed,
            changed: board.cells().filter(differs).collect(),
            gain: after.count(side) - before.count(side),
            contests: around(cell, side.other())
                .filter(|_| board.game() == Game::Bloom)
                .map(contest)
                .collect(),
        }
    }
}
