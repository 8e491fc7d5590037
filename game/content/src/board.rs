//! The `.board` file: a board's shape as rows of text.

mod draft;
mod group;
mod symmetry;

pub use draft::{Brush, Draft};
pub use group::BoardGroup;
pub use symmetry::Symmetry;

use crate::diagnostic::{Diagnostic, FieldError};
use crate::schema::{Schema, check_version};
use crate::text::{check_name, check_optional};
use bloom_rules::{Board, BoardError, BoardSpec, Coord, Game, Grid, Position};
use draft::row_error;
use serde::{Deserialize, Serialize};

const MAX_LINE_CHARS: usize = 120;

/// A playable board and its display name.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedBoard {
    pub name: String,
    pub board: Board,
}

impl NamedBoard {
    /// Reads a `.board` file. `file` names the file in diagnostics.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let read: BoardFile = crate::schema::read(file, bytes)?;
        read.named()
            .map_err(|fault| Diagnostic::new(file, fault.to_string()))
    }
}

/// A board as its file holds it, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardFile {
    pub version: u32,
    /// The name that menus show.
    pub name: String,
    pub game: Game,
    /// The shape of the cells.
    pub grid: Grid,
    /// The number by which the attackers must outnumber the defenders in Bloom.
    #[serde(default = "default_margin")]
    pub margin: u8,
    /// The margin in every wave after a move's first, if it differs from `margin`. At 0, ties flip.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
    pub chain_margin: Option<u8>,
    /// The id of the theme that the board suggests, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    /// The id of the tier that the board suggests, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub opponent: String,
    /// A sentence about the board for the gallery, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// The board's group in the gallery, unless that is to follow from its size and margins.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
    pub group: Option<BoardGroup>,
    /// The rows from the top, with a mark for each column: `.` an empty cell, `x` amber's, `o`
    /// azure's, `-` no cell. A row of hexes lies half a cell to the right of the row above.
    pub rows: Vec<String>,
    /// Rows of the same shape: `.` a plain cell, `*` rich, `~` dry, `^` sheltered, `-` no cell.
    /// Without them every cell is plain.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<String>,
}

/// Lets a file say `chain_margin: 0`, where RON would want `Some(0)`.
mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => value.serialize(to),
            None => to.serialize_none(),
        }
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}

fn default_margin() -> u8 {
    1
}

impl BoardFile {
    /// Builds the board, or says why it can't be played.
    pub fn board(&self) -> Result<Board, FieldError> {
        self.check_margin()?;
        self.check_chain_margin()?;
        let draft = self.draft()?;
        self.check_indents()?;
        let chain_margin = self.chain_margin.unwrap_or(self.margin);
        Board::new(self.spec(&draft, self.margin, chain_margin)).map_err(rows_error)
    }

    /// The board's cells, terrain and pieces, whether or not they can be played on.
    pub fn draft(&self) -> Result<Draft, FieldError> {
        Draft::from_rows_and_terrain(&self.rows, &self.terrain)
    }

    /// Replaces the board's cells, terrain and pieces.
    pub fn set_draft(&mut self, draft: &Draft) {
        (self.rows, self.terrain) = (draft.rows(self.grid), draft.terrain_rows(self.grid));
    }

    /// Builds the board with its name, or says why it can't be played.
    pub fn named(&self) -> Result<NamedBoard, FieldError> {
        check_version(self.version, Self::VERSION)?;
        check_name(&self.name)?;
        self.check_line()?;
        Ok(NamedBoard {
            name: self.name.clone(),
            board: self.board()?,
        })
    }

    /// Parses a position on this board. Errors point to the fields `board` and `position` of the
    /// enclosing file.
    pub fn position(&self, notation: &str) -> Result<Position, FieldError> {
        let named = self.named().map_err(|fault| fault.inside("board"))?;
        position_on(&named.board, notation)
    }

    /// Every reason why the board can't be played. The shape is checked only if the rows parse.
    pub fn faults(&self) -> Vec<FieldError> {
        let fields = [
            check_version(self.version, Self::VERSION),
            check_name(&self.name),
            self.check_line(),
            self.check_margin(),
            self.check_chain_margin(),
            self.check_indents(),
        ];
        let mut faults: Vec<_> = fields.into_iter().filter_map(Result::err).collect();
        match self.draft() {
            Ok(draft) => {
                let spec = self.spec(&draft, default_margin(), default_margin());
                faults.extend(spec.errors().into_iter().map(rows_error));
            }
            Err(fault) if fault.field.starts_with("terrain") => faults.push(fault),
            Err(_) => faults.extend(draft::row_errors(&self.rows)),
        }
        faults
    }

    /// The board's spec, with coordinates counted from the first column and row that have a cell.
    fn spec(&self, draft: &Draft, margin: u8, chain_margin: u8) -> BoardSpec {
        let [left, top] = draft.bounds().map(|span| *span.start());
        let moved = |at: Coord| Coord {
            column: at.column - left,
            row: at.row - top,
        };
        let cells = draft.cells().map(|(at, owner)| (moved(at), owner));
        let terrain = draft.cells().map(|(at, _)| (moved(at), draft.terrain(at)));
        BoardSpec {
            game: self.game,
            grid: self.grid,
            margin,
            chain_margin,
            cells: cells.collect(),
            terrain: terrain.collect(),
        }
    }

    fn check_line(&self) -> Result<(), FieldError> {
        check_optional("line", &self.line, MAX_LINE_CHARS)
    }

    fn check_margin(&self) -> Result<(), FieldError> {
        if !self.game.has_margin() && self.margin != default_margin() {
            let cause = "only Bloom has a margin: leave it at 1";
            return Err(FieldError::new("margin", cause));
        }
        let checked = self.grid.check_margin(self.margin);
        checked.map_err(|error| FieldError::new("margin", error.to_string()))
    }

    fn check_chain_margin(&self) -> Result<(), FieldError> {
        let cause = match self.chain_margin {
            Some(margin) if !self.game.has_margin() && margin != default_margin() => {
                "only Bloom has a chain margin: leave it out".to_owned()
            }
            Some(margin) if let Err(error) = self.grid.check_chain_margin(margin) => {
                error.to_string()
            }
            _ => return Ok(()),
        };
        Err(FieldError::new("chain_margin", cause))
    }

    /// Refuses hexes drawn in a zigzag, which would be read as a different shape from the one they
    /// show.
    fn check_indents(&self) -> Result<(), FieldError> {
        let indent = |row: &String| row.chars().take_while(|c| c.is_whitespace()).count();
        // A tab is as wide as its editor likes.
        let has_tab = |row: &String| row.chars().take(indent(row)).any(|c| c == '\t');
        let is_outdented =
            |pair: &[String]| indent(&pair[1]) < indent(&pair[0]) && !pair.iter().any(has_tab);
        let outdented = self.rows.windows(2).position(is_outdented);
        match outdented {
            Some(above) if self.grid == Grid::Hex => Err(row_error(
                above + 1,
                "starts left of the row above, but each row of hexes lies half a cell further \
                 right: indent it one space more than the row above",
            )),
            _ => Ok(()),
        }
    }
}

/// Parses a file's `position` field. Letter case matters only in a game with pips.
pub(crate) fn position_on(board: &Board, notation: &str) -> Result<Position, FieldError> {
    let mut parts: Vec<_> = notation.split_whitespace().collect();
    let side = parts.pop().unwrap_or_default().to_lowercase();
    let rows = match board.game().has_pips() {
        true => parts.concat(),
        false => parts.concat().to_lowercase(),
    };
    let position = board.parse_position(&format!("{rows} {side}"));
    position.map_err(|error| FieldError::new("position", error.to_string()))
}

fn rows_error(error: BoardError) -> FieldError {
    match error {
        BoardError::NoTerrain => {
            FieldError::new("terrain", format!("{error}: make every cell plain"))
        }
        _ => FieldError::new("rows", error.to_string()),
    }
}

impl From<&NamedBoard> for BoardFile {
    fn from(NamedBoard { name, board }: &NamedBoard) -> Self {
        let draft = Draft::from(board);
        Self {
            version: Self::VERSION,
            name: name.clone(),
            game: board.game(),
            grid: board.grid(),
            margin: board.margin(),
            chain_margin: Some(board.chain_margin()).filter(|&chain| chain != board.margin()),
            theme: String::new(),
            opponent: String::new(),
            line: String::new(),
            group: None,
            rows: draft.rows(board.grid()),
            terrain: draft.terrain_rows(board.grid()),
        }
    }
}

impl Schema for BoardFile {
    const EXTENSION: &str = "board";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        self.named().map(drop)
    }
}
