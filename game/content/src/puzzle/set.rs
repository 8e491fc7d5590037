//! Puzzles that are ready to play, and their proofs.

use crate::diagnostic::{Diagnostic, FieldError};
use crate::files::{DataFile, built_in};
use crate::puzzle::{CanonicalForm, Chapter, PuzzleEntry, PuzzleSetFile};
use crate::schema::{Schema, check_version, locate, read_unchecked};
use crate::{board::NamedBoard, library::Entry, shipped::FromShipped, text};
use bloom_ai::{Challenge, Grade, Idea, Prover, PuzzleError};
use bloom_rules::{Cell, Game};
use std::collections::{BTreeMap, HashMap};

static SHIPPED: FromShipped<Vec<Entry<PuzzleSet>>> = FromShipped::new(|| {
    let files = built_in().into_iter();
    let sets = files.filter(|file| file.extension() == PuzzleSetFile::EXTENSION);
    // A test checks that each of them is valid.
    let entry = |file: DataFile| {
        let (id, value) = (file.id(), PuzzleSet::read(&file.origin, &file.bytes).ok()?);
        Some(Entry { id, value })
    };
    sets.filter_map(entry).collect()
});

/// A puzzle that is ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// An id derived from the board and the position, so that progress survives reordering a set.
    pub id: String,
    pub board: Entry<NamedBoard>,
    /// The position and the target.
    pub challenge: Challenge,
    /// The solution: both sides' moves, to the end of the game.
    pub line: Vec<Cell>,
    pub grade: Grade,
}

/// The puzzles of one file.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSet {
    /// The name that the menu shows for a designer's set. If it is empty, the id shows.
    pub name: String,
    /// The chapter of the puzzle path that this set is, if any.
    pub chapter: Option<Chapter>,
    /// The puzzles in the order of play. There is at least one.
    pub puzzles: Vec<Puzzle>,
}

impl Puzzle {
    /// A puzzle on `board`. The solution and the grade are not checked.
    pub fn new(
        board: Entry<NamedBoard>,
        challenge: Challenge,
        line: Vec<Cell>,
        grade: Grade,
    ) -> Self {
        let hash = text::fingerprint(challenge.position().to_string().as_bytes());
        Self {
            id: format!("{}-{:08x}", board.id, hash as u32),
            board,
            challenge,
            line,
            grade,
        }
    }

    pub fn game(&self) -> Game {
        self.board.value.board.game()
    }

    pub fn idea(&self) -> Option<Idea> {
        self.challenge.idea(&self.line)
    }

    /// The solution, as the cells' names.
    pub fn line_names(&self) -> Vec<String> {
        self.names(&self.line)
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        let board = &self.board.value.board;
        cells.iter().map(|&cell| board.cell_name(cell)).collect()
    }

    pub(super) fn read(entry: &PuzzleEntry, board: &Entry<NamedBoard>) -> Result<Self, FieldError> {
        let position = crate::board::position_on(&board.value.board, &entry.position)?;
        let challenge = Challenge::new(position, entry.target).map_err(field_error)?;
        let names = entry.line.split([' ', '\t', ',']);
        let names = names.filter(|name| !name.is_empty());
        let line = challenge.position().replay(names);
        let line = line.map_err(|error| FieldError::new("line", error.to_string()))?;
        let line = line.iter().map(|played| played.cell).collect();
        let (depth, tempting) = (entry.depth, entry.tempting);
        let grade = Grade { depth, tempting };
        Ok(Self::new(board.clone(), challenge, line, grade))
    }

    pub(super) fn prove(&self, nodes: u64) -> Result<(), FieldError> {
        let (challenge, line) = (&self.challenge, &self.line);
        let explain = |error| match error {
            PuzzleError::OutOfNodes(_) => {
                let unit = if nodes == 1 { "node" } else { "nodes" };
                let cause = format!("it can't be proved within {nodes} {unit}");
                FieldError::new("position", cause)
            }
            error => field_error(error),
        };
        let prover = &mut Prover::new(nodes);
        let solution = challenge.prove(prover).map_err(explain)?;
        let is_right = *line == solution
            || (challenge.is_solved_by(line, prover)).map_err(|out| explain(out.into()))?;
        if !is_right {
            let best = self.names(&solution).join(" ");
            let cause = format!("it is not best play to the end, as \"{best}\" is");
            return Err(FieldError::new("line", cause));
        }
        let grade = challenge.grade(line, prover);
        match grade.map_err(|out| explain(out.into()))? {
            grade if grade == self.grade => Ok(()),
            Grade { depth, tempting } => {
                let cause = format!("its grade is `depth: {depth}, tempting: {tempting}`");
                Err(FieldError::new("depth", cause))
            }
        }
    }
}

impl PuzzleSet {
    /// The id of the shipped set from which each [`crate::puzzle::Day`] has its puzzle.
    pub const DAILY: &str = "daily";

    /// Reads a `.puzzles` file without proving it. `file` names the file in diagnostics.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let read: PuzzleSetFile = read_unchecked(file, bytes)?;
        Self::new(&read).map_err(|fault| locate(file, bytes, &[fault]).remove(0))
    }

    /// The sets that every copy of the game has, in order of id. The first call reads them.
    pub fn shipped() -> &'static [Entry<PuzzleSet>] {
        &SHIPPED
    }

    pub(super) fn new(file: &PuzzleSetFile) -> Result<Self, FieldError> {
        check_version(file.version, PuzzleSetFile::VERSION)?;
        let (count, most) = (file.puzzles.len(), PuzzleSetFile::MAX_PUZZLES);
        if !(1..=most).contains(&count) {
            let cause = format!("a file holds 1 to {most}, not {count}");
            return Err(FieldError::new("puzzles", cause));
        }
        text::check_optional("name", &file.name, text::MAX_NAME_CHARS)?;
        if let Some(Chapter { name, teaches, .. }) = &file.chapter {
            let teaches = text::check_label("teaches", teaches, text::MAX_TASK_CHARS);
            let checked = text::check_name(name).and(teaches);
            checked.map_err(|fault| fault.inside("chapter"))?;
        }
        let (mut boards, mut puzzles) = (BTreeMap::new(), Vec::new());
        for (index, entry) in file.puzzles.iter().enumerate() {
            let within = |fault| in_puzzle(index, fault);
            if !boards.contains_key(&entry.board) {
                boards.insert(&entry.board, file.board(&entry.board).map_err(within)?);
            }
            puzzles.push(Puzzle::read(entry, &boards[&entry.board]).map_err(within)?);
        }
        Ok(Self {
            name: file.name.clone(),
            chapter: file.chapter.clone(),
            puzzles,
        })
    }

    /// Proves a puzzle's target, first move, line and grade within `nodes`, and checks that it
    /// shows the chapter's idea.
    pub fn prove(&self, index: usize, nodes: u64) -> Result<(), FieldError> {
        let (puzzle, within) = (&self.puzzles[index], |fault| in_puzzle(index, fault));
        puzzle.prove(nodes).map_err(within)?;
        match &self.chapter {
            Some(Chapter { idea, .. }) if puzzle.idea() != Some(*idea) => {
                let cause = format!("it doesn't show the chapter's idea, `{idea:?}`");
                Err(within(FieldError::new("line", cause)))
            }
            _ => Ok(()),
        }
    }

    /// An error for each puzzle that repeats an earlier one, exactly or as a symmetric image.
    pub fn repeats(&self) -> Vec<FieldError> {
        let mut firsts = HashMap::new();
        let repeat = |(index, puzzle): (usize, &Puzzle)| {
            let first = *firsts.entry(CanonicalForm::of(puzzle)).or_insert(index);
            let cause = format!("it is puzzle {} again, or its mirror image", first + 1);
            (first < index).then(|| in_puzzle(index, FieldError::new("position", cause)))
        };
        self.puzzles.iter().enumerate().filter_map(repeat).collect()
    }
}

fn field_error(error: PuzzleError) -> FieldError {
    let field = match error {
        PuzzleError::MoreThanTheBoard { .. } | PuzzleError::NoWin | PuzzleError::Inexact { .. } => {
            "target"
        }
        _ => "position",
    };
    FieldError::new(field, error.to_string())
}

/// Places an error in the puzzle at `index`. A path is shown only up to its index, so the cause
/// repeats the field.
fn in_puzzle(index: usize, fault: FieldError) -> FieldError {
    let cause = format!("number {}, {fault}", index + 1);
    FieldError::new(format!("puzzles[{index}].{}", fault.field), cause)
}
