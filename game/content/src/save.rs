//! The match in progress, as it is kept between runs.

use crate::{Fault, Record, Schema};
use bloom_rules::Cell;
use serde::{Deserialize, Serialize};

/// The match in progress, with all that undo and redo need.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The match as it stands.
    pub record: Record,
    /// The moves that were taken back, the next to redo first.
    pub undone: Vec<Cell>,
    /// The match that this one took the place of.
    pub replaced: Option<Record>,
    /// Whether its result has been counted in the tally.
    pub tallied: bool,
}

/// A save as its file holds it: a record is its lines, and a cell is its name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SaveFile {
    version: u32,
    record: Vec<String>,
    undone: Vec<String>,
    replaced: Option<Vec<String>>,
    tallied: bool,
}

impl SaveFile {
    pub(crate) fn save(&self) -> Result<Save, Fault> {
        let record = parse("record", &self.record)?;
        let position = record
            .position()
            .map_err(|error| Fault::new("record", error.to_string()))?;
        let undone = position.replay(&self.undone).map_err(|mut error| {
            let field = format!("undone[{}]", error.number - 1);
            error.number += record.moves.len();
            Fault::new(field, error.to_string())
        })?;
        let replaced = self.replaced.as_ref().map(|lines| parse("replaced", lines));
        Ok(Save {
            record,
            undone: undone.iter().map(|played| played.cell).collect(),
            replaced: replaced.transpose()?,
            tallied: self.tallied,
        })
    }
}

fn parse(field: &str, lines: &[String]) -> Result<Record, Fault> {
    Record::parse(field, lines.join("\n").as_bytes()).map_err(|problem| {
        let index = problem.line.saturating_sub(1);
        Fault::new(format!("{field}[{index}]"), problem.cause)
    })
}

impl From<&Save> for SaveFile {
    fn from(save: &Save) -> Self {
        let lines = |record: &Record| record.to_string().lines().map(str::to_owned).collect();
        let name = |&cell| save.record.board.board.cell_name(cell);
        Self {
            version: Self::VERSION,
            record: lines(&save.record),
            undone: save.undone.iter().map(name).collect(),
            replaced: save.replaced.as_ref().map(lines),
            tallied: save.tallied,
        }
    }
}

impl Schema for SaveFile {
    const EXTENSION: &str = "save";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        self.save().map(drop)
    }
}
