//! The `.puzzles` file: a set of puzzles, a line each.

use crate::board::{BoardFile, NamedBoard};
use crate::diagnostic::FieldError;
use crate::library::{Entry, Library};
use crate::puzzle::{CanonicalForm, Puzzle, PuzzleSet};
use crate::schema::Schema;
use crate::text::{self};
use bloom_ai::Idea;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// A set of puzzles as its file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleSetFile {
    pub version: u32,
    /// The name that the menu shows for a designer's set. If it is empty, the id shows.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The chapter of the puzzle path that this set is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter: Option<Chapter>,
    /// The set's own boards, by id. Any other id means the built-in board, even if a user's file
    /// replaces it, so that a proof stays valid.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub boards: BTreeMap<String, BoardFile>,
    /// The puzzles, in the order of play.
    pub puzzles: Vec<PuzzleEntry>,
}

/// A step of the path, which teaches one idea.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// The chapter's place on the path. The lowest comes first.
    pub rank: u32,
    pub name: String,
    /// The idea that each of the chapter's solutions must show.
    pub idea: Idea,
    /// The idea, explained in a sentence or two.
    pub teaches: String,
}

/// One puzzle as its file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleEntry {
    /// The board's id.
    pub board: String,
    /// The position, with the solver to move.
    pub position: String,
    /// The cells to end with, or in Blocky Blocks the moves in which to win.
    pub target: u32,
    /// The solution: both sides' moves, with spaces between them.
    pub line: String,
    /// The puzzle's [`bloom_ai::Grade::depth`].
    pub depth: u32,
    /// The puzzle's [`bloom_ai::Grade::tempting`].
    pub tempting: u32,
}

impl PuzzleSetFile {
    pub const MAX_PUZZLES: usize = 2000;

    /// A file of these puzzles, which includes each board that isn't built in.
    pub fn new(puzzles: &[Puzzle]) -> Self {
        let is_own =
            |board: &&Entry<NamedBoard>| Library::shipped_board(&board.id).as_ref() != Some(board);
        let boards: BTreeMap<_, _> = (puzzles.iter())
            .map(|puzzle| (&puzzle.board.id, &puzzle.board))
            .collect();
        let own = boards.into_values().filter(is_own);
        let own = own.map(|board| (board.id.clone(), (&board.value).into()));
        Self {
            version: Self::VERSION,
            name: String::new(),
            chapter: None,
            boards: own.collect(),
            puzzles: puzzles.iter().map(PuzzleEntry::from).collect(),
        }
    }

    /// The file's text, with a line for each puzzle.
    pub fn text(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
        ron::ser::to_string_pretty(self, style).expect("a schema is plain, shallow data") + "\n"
    }

    /// The puzzle at an index, with its solution taken on trust.
    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        let entry = self.puzzles.get(index)?;
        Puzzle::read(entry, &self.board(&entry.board).ok()?).ok()
    }

    /// Appends the puzzles that the set lacks, and their boards. A board whose id means another in
    /// this file gets a number.
    pub fn add(&mut self, new: &[Puzzle]) {
        let known = (0..self.puzzles.len()).filter_map(|index| self.puzzle(index));
        let mut known = HashSet::<_>::from_iter(known.map(|it| CanonicalForm::of(&it)));
        for mut puzzle in new.iter().cloned() {
            let Entry { id, value } = &mut puzzle.board;
            let is_free = |id: &String| self.board(id).map_or(true, |it| it.value == *value);
            *id = text::first_free(id, |id| Some(id).filter(is_free));
            if self.board(id).is_err() {
                self.boards.insert(id.clone(), (&*value).into());
            }
            if known.insert(CanonicalForm::of(&puzzle)) {
                self.puzzles.push((&puzzle).into());
            }
        }
    }

    /// The board that an id means in this file.
    pub(super) fn board(&self, id: &str) -> Result<Entry<NamedBoard>, FieldError> {
        let id = text::id(id);
        let mut own = self.boards.iter();
        if let Some((_, file)) = own.find(|(its, _)| text::id(its) == id) {
            let value = file.named().map_err(|fault| fault.inside("boards"))?;
            return Ok(Entry { id, value });
        }
        let cause =
            format!("`{id}` doesn't come with the game, and is not among this file's `boards`");
        Library::shipped_board(&id).ok_or(FieldError::new("board", cause))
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

impl Schema for PuzzleSetFile {
    const EXTENSION: &str = "puzzles";
    const VERSION: u32 = 1;

    /// Makes the checks that need no search. [`PuzzleSet::prove`] makes the rest.
    fn check(&self) -> Result<(), FieldError> {
        PuzzleSet::new(self).map(drop)
    }
}
