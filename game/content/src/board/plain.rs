//! A board with one margin for every wave, as lessons hold it.

use super::{BoardDesign, NamedBoard, usual_margin};
use crate::{Fault, Schema};
use bloom_rules::{Board, Game, Grid};
use serde::{Deserialize, Serialize};

/// A [`BoardDesign`] without its newer fields. Programs build it field by field, so it can't gain them.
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

impl BoardFile {
    /// The board, or the reason why it can't be played.
    pub fn board(&self) -> Result<Board, Fault> {
        self.design().board()
    }

    /// The board with its name, or the reason why it can't be played.
    pub fn named(&self) -> Result<NamedBoard, Fault> {
        self.design().named()
    }

    /// Everything that keeps it from being played.
    pub fn faults(&self) -> Vec<Fault> {
        self.design().faults()
    }

    pub(crate) fn design(&self) -> BoardDesign {
        self.clone().into()
    }
}

impl From<BoardFile> for BoardDesign {
    fn from(file: BoardFile) -> Self {
        Self {
            version: file.version,
            name: file.name,
            game: file.game,
            grid: file.grid,
            margin: file.margin,
            chain_margin: None,
            theme: String::new(),
            opponent: String::new(),
            rows: file.rows,
        }
    }
}

impl From<&NamedBoard> for BoardFile {
    fn from(board: &NamedBoard) -> Self {
        BoardDesign::from(board).into()
    }
}

impl From<BoardDesign> for BoardFile {
    fn from(design: BoardDesign) -> Self {
        let BoardDesign {
            version,
            name,
            game,
            grid,
            margin,
            rows,
            ..
        } = design;
        Self {
            version,
            name,
            game,
            grid,
            margin,
            rows,
        }
    }
}

impl Schema for BoardFile {
    const EXTENSION: &str = BoardDesign::EXTENSION;
    const VERSION: u32 = BoardDesign::VERSION;

    fn check(&self) -> Result<(), Fault> {
        self.named().map(drop)
    }
}
