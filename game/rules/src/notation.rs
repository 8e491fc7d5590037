//! Cells and positions as text.

use std::fmt::{self, Write};

use crate::{Board, Cell, Coord, Game, Position, Side, Tile};

/// Why a cell or a position cannot be read. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("{0:?} is not a cell of this board")]
    UnknownCell(String),
    #[error("a position is its rows, a space, and the side to move: x or o")]
    Shape,
    #[error("the position has {found} rows, and the board has {expected}")]
    RowCount { found: usize, expected: usize },
    #[error("row {row} has {found} cells, and the board's has {expected}")]
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("{mark:?} at {cell} is not one of: {valid}")]
    Mark {
        cell: String,
        mark: char,
        valid: &'static str,
    },
    #[error("{0} is overfull, which only a won position allows")]
    Overfull(String),
}

/// How much of a bad cell name an error repeats.
const QUOTED_CHARS: usize = 24;

impl Board {
    /// The name of `cell`, which must be on this board: a column letter and a row number, as `e5`.
    pub fn cell_name(&self, cell: Cell) -> String {
        coord_name(self.coord(cell), self.lowest())
    }

    /// Finds the cell of this name, in upper or lower case.
    pub fn parse_cell(&self, name: &str) -> Result<Cell, NotationError> {
        self.cells()
            .find(|&cell| self.cell_name(cell).eq_ignore_ascii_case(name))
            .ok_or_else(|| NotationError::UnknownCell(name.chars().take(QUOTED_CHARS).collect()))
    }

    /// Reads a position on this board, as [`Position`] displays it.
    pub fn parse_position(&self, text: &str) -> Result<Position, NotationError> {
        let (rows, turn) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [rows, "x"] => (rows, Side::Amber),
            [rows, "o"] => (rows, Side::Azure),
            _ => return Err(NotationError::Shape),
        };
        let board_rows = self.rows();
        let (found, expected) = (rows.split('/').count(), board_rows.len());
        if found != expected {
            return Err(NotationError::RowCount { found, expected });
        }
        let mut tiles = Vec::with_capacity(self.cell_count());
        for (row, (marks, cells)) in (1..).zip(rows.split('/').zip(board_rows)) {
            let (found, expected) = (marks.chars().count(), cells.len());
            if found != expected {
                return Err(NotationError::RowLength {
                    row,
                    found,
                    expected,
                });
            }
            for (mark, cell) in marks.chars().zip(cells) {
                tiles.push(self.parse_tile(cell, mark)?);
            }
        }
        let position = Position::new(self.clone(), turn, tiles);
        let overfull =
            |&cell: &Cell| usize::from(position.tile(cell).pips) > self.neighbours(cell).len();
        match self.cells().find(overfull) {
            Some(cell) if position.winner().is_none() => {
                Err(NotationError::Overfull(self.cell_name(cell)))
            }
            _ => Ok(position),
        }
    }

    /// The position in which each cell has the owner and the pips that `tile` gives, as far as it has
    /// room for them.
    pub fn arrange(&self, tile: impl Fn(Cell) -> Tile, turn: Side) -> Position {
        let fitted = |cell| {
            let Tile { owner, pips, .. } = tile(cell);
            let most = if owner.is_some() {
                self.neighbours(cell).len() as u8
            } else {
                1
            };
            self.tile(
                cell,
                owner,
                if self.game().has_pips() {
                    pips.clamp(1, most)
                } else {
                    0
                },
            )
        };
        Position::new(self.clone(), turn, self.cells().map(fitted).collect())
    }

    fn parse_tile(&self, cell: Cell, mark: char) -> Result<Tile, NotationError> {
        let unknown = |valid| NotationError::Mark {
            cell: self.cell_name(cell),
            mark,
            valid,
        };
        let (owner, pips) = match (self.game(), mark) {
            (Game::Bloom, '.') => (None, 0),
            (Game::Bloom, 'x') => (Some(Side::Amber), 0),
            (Game::Bloom, 'o') => (Some(Side::Azure), 0),
            (Game::Bloom, _) => return Err(unknown("x, o or a dot")),
            (Game::Blocks, '.') => (None, 1),
            (Game::Blocks, 'A'..='Z') => (Some(Side::Amber), mark as u8 - b'A' + 1),
            (Game::Blocks, 'a'..='z') => (Some(Side::Azure), mark as u8 - b'a' + 1),
            (Game::Blocks, _) => return Err(unknown("A to Z, a to z or a dot")),
        };
        Ok(self.tile(cell, owner, pips))
    }

    fn rows(&self) -> Vec<Vec<Cell>> {
        let cells: Vec<Cell> = self.cells().collect();
        let same_row = |a: &Cell, b: &Cell| self.coord(*a).row == self.coord(*b).row;
        cells.chunk_by(same_row).map(<[Cell]>::to_vec).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.board().rows().into_iter().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            for cell in row {
                f.write_char(tile_mark(self.tile(cell)))?;
            }
        }
        write!(f, " {}", side_mark(self.turn()))
    }
}

/// The name of `coord`, counted from `lowest`. The board's span must be legal.
pub(crate) fn coord_name(coord: Coord, lowest: Coord) -> String {
    let letter = char::from(b'a' + (coord.column - lowest.column) as u8);
    format!("{letter}{}", coord.row - lowest.row + 1)
}

fn side_mark(side: Side) -> char {
    match side {
        Side::Amber => 'x',
        Side::Azure => 'o',
    }
}

fn tile_mark(tile: Tile) -> char {
    match (tile.owner, tile.pips) {
        (None, _) => '.',
        (Some(side), 0) => side_mark(side),
        (Some(Side::Amber), pips) => char::from(b'A' + pips - 1),
        (Some(Side::Azure), pips) => char::from(b'a' + pips - 1),
    }
}
