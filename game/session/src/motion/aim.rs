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

/// An enemy cell that a new seed touches, as the wave that decides its fate counts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contest {
    pub cell: Cell,
    pub attackers: usize,
    pub defenders: usize,
    pub falls: bool,
}

impl Contest {
    fn new(cell: Cell, before: &Position, played: &Played) -> Self {
        let falls_in = (played.waves.iter()).position(|wave| wave.cells.contains(&cell));
        let earlier = &played.waves[..falls_in.unwrap_or(played.waves.len())];
        let owner = |other: Cell| {
            let is_won =
                other == played.cell || earlier.iter().any(|wave| wave.cells.contains(&other));
            is_won.then_some(played.side).or(before.tile(other).owner)
        };
        let count = |side| {
            let neighbours = before.board().neighbours(cell).iter();
            neighbours
                .filter(|&&other| owner(other) == Some(side))
                .count()
        };
        Self {
            cell,
            attackers: count(played.side),
            defenders: count(played.side.other()),
            falls: falls_in.is_some(),
        }
    }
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
        let is_contested = |&other: &Cell| {
            board.game() == Game::Bloom && before.tile(other).owner == Some(side.other())
        };
        Self {
            cell,
            side,
            placed,
            changed: board.cells().filter(differs).collect(),
            gain: after.count(side) - before.count(side),
            contests: (board.neighbours(cell).iter().copied())
                .filter(is_contested)
                .map(|enemy| Contest::new(enemy, before, played))
                .collect(),
        }
    }
}
