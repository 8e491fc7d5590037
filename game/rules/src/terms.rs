//! The small values that everything else is said in.

use serde::{Deserialize, Serialize};
use strum_macros::Display;

/// One of the two players.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    /// Moves first.
    Amber,
    /// Moves second.
    Azure,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const BOTH: [Side; 2] = [Side::Amber, Side::Azure];

    /// The opponent.
    pub const fn other(self) -> Side {
        match self {
            Side::Amber => Side::Azure,
            Side::Azure => Side::Amber,
        }
    }

    /// 0 for amber, 1 for azure.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// The shape of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Grid {
    /// Pointy-top hexagons, in axial coordinates.
    Hex,
    /// Squares, which touch by their four sides.
    Square,
}

impl Grid {
    /// The (column, row) steps to a cell's neighbours, in reading order.
    pub(crate) const fn steps(self) -> &'static [(i32, i32)] {
        match self {
            Grid::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
            Grid::Square => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
        }
    }
}

/// A cell of a board, numbered densely in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// Its place in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a cell lies. On hexes the column is axial q and the row is r.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coord {
    /// Grows to the right.
    pub column: i32,
    /// Grows downwards.
    pub row: i32,
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// `None` for an empty or neutral cell.
    pub owner: Option<Side>,
    /// The number that a Blocky Blocks tile shows; 0 in Bloom.
    pub pips: u8,
    /// Whether one more pip would spill it; false in Bloom.
    pub brimming: bool,
}
