//! Puzzles that are ready to play, and their proofs.

use crate::{
    Chapter, Entry, Fault, Likeness, NamedBoard, Problem, PuzzleEntry, PuzzleFile, Schema,
    built_in, read_unchecked, schema::check_version, text,
};
use bloom_ai::{Challenge, Flaw, Grade, Idea, Prover};
use bloom_rules::{Cell, Game};
use std::collections::{BTreeMap, HashMap};
use std::{hash::Hasher, sync::LazyLock};

static SHIPPED: LazyLock<Vec<Entry<PuzzleSet>>> = LazyLock::new(|| {
    let files = built_in().into_iter();
    let sets = files.filter(|file| file.extension() == PuzzleFile::EXTENSION);
    // The tests see to it that each of them reads.
    sets.filter_map(|file| {
        let value = PuzzleSet::read(&file.origin, &file.bytes).ok()?;
        Some(Entry {
            id: file.id(),
            value,
        })
    })
    .collect()
});

/// A puzzle that is ready to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Follows from its board and its position, so that progress outlasts any reordering.
    pub id: String,
    /// Its board.
    pub board: Entry<NamedBoard>,
    /// Its position and target.
    pub challenge: Challenge,
    /// Its solution: both sides' moves, to the end of the game.
    pub line: Vec<Cell>,
    /// How hard it is.
    pub grade: Grade,
}

/// The puzzles of one file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PuzzleSet {
    /// What the menu calls a designer's set, if not by its id.
    pub name: String,
    /// What makes it a chapter of the path.
    pub chapter: Option<Chapter>,
    /// In the order of play, and never none.
    pub puzzles: Vec<Puzzle>,
}

impl Puzzle {
    /// A puzzle on `board`, taken on trust.
    pub fn new(
        board: Entry<NamedBoard>,
        challenge: Challenge,
        line: Vec<Cell>,
        grade: Grade,
    ) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(challenge.position().to_string().as_bytes());
        Self {
            id: format!("{}-{:08x}", board.id, hasher.finish() as u32),
            board,
            challenge,
            line,
            grade,
        }
    }

    /// The game that it is of.
    pub fn game(&self) -> Game {
        self.board.value.board.game()
    }

    /// What its solution shows.
    pub fn idea(&self) -> Option<Idea> {
        self.challenge.idea(&self.line)
    }

    /// Its solution, by the cells' names.
    pub fn line_names(&self) -> Vec<String> {
        self.names(&self.line)
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        let board = &self.board.value.board;
        cells.iter().map(|&cell| board.cell_name(cell)).collect()
    }

    pub(super) fn read(entry: &PuzzleEntry, board: &Entry<NamedBoard>) -> Result<Self, Fault> {
        let position = crate::board::position_on(&board.value.board, &entry.position)?;
        let challenge = Challenge::new(position, entry.target).map_err(fault_of)?;
        let names = entry
            .line
            .split([' ', '\t', ','])
            .filter(|name| !name.is_empty());
        let line = challenge.position().replay(names);
        let line = line.map_err(|error| Fault::new("line", error.to_string()))?;
        let line = line.iter().map(|played| played.cell).collect();
        let PuzzleEntry {
            depth, tempting, ..
        } = *entry;
        Ok(Self::new(
            board.clone(),
            challenge,
            line,
            Grade { depth, tempting },
        ))
    }

    pub(super) fn prove(&self, nodes: u64) -> Result<(), Fault> {
        let Self {
            challenge, line, ..
        } = self;
        let explain = |flaw| match flaw {
            Flaw::OutOfNodes(_) => Fault::new(
                "position",
                format!("it can't be proved within {nodes} nodes"),
            ),
            flaw => fault_of(flaw),
        };
        let prover = &mut Prover::new(nodes);
        let solution = challenge.prove(prover).map_err(explain)?;
        let is_right = *line == solution
            || (challenge.is_solved_by(line, prover)).map_err(|out| explain(out.into()))?;
        if !is_right {
            let best = self.names(&solution).join(" ");
            return Err(Fault::new(
                "line",
                format!("it is not best play to the end, as \"{best}\" is"),
            ));
        }
        let grade = challenge.grade(line, prover);
        match grade.map_err(|out| explain(out.into()))? {
            grade if grade == self.grade => Ok(()),
            Grade { depth, tempting } => {
                let cause = format!("its grade is `depth: {depth}, tempting: {tempting}`");
                Err(Fault::new("depth", cause))
            }
        }
    }
}

impl PuzzleSet {
    /// The id of the shipped set from which each [`crate::Day`] has its puzzle.
    pub const DAILY: &str = "daily";

    /// Reads a `.puzzles` file, and proves nothing. `file` is what a problem calls it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let read: PuzzleFile = read_unchecked(file, bytes)?;
        Self::new(&read).map_err(|fault| PuzzleFile::locate(file, bytes, &[fault]).remove(0))
    }

    /// The sets that every copy of the game has, in order of id. The first call reads them.
    pub fn shipped() -> &'static [Entry<PuzzleSet>] {
        &SHIPPED
    }

    pub(super) fn new(file: &PuzzleFile) -> Result<Self, Fault> {
        check_version(file.version, PuzzleFile::VERSION)?;
        let count = file.puzzles.len();
        if !(1..=PuzzleFile::MOST).contains(&count) {
            let cause = format!("a file holds 1 to {}, not {count}", PuzzleFile::MOST);
            return Err(Fault::new("puzzles", cause));
        }
        text::check_optional("name", &file.name, text::LONGEST_NAME)?;
        if let Some(chapter) = &file.chapter {
            chapter.check().map_err(|fault| fault.inside("chapter"))?;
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

    /// Proves one of its puzzles within `nodes`: its target, its first move, its line, its grade,
    /// and the idea of its chapter.
    pub fn prove(&self, index: usize, nodes: u64) -> Result<(), Fault> {
        let puzzle = &self.puzzles[index];
        puzzle
            .prove(nodes)
            .map_err(|fault| in_puzzle(index, fault))?;
        match &self.chapter {
            Some(Chapter { idea, .. }) if puzzle.idea() != Some(*idea) => {
                let cause = format!("it doesn't show the chapter's idea, `{idea:?}`");
                Err(in_puzzle(index, Fault::new("line", cause)))
            }
            _ => Ok(()),
        }
    }

    /// A fault for each puzzle that is an earlier one again, as it stands or in a mirror.
    pub fn repeats(&self) -> Vec<Fault> {
        let mut firsts = HashMap::new();
        let repeat = |(index, puzzle): (usize, &Puzzle)| {
            let first = *firsts.entry(Likeness::of(puzzle)).or_insert(index);
            let cause = format!("it is puzzle {} again, or its mirror image", first + 1);
            (first < index).then(|| in_puzzle(index, Fault::new("position", cause)))
        };
        self.puzzles.iter().enumerate().filter_map(repeat).collect()
    }
}

fn fault_of(flaw: Flaw) -> Fault {
    let field = match flaw {
        Flaw::MoreThanTheBoard { .. } | Flaw::NoWin | Flaw::Inexact { .. } => "target",
        _ => "position",
    };
    Fault::new(field, flaw.to_string())
}

/// The same fault, seen from the file. The fields after an index aren't shown, so its cause names it.
fn in_puzzle(index: usize, fault: Fault) -> Fault {
    let cause = format!("number {}, {fault}", index + 1);
    Fault::new(format!("puzzles[{index}].{}", fault.field), cause)
}
