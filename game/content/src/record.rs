//! A match as a short text that stands on its own.

mod error;
mod link;
mod reader;
mod whole;

pub use error::RecordError;
pub use whole::{MatchRecord, Swap};

use crate::{NamedBoard, Problem, text};
use bloom_rules::{Cell, Grid, IllegalMove, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

const HEADING: &str = "bloom-record";
/// A record that needs nothing newer is written as version 1, which every release reads.
const VERSION: u32 = 2;
const HUMAN: &str = "human";
const GRIDS: [Grid; 2] = [Grid::Hex, Grid::Square];
/// In characters. Saves exist with ids of up to 605, and they must still open.
const LONGEST_ID: usize = 640;

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    Human,
    /// The computer, as the tier with this id.
    Tier(String),
}

impl From<&str> for Seat {
    /// `human`, or else a tier's id, in any case.
    fn from(name: &str) -> Self {
        match text::id(name) {
            id if id == HUMAN => Self::Human,
            id => Self::Tier(id),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Human => HUMAN,
            Self::Tier(id) => id,
        })
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from(&*String::deserialize(deserializer)?))
    }
}

/// A match, finished or not. It holds the whole board, so editing a board's file breaks no record.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The board's id.
    pub id: String,
    /// The board.
    pub board: NamedBoard,
    /// Who plays amber, and who plays azure.
    pub seats: [Seat; 2],
    /// What the computer's choices follow from.
    pub seed: u64,
    /// The moves, in order.
    pub moves: Vec<Cell>,
}

impl Record {
    /// How a record's file name usually ends, without the dot.
    pub const EXTENSION: &str = "record";

    /// Reads a record and checks every move. The seats are as they stand after any swap: a
    /// [`MatchRecord`] also tells of that, and of a resignation.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        MatchRecord::read(bytes).map(MatchRecord::into_standing)
    }

    /// As [`Record::read`], in the words of a tool. `file` is what a problem calls it.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        MatchRecord::parse(file, bytes).map(MatchRecord::into_standing)
    }

    /// The position after the last move. For a record that was parsed, this can't fail.
    pub fn position(&self) -> Result<Position, IllegalMove> {
        let start = self.board.board.start();
        self.moves
            .iter()
            .try_fold(start, |position, &cell| Ok(position.play(cell)?.after))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MatchRecord::from(self.clone()).fmt(f)
    }
}

fn grid_id(grid: Grid) -> &'static str {
    match grid {
        Grid::Hex => "hex",
        Grid::Square => "square",
    }
}

/// An id as one line that the reader takes: unchanged, if it can be.
fn written_id(id: &str) -> String {
    if id.chars().count() <= LONGEST_ID && !id.contains(text::is_control) {
        return id.to_owned();
    }
    // Escaping control characters lengthens it again.
    text::printable(&text::printable(id))
}
