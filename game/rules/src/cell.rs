//! Cells: their shape, their place and what stands on them.

use serde::{Deserialize, Serialize};

use crate::Side;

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

    /// The (column, row) steps to a cell's neighbours, clockwise from the right.
    pub const fn ring(self) -> &'static [(i32, i32)] {
        match self {
            Grid::Hex => &[(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)],
            Grid::Square => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
        }
    }
}

/// A cell of a board, numbered densely in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell's place in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a cell lies, counted rightwards and downwards. On hexes these are the axial q and r.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coord {
    pub column: i32,
    pub row: i32,
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The tile's owner; `None` for an empty or neutral cell.
    pub owner: Option<Side>,
    /// The number that a Blocky Blocks tile shows; 0 in Bloom.
    pub pips: u8,
    /// Whether one more pip would spill the tile; false in Bloom.
    pub brimming: bool,
}
