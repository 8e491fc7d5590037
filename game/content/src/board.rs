//! The `.board` file: a board's shape as rows of text.

use crate::{Fault, Problem, Schema, schema::check_version, text::check_name};
use bloom_rules::{Board, BoardError, BoardSpec, Coord, Game, Grid, Side};
use serde::{Deserialize, Serialize};

const EMPTY: char = '.';
const AMBER: char = 'x';
const AZURE: char = 'o';
const NO_CELL: char = '-';

/// A board that can be played, and what a menu calls it.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedBoard {
    /// What a menu calls it.
    pub name: String,
    /// The board.
    pub board: Board,
}

impl NamedBoard {
    /// Reads a `.board` file. `file` is what a problem calls it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let read: BoardFile = crate::read(file, bytes)?;
        read.named()
            .map_err(|fault| Problem::new(file, fault.to_string()))
    }
}

/// A board as its file holds it, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardFile {
    /// The format's version.
    pub version: u32,
    /// What a menu calls it.
    pub name: String,
    /// The game that is played on it.
    pub game: Game,
    /// The shape of its cells.
    pub grid: Grid,
    /// By how many the attackers must outnumber the defenders in Bloom.
    #[serde(default = "usual_margin")]
    pub margin: u8,
    /// The rows from the top, with a mark for each column: `.` an empty cell, `x` amber's, `o`
    /// azure's, `-` no cell. A row of hexes lies half a cell to the right of the row above.
    pub rows: Vec<String>,
}

fn usual_margin() -> u8 {
    1
}

impl BoardFile {
    /// The board, or the reason why it can't be played.
    pub fn board(&self) -> Result<Board, Fault> {
        if self.game == Game::Blocks && self.margin != usual_margin() {
            return Err(Fault::new(
                "margin",
                "only Bloom has a margin: leave it at 1",
            ));
        }
        let cells = self.cells()?;
        self.check_indents()?;
        let spec = BoardSpec {
            game: self.game,
            grid: self.grid,
            margin: self.margin,
            cells,
        };
        Board::new(spec).map_err(|error| match error {
            BoardError::Margin { .. } => Fault::new("margin", error.to_string()),
            _ => Fault::new("rows", error.to_string()),
        })
    }

    /// The board with its name, or the reason why it can't be played.
    pub fn named(&self) -> Result<NamedBoard, Fault> {
        check_version(self.version, Self::VERSION)?;
        check_name(&self.name)?;
        Ok(NamedBoard {
            name: self.name.clone(),
            board: self.board()?,
        })
    }

    /// The cells, counted from the first column and the first row that have any.
    fn cells(&self) -> Result<Vec<(Coord, Option<Side>)>, Fault> {
        let width = self.usual_width();
        let mut cells = Vec::new();
        for (index, text) in self.rows.iter().enumerate() {
            for (column, mark) in (0..).zip(marks(text)) {
                let owner = match mark.to_ascii_lowercase() {
                    NO_CELL => continue,
                    EMPTY => None,
                    AMBER => Some(Side::Amber),
                    AZURE => Some(Side::Azure),
                    _ => {
                        let cause = format!(
                            "has the unknown mark {mark:?}: write {EMPTY} for an empty cell, \
                             {AMBER} for amber, {AZURE} for azure or {NO_CELL} for no cell"
                        );
                        return Err(row_fault(index, &cause));
                    }
                };
                cells.push((
                    Coord {
                        column,
                        row: index as i32,
                    },
                    owner,
                ));
            }
            let found = marks(text).count();
            if found != width {
                let cause = format!(
                    "has {found} marks where other rows have {width}: \
                     write {NO_CELL} where there is no cell"
                );
                return Err(row_fault(index, &cause));
            }
        }
        let left = cells.iter().map(|(at, _)| at.column).min().unwrap_or(0);
        let top = cells.first().map_or(0, |(at, _)| at.row);
        for (at, _) in &mut cells {
            *at = Coord {
                column: at.column - left,
                row: at.row - top,
            };
        }
        Ok(cells)
    }

    /// The median, so that a ragged first row is blamed rather than all the others.
    fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| marks(row).count()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }

    /// Hexes drawn in a zigzag would be read as another shape than the one that they show.
    fn check_indents(&self) -> Result<(), Fault> {
        let indent = |row: &String| row.chars().take_while(|c| c.is_whitespace()).count();
        let outdented = self
            .rows
            .windows(2)
            .position(|pair| indent(&pair[1]) < indent(&pair[0]));
        match outdented {
            Some(above) if self.grid == Grid::Hex => Err(row_fault(
                above + 1,
                "starts left of the row above, but each row of hexes lies half a cell further \
                 right: indent it one space more than the row above",
            )),
            _ => Ok(()),
        }
    }
}

fn marks(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|mark| !mark.is_whitespace())
}

fn row_fault(index: usize, cause: &str) -> Fault {
    Fault::new(
        format!("rows[{index}]"),
        format!("row {} {cause}", index + 1),
    )
}

impl From<&NamedBoard> for BoardFile {
    fn from(NamedBoard { name, board }: &NamedBoard) -> Self {
        let span = |part: fn(Coord) -> i32| {
            let values = || board.cells().map(|cell| part(board.coord(cell)));
            values().min().unwrap_or(0)..=values().max().unwrap_or(0)
        };
        let start = board.start();
        let mark = |at| match board.cell_at(at).map(|cell| start.tile(cell).owner) {
            None => NO_CELL,
            Some(None) => EMPTY,
            Some(Some(Side::Amber)) => AMBER,
            Some(Some(Side::Azure)) => AZURE,
        };
        let columns = span(|at| at.column);
        let rows = span(|at| at.row).enumerate().map(|(index, row)| {
            let indent = if board.grid() == Grid::Hex { index } else { 0 };
            let marks = columns
                .clone()
                .map(|column| mark(Coord { column, row }).to_string());
            " ".repeat(indent) + &marks.collect::<Vec<_>>().join(" ")
        });
        Self {
            version: Self::VERSION,
            name: name.clone(),
            game: board.game(),
            grid: board.grid(),
            margin: board.margin(),
            rows: rows.collect(),
        }
    }
}

impl Schema for BoardFile {
    const EXTENSION: &str = "board";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        self.named().map(drop)
    }
}
