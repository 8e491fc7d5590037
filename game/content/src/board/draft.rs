//! A board that is being painted, and its conversion to and from rows of text.

use crate::{board::Symmetry, diagnostic::FieldError};
use bloom_rules::{Board, Cell, Coord, Grid, Position, Side, Terrain};
use std::{collections::BTreeMap, ops::RangeInclusive};
use strum_macros::Display;

const EMPTY: char = '.';
const AMBER: char = 'x';
const AZURE: char = 'o';
const NO_CELL: char = '-';

/// What a stroke of paint leaves at a coordinate.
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
    /// Leaves a cell of this terrain, with any piece that it had.
    #[strum(to_string = "Terrain: {0}")]
    Terrain(Terrain),
}

impl Brush {
    /// Every brush, in the order of a toolbar.
    pub const ALL: [Self; 8] = [
        Self::Cell,
        Self::Amber,
        Self::Azure,
        Self::Erase,
        Self::Terrain(Terrain::Rich),
        Self::Terrain(Terrain::Dry),
        Self::Terrain(Terrain::Sheltered),
        Self::Terrain(Terrain::Plain),
    ];

    /// The notation of `position` with `cells` painted. Where tiles have pips, a side's own brush
    /// adds one, and wraps round at the tile's capacity.
    pub fn repaint(self, position: &Position, cells: &[Cell]) -> String {
        let (board, notation) = (position.board(), position.to_string());
        let mark = |cell: Cell| {
            let (side, seed, one_pip) = match self {
                Self::Amber => (Side::Amber, AMBER, b'A'),
                Self::Azure => (Side::Azure, AZURE, b'a'),
                Self::Cell | Self::Erase | Self::Terrain(_) => return EMPTY,
            };
            let (tile, capacity) = (position.tile(cell), board.neighbours(cell).len() as u8);
            match board.game().has_pips() {
                false => seed,
                true if tile.owner == Some(side) => char::from(one_pip + tile.pips % capacity),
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

/// A board's cells, terrain and starting pieces, whether or not they can be played on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Each cell's starting owner, keyed by row and then column, which is reading order.
    cells: BTreeMap<(i32, i32), Option<Side>>,
    /// The cells that are not plain, keyed likewise.
    terrain: BTreeMap<(i32, i32), Terrain>,
}

impl Draft {
    /// Reads a board file's rows. A cell's column is its mark's index, and its row the row's index.
    pub fn from_rows(rows: &[String]) -> Result<Self, FieldError> {
        if let Some(fault) = row_errors(rows).next() {
            return Err(fault);
        }
        let mut cells = BTreeMap::new();
        for (row, text) in (0..).zip(rows) {
            for (column, mark) in (0..).zip(marks(text)) {
                cells.extend(cell(mark).map(|owner| ((row, column), owner)));
            }
        }
        Ok(Self {
            cells,
            ..Self::default()
        })
    }

    /// Reads a board file's rows, and its terrain if it has any.
    pub fn from_rows_and_terrain(rows: &[String], terrain: &[String]) -> Result<Self, FieldError> {
        let mut draft = Self::from_rows(rows)?;
        if !terrain.is_empty() && terrain.len() != rows.len() {
            let (found, expected) = (terrain.len(), rows.len());
            let cause = format!("the terrain has {found} rows, and the board has {expected}");
            return Err(FieldError::new("terrain", cause));
        }
        for (row, (text, cells)) in terrain.iter().zip(rows).enumerate() {
            let fault = |cause: String| {
                FieldError::new(
                    format!("terrain[{row}]"),
                    format!("row {} of the terrain {cause}", row + 1),
                )
            };
            let (found, expected) = (marks(text).count(), marks(cells).count());
            if found != expected {
                return Err(fault(format!(
                    "has {found} marks, and the board's row has {expected}"
                )));
            }
            for (column, (mark, cell)) in marks(text).zip(marks(cells)).enumerate() {
                let kind = terrain_under(mark, cell != NO_CELL, column + 1).map_err(fault)?;
                draft.set_terrain((row as i32, column as i32), kind);
            }
        }
        Ok(draft)
    }

    /// The rows of a board file, trimmed to the cells' bounds.
    pub fn rows(&self, grid: Grid) -> Vec<String> {
        self.draw(grid, |_, owner| match owner {
            None => EMPTY,
            Some(Side::Amber) => AMBER,
            Some(Side::Azure) => AZURE,
        })
    }

    /// The terrain of a board file, which has no rows if every cell is plain.
    pub fn terrain_rows(&self, grid: Grid) -> Vec<String> {
        match self.terrain.is_empty() {
            true => Vec::new(),
            false => self.draw(grid, |at, _| self.terrain(at).mark()),
        }
    }

    fn draw(&self, grid: Grid, mark_of: impl Fn(Coord, Option<Side>) -> char) -> Vec<String> {
        let mark = |row, column| match self.cells.get(&(row, column)) {
            None => NO_CELL,
            Some(&owner) => mark_of(Coord { column, row }, owner),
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

    pub fn terrain(&self, at: Coord) -> Terrain {
        self.terrain
            .get(&(at.row, at.column))
            .copied()
            .unwrap_or_default()
    }

    fn set_terrain(&mut self, key: (i32, i32), kind: Terrain) {
        match kind {
            Terrain::Plain => self.terrain.remove(&key),
            _ => self.terrain.insert(key, kind),
        };
    }

    /// Paints a coordinate and its symmetric images about the centre of `about`, which is usually
    /// the draft from before the stroke. Starting pieces alternate sides from image to image.
    pub fn paint(
        &mut self,
        at: Coord,
        brush: Brush,
        symmetry: Symmetry,
        grid: Grid,
        about: &Draft,
    ) {
        let images = symmetry.images(at, grid, about);
        // In reverse, so that a coordinate which is its own image keeps the brush's side.
        for (index, image) in images.into_iter().enumerate().rev() {
            let key = (image.row, image.column);
            let piece = |side: Side| Some(if index % 2 == 0 { side } else { side.other() });
            match brush {
                Brush::Cell => self.cells.insert(key, None),
                Brush::Amber => self.cells.insert(key, piece(Side::Amber)),
                Brush::Azure => self.cells.insert(key, piece(Side::Azure)),
                Brush::Erase => {
                    self.set_terrain(key, Terrain::Plain);
                    self.cells.remove(&key)
                }
                Brush::Terrain(kind) => {
                    self.set_terrain(key, kind);
                    self.cells
                        .insert(key, self.cells.get(&key).copied().flatten())
                }
            };
        }
    }

    /// The columns and the rows that the cells span. Both ranges are empty if there is no cell.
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
        fn keyed<T>(list: Vec<(Coord, T)>) -> BTreeMap<(i32, i32), T> {
            list.into_iter()
                .map(|(at, value)| ((at.row, at.column), value))
                .collect()
        }
        let spec = board.spec();
        Self {
            cells: keyed(spec.cells),
            terrain: keyed(spec.terrain),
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

/// The terrain that a mark stands for, or what is wrong with it at this place of its row.
fn terrain_under(mark: char, has_cell: bool, place: usize) -> Result<Terrain, String> {
    match (Terrain::from_mark(mark), has_cell) {
        (Some(kind), true) => Ok(kind),
        (None, false) if mark == NO_CELL => Ok(Terrain::Plain),
        (Some(_), false) => Err(format!(
            "has {mark} as its mark {place}, where the board has no cell: write {NO_CELL}"
        )),
        (None, true) if mark == NO_CELL => Err(format!(
            "has {NO_CELL} as its mark {place}, where the board has a cell: write {EMPTY} for a plain one"
        )),
        (None, _) => {
            let choices = Terrain::ALL.map(|kind| format!("{} for {kind}", kind.mark()));
            Err(format!(
                "has the unknown mark {mark:?}: write {} or {NO_CELL} for no cell",
                choices.join(", ")
            ))
        }
    }
}

fn marks(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|mark| !mark.is_whitespace())
}

/// An error for each row that is ragged or has an unknown mark.
pub(crate) fn row_errors(rows: &[String]) -> impl Iterator<Item = FieldError> {
    let width = median_width(rows);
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
        Some(row_error(index, &cause))
    })
}

/// The median width of the rows, so that a ragged first row is blamed rather than all the others.
fn median_width(rows: &[String]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

pub(crate) fn row_error(index: usize, cause: &str) -> FieldError {
    let cause = format!("row {} {cause}", index + 1);
    FieldError::new(format!("rows[{index}]"), cause)
}
