//! A board as described, before it is checked.

use serde::{Deserialize, Serialize};

use crate::{Coord, Game, Grid, Side, Terrain};

/// An unchecked description of a board, for [`Board::new`](crate::Board::new).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSpec {
    pub game: Game,
    pub grid: Grid,
    /// By how many neighbours a Bloom cell must be outnumbered to flip; usually 1.
    pub margin: u8,
    /// The margin in every wave after a move's first; usually `margin`. At 0, ties flip there.
    pub chain_margin: u8,
    /// Every cell, in any order, with its owner at the start.
    pub cells: Vec<(Coord, Option<Side>)>,
    /// The cells that are not plain, in any order. Only Bloom has them.
    pub terrain: Vec<(Coord, Terrain)>,
}

impl BoardSpec {
    /// A Bloom hexagon around (0, 0), with a seed for each side in opposite corners.
    pub fn bloom_hexagon(radius: u8) -> BoardSpec {
        let radius = i32::from(radius);
        let owner = |Coord { column, row }| match column {
            0 if row == -radius => Some(Side::Amber),
            0 if row == radius => Some(Side::Azure),
            _ => None,
        };
        let cells = square(-radius, radius)
            .filter(|coord| (coord.column + coord.row).abs() <= radius)
            .map(|coord| (coord, owner(coord)));
        BoardSpec {
            game: Game::Bloom,
            grid: Grid::Hex,
            margin: 1,
            chain_margin: 1,
            cells: cells.collect(),
            terrain: Vec::new(),
        }
    }

    /// A Blocky Blocks square of neutral tiles.
    pub fn blocks_square(side: u8) -> BoardSpec {
        let cells = square(0, i32::from(side) - 1).map(|coord| (coord, None));
        BoardSpec {
            game: Game::Blocks,
            grid: Grid::Square,
            margin: 1,
            chain_margin: 1,
            cells: cells.collect(),
            terrain: Vec::new(),
        }
    }

    /// The lowest column and the lowest row, from which cells are named.
    pub(crate) fn lowest(&self) -> Coord {
        let coords = || self.cells.iter().map(|&(coord, _)| coord);
        Coord {
            column: coords().map(|coord| coord.column).min().unwrap_or(0),
            row: coords().map(|coord| coord.row).min().unwrap_or(0),
        }
    }

    /// Puts the cells in reading order, which `find` and `around` rely on, and the terrain too, so
    /// that equal boards have equal specs.
    pub(crate) fn sort(&mut self) {
        self.cells.sort_by_key(|&(coord, _)| reading_order(coord));
        self.terrain.retain(|&(_, kind)| kind != Terrain::Plain);
        self.terrain.sort_by_key(|&(coord, _)| reading_order(coord));
    }

    /// The index of the cell at `coord`.
    pub(crate) fn find(&self, coord: Coord) -> Option<usize> {
        self.cells
            .binary_search_by_key(&reading_order(coord), |&(at, _)| reading_order(at))
            .ok()
    }

    /// The indices of the cells that touch `at`, in reading order.
    pub(crate) fn around(&self, at: Coord) -> impl Iterator<Item = usize> {
        self.grid.steps().iter().filter_map(move |&(right, down)| {
            self.find(Coord {
                column: at.column.checked_add(right)?,
                row: at.row.checked_add(down)?,
            })
        })
    }
}

fn reading_order(coord: Coord) -> (i32, i32) {
    (coord.row, coord.column)
}

fn square(low: i32, high: i32) -> impl Iterator<Item = Coord> {
    (low..=high).flat_map(move |row| (low..=high).map(move |column| Coord { column, row }))
}
