//! The `.board` file: a board's shape as rows of text.

mod plain;

pub use plain::BoardFile;

use crate::draft::{self, row_fault};
use crate::{Draft, Fault, Problem, Schema, schema::check_version, text::check_name};
use bloom_rules::{Board, BoardError, BoardSpec, Coord, Game, Grid, Position};
use serde::{Deserialize, Serialize};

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
        let read: BoardDesign = crate::read(file, bytes)?;
        read.named()
            .map_err(|fault| Problem::new(file, fault.to_string()))
    }
}

/// A board as its file holds it, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardDesign {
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
    /// The same in every wave after a move's first, if that differs. At 0, ties flip there.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "bare_number")]
    pub chain_margin: Option<u8>,
    /// The id of the theme that it looks best in, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    /// The id of the tier that it is meant to be played against, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub opponent: String,
    /// The rows from the top, with a mark for each column: `.` an empty cell, `x` amber's, `o`
    /// azure's, `-` no cell. A row of hexes lies half a cell to the right of the row above.
    pub rows: Vec<String>,
}

/// A file says `chain_margin: 0`, where RON would want `Some(0)`.
mod bare_number {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &Option<u8>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(number.unwrap_or_default())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
        u8::deserialize(from).map(Some)
    }
}

fn usual_margin() -> u8 {
    1
}

impl BoardDesign {
    /// The board, or the reason why it can't be played.
    pub fn board(&self) -> Result<Board, Fault> {
        self.check_margin()?;
        self.check_chain_margin()?;
        let draft = Draft::from_rows(&self.rows)?;
        self.check_indents()?;
        let chain_margin = self.chain_margin.unwrap_or(self.margin);
        Board::with_chain_margin(self.spec(&draft, self.margin), chain_margin).map_err(rows_fault)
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

    /// A position on it, for a file that has the two in its fields `board` and `position`.
    pub fn position(&self, notation: &str) -> Result<Position, Fault> {
        let named = self.named().map_err(|fault| fault.inside("board"))?;
        position_on(&named.board, notation)
    }

    /// Everything that keeps it from being played. A shape is judged only once its rows read.
    pub fn faults(&self) -> Vec<Fault> {
        let fields = [
            check_version(self.version, Self::VERSION),
            check_name(&self.name),
            self.check_margin(),
            self.check_chain_margin(),
            self.check_indents(),
        ];
        let mut faults: Vec<_> = fields.into_iter().filter_map(Result::err).collect();
        match Draft::from_rows(&self.rows) {
            Ok(draft) => {
                let errors = self.spec(&draft, usual_margin()).errors();
                faults.extend(errors.into_iter().map(rows_fault));
            }
            Err(_) => faults.extend(draft::row_faults(&self.rows)),
        }
        faults
    }

    /// The cells are counted from the first column and the first row that have any.
    fn spec(&self, draft: &Draft, margin: u8) -> BoardSpec {
        let [left, top] = draft.bounds().map(|span| *span.start());
        let cells = draft.cells().map(|(at, owner)| {
            let (column, row) = (at.column - left, at.row - top);
            (Coord { column, row }, owner)
        });
        BoardSpec {
            game: self.game,
            grid: self.grid,
            margin,
            cells: cells.collect(),
        }
    }

    fn check_margin(&self) -> Result<(), Fault> {
        if !self.game.has_margin() && self.margin != usual_margin() {
            return Err(Fault::new(
                "margin",
                "only Bloom has a margin: leave it at 1",
            ));
        }
        let checked = self.grid.check_margin(self.margin);
        checked.map_err(|error| Fault::new("margin", error.to_string()))
    }

    fn check_chain_margin(&self) -> Result<(), Fault> {
        let cause = match self.chain_margin {
            Some(margin) if !self.game.has_margin() && margin != usual_margin() => {
                "only Bloom has a chain margin: leave it out".to_owned()
            }
            Some(margin) if let Err(error) = self.grid.check_chain_margin(margin) => {
                error.to_string()
            }
            _ => return Ok(()),
        };
        Err(Fault::new("chain_margin", cause))
    }

    /// Hexes drawn in a zigzag would be read as another shape than the one that they show.
    fn check_indents(&self) -> Result<(), Fault> {
        let indent = |row: &String| row.chars().take_while(|c| c.is_whitespace()).count();
        // A tab is as wide as its editor likes.
        let has_tab = |row: &String| row.chars().take(indent(row)).any(|c| c == '\t');
        let is_outdented =
            |pair: &[String]| indent(&pair[1]) < indent(&pair[0]) && !pair.iter().any(has_tab);
        let outdented = self.rows.windows(2).position(is_outdented);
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

/// Reads a file's field `position`. Capitals mean something only where they count pips.
pub(crate) fn position_on(board: &Board, notation: &str) -> Result<Position, Fault> {
    let mut parts: Vec<_> = notation.split_whitespace().collect();
    let side = parts.pop().unwrap_or_default().to_lowercase();
    let rows = match board.game().has_pips() {
        true => parts.concat(),
        false => parts.concat().to_lowercase(),
    };
    let position = board.parse_position(&format!("{rows} {side}"));
    position.map_err(|error| Fault::new("position", error.to_string()))
}

fn rows_fault(error: BoardError) -> Fault {
    Fault::new("rows", error.to_string())
}

impl From<&NamedBoard> for BoardDesign {
    fn from(NamedBoard { name, board }: &NamedBoard) -> Self {
        Self {
            version: Self::VERSION,
            name: name.clone(),
            game: board.game(),
            grid: board.grid(),
            margin: board.margin(),
            chain_margin: Some(board.chain_margin()).filter(|&chain| chain != board.margin()),
            theme: String::new(),
            opponent: String::new(),
            rows: Draft::from(board).rows(board.grid()),
        }
    }
}

impl Schema for BoardDesign {
    const EXTENSION: &str = "board";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        self.named().map(drop)
    }
}
