//! The `.puzzles` file: a set of puzzles, a line each.

use crate::schema;
use crate::text::{self, check_label, check_name};
use crate::{BoardDesign, Entry, Fault, Library, NamedBoard, Problem, Puzzle, PuzzleSet, Schema};
use bloom_ai::Idea;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A set of puzzles as its file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The format's version.
    pub version: u32,
    /// What the menu calls a designer's set, if not by its id.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What makes it a chapter of the path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter: Option<Chapter>,
    /// Its boards that don't come with the game, by id. Any other id means the shipped board,
    /// whatever has replaced that, so that a puzzle never changes under its proof.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub boards: BTreeMap<String, BoardDesign>,
    /// The puzzles, in the order of play.
    pub puzzles: Vec<PuzzleEntry>,
}

/// A step of the path, which teaches one idea.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Chapter {
    /// Its place on the path: the lowest comes first.
    pub rank: u32,
    /// Its title.
    pub name: String,
    /// What each of its solutions must show.
    pub idea: Idea,
    /// That idea, in a sentence or two.
    pub teaches: String,
}

/// One puzzle as its file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleEntry {
    /// Its board's id.
    pub board: String,
    /// The position, with the solver to move.
    pub position: String,
    /// The cells to end with, or in Blocky Blocks the moves in which to win.
    pub target: u32,
    /// The solution: both sides' moves, with spaces between them.
    pub line: String,
    /// As [`bloom_ai::Grade::depth`].
    pub depth: u32,
    /// As [`bloom_ai::Grade::tempting`].
    pub tempting: u32,
}

impl PuzzleFile {
    /// The most puzzles that a file may hold.
    pub const MOST: usize = 2000;

    /// A file of these puzzles, which brings along each board that isn't shipped.
    pub fn new(puzzles: &[Puzzle]) -> Self {
        let is_own =
            |board: &&Entry<NamedBoard>| Library::shipped_board(&board.id).as_ref() != Some(board);
        let boards: BTreeMap<_, _> = (puzzles.iter())
            .map(|puzzle| (&puzzle.board.id, &puzzle.board))
            .collect();
        let own = boards.into_values().filter(is_own);
        Self {
            version: Self::VERSION,
            name: String::new(),
            chapter: None,
            boards: own
                .map(|board| (board.id.clone(), (&board.value).into()))
                .collect(),
            puzzles: puzzles.iter().map(PuzzleEntry::from).collect(),
        }
    }

    /// Its text, with a line for each puzzle.
    pub fn text(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
        ron::ser::to_string_pretty(self, style).expect("a schema is plain, shallow data") + "\n"
    }

    /// Finds where in a file that reads well each fault stands. `file` is what a problem calls it.
    pub fn locate(file: &str, bytes: &[u8], faults: &[Fault]) -> Vec<Problem> {
        schema::locate(file, bytes, faults)
    }

    /// The board that an id means in this file.
    pub(super) fn board(&self, id: &str) -> Result<Entry<NamedBoard>, Fault> {
        let id = text::id(id);
        let mut own = self.boards.iter();
        if let Some((_, file)) = own.find(|(its, _)| text::id(its) == id) {
            let value = file.named().map_err(|fault| fault.inside("boards"))?;
            return Ok(Entry { id, value });
        }
        let cause =
            format!("`{id}` doesn't come with the game, and is not among this file's `boards`");
        Library::shipped_board(&id).ok_or(Fault::new("board", cause))
    }
}

impl Chapter {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_label("teaches", &self.teaches, 110)
    }
}

impl From<&Puzzle> for PuzzleEntry {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.board.id.clone(),
            position: puzzle.challenge.position().to_string(),
            target: puzzle.challenge.target(),
            line: puzzle.line_names().join(" "),
            depth: puzzle.grade.depth,
            tempting: puzzle.grade.tempting,
        }
    }
}

impl Schema for PuzzleFile {
    const EXTENSION: &str = "puzzles";
    const VERSION: u32 = 1;

    /// Finds what can be found without a search. [`PuzzleSet::prove`] finds the rest.
    fn check(&self) -> Result<(), Fault> {
        PuzzleSet::new(self).map(drop)
    }
}
