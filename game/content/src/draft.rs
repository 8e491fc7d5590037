//! A board's cells while they are painted, and as rows of text.

use crate::{Fault, Symmetry};
use bloom_rules::{Board, Cell, Coord, Grid, Position, Side};
use std::{collections::BTreeMap, ops::RangeInclusive};
use strum_macros::Display;

const EMPTY: char = '.';
const AMBER: char = 'x';
const AZURE: char = 'o';
const NO_CELL: char = '-';

/// What painting does to a place.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq)]
pub enum Brush {
    /// Leaves an empty cell.
    #[default]
    Cell,
    /// Leaves a cell that amber starts with.
    Amber,
    /// Leaves a cell that azure starts with.
    Azure,
    /// Leaves no cell.
    Erase,
}

impl Brush {
    /// Every brush, in the order of a toolbar.
    pub const ALL: [Self; 4] = [Self::Cell, Self::Amber, Self::Azure, Self::Erase];

    /// A position's notation with some cells painted. Where tiles have pips, a side's own brush
    /// adds one, and after the brim starts again.
    pub fn repaint(self, position: &Position, cells: &[Cell]) -> String {
        let (board, notation) = (position.board(), position.to_string());
        let mark = |cell: Cell| {
            let (side, seed, one_pip) = match self {
                Self::Amber => (Side::Amber, AMBER, b'A'),
                Self::Azure => (Side::Azure, AZURE, b'a'),
                Self::Cell | Self::Erase => return EMPTY,
            };
            let (tile, brim) = (position.tile(cell), board.neighbours(cell).len() as u8);
            match board.game().has_pips() {
                false => seed,
                true if tile.owner == Some(side) => char::from(one_pip + tile.pips % brim),
                true => char::from(one_pip),
            }
        };
        // The side to move comes after the last cell.
        let mut in_reading_order = board.cells();
        let repaint = |old: char| match old {
            '/' => old,
            _ => (in_reading_order.next().filter(|cell| cells.contains(cell))).map_or(old, mark),
        };
        notation.chars().map(repaint).collect()
    }
}

/// A board's cells and starting pieces, whether or not they can be played on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// By row and then column, which is reading order.
    cells: BTreeMap<(i32, i32), Option<Side>>,
}

impl Draft {
    /// Reads a board file's rows. A cell's column is its mark's index, and its row the row's index.
    pub fn from_rows(rows: &[String]) -> Result<Self, Fault> {
        if let Some(fault) = row_faults(rows).next() {
            return Err(fault);
        }
        let cells = (0..).zip(rows).flat_map(|(row, text)| {
            (0..)
                .zip(marks(text))
                .filter_map(move |(column, mark)| Some(((row, column), cell(mark)?)))
        });
        Ok(Self {
            cells: cells.collect(),
        })
    }

    /// The rows of a board file, trimmed to the cells' bounds.
    pub fn rows(&self, grid: Grid) -> Vec<String> {
        let mark = |row, column| match self.cells.get(&(row, column)) {
            None => NO_CELL,
            Some(None) => EMPTY,
            Some(Some(Side::Amber)) => AMBER,
            Some(Some(Side::Azure)) => AZURE,
        };
        let [columns, rows] = self.bounds();
        let rows = rows.enumerate().map(|(index, row)| {
            let indent = if grid == Grid::Hex { index } else { 0 };
            let marks = columns.clone().map(|column| mark(row, column).to_string());
            " ".repeat(indent) + &marks.collect::<Vec<_>>().join(" ")
        });
        rows.collect()
    }

    /// Every cell in reading order, with its owner at the start.
    pub fn cells(&self) -> impl Iterator<Item = (Coord, Option<Side>)> {
        self.cells
            .iter()
            .map(|(&(row, column), &owner)| (Coord { column, row }, owner))
    }

    /// Paints a place and its images about the middle of `about`, usually the draft as the stroke
    /// found it. From each image to the next, a starting piece changes sides.
    pub fn paint(
        &mut self,
        at: Coord,
        brush: Brush,
        symmetry: Symmetry,
        grid: Grid,
        about: &Draft,
    ) {
        // Backwards, so that a place which is its own image keeps the brush's side.
        for (index, image) in symmetry
            .images(at, grid, about)
            .into_iter()
            .enumerate()
            .rev()
        {
            let key = (image.row, image.column);
            let piece = |side: Side| Some(if index % 2 == 0 { side } else { side.other() });
            match brush {
                Brush::Cell => self.cells.insert(key, None),
                Brush::Amber => self.cells.insert(key, piece(Side::Amber)),
                Brush::Azure => self.cells.insert(key, piece(Side::Azure)),
                Brush::Erase => self.cells.remove(&key),
            };
        }
    }

    /// The columns and the rows that it spans, which are empty if it is.
    pub(crate) fn bounds(&self) -> [RangeInclusive<i32>; 2] {
        let parts: [fn(Coord) -> i32; 2] = [|at| at.column, |at| at.row];
        parts.map(|part| {
            let values = || self.cells().map(|(at, _)| part(at));
            values().min().unwrap_or(0)..=values().max().unwrap_or(-1)
        })
    }
}

impl From<&Board> for Draft {
    fn from(board: &Board) -> Self {
        let cells = board.spec().cells.into_iter();
        Self {
            cells: cells
                .map(|(at, owner)| ((at.row, at.column), owner))
                .collect(),
        }
    }
}

/// The cell that a mark stands for, with its owner.
fn cell(mark: char) -> Option<Option<Side>> {
    match mark.to_ascii_lowercase() {
        EMPTY => Some(None),
        AMBER => Some(Some(Side::Amber)),
        AZURE => Some(Some(Side::Azure)),
        _ => None,
    }
}

fn marks(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|mark| !mark.is_whitespace())
}

/// A fault for each row that is ragged or has an unknown mark.
pub(crate) fn row_faults(rows: &[String]) -> impl Iterator<Item = Fault> {
    let width = usual_width(rows);
    rows.iter().enumerate().filter_map(move |(index, text)| {
        let found = marks(text).count();
        let cause = match marks(text).find(|&mark| mark != NO_CELL && cell(mark).is_none()) {
            Some(mark) => format!(
                "has the unknown mark {mark:?}: write {EMPTY} for an empty cell, \
                 {AMBER} for amber, {AZURE} for azure or {NO_CELL} for no cell"
            ),
            None if found != width => format!(
                "has {found} marks where other rows have {width}: \
                 write {NO_CELL} where there is no cell"
            ),
            None => return None,
        };
        Some(row_fault(index, &cause))
    })
}

/// The median, so that a ragged first row is blamed rather than all the others.
fn usual_width(rows: &[String]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

pub(crate) fn row_fault(index: usize, cause: &str) -> Fault {
    Fault::new(
        format!("rows[{index}]"),
        format!("row {} {cause}", index + 1),
    )
}
