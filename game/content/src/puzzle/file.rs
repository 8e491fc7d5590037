//! The `.puzzle` file: one puzzle of a designer's, with its own board and words.

use crate::board::{BoardFile, NamedBoard};
use crate::diagnostic::{Diagnostic, FieldError};
use crate::puzzle::{Puzzle, PuzzleEntry};
use crate::schema::{self, Schema};
use crate::text::{MAX_NAME_CHARS, MAX_TASK_CHARS, check_label, check_name, check_optional};
use crate::{files::DataFile, library::Entry};
use bloom_ai::{Challenge, Prover, PuzzleError};
use bloom_rules::{Cell, Position};
use serde::{Deserialize, Serialize};

/// One puzzle as its file holds it, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleFile {
    pub version: u32,
    /// The name of the set that the puzzle is in.
    #[serde(default)]
    pub set: String,
    /// The puzzle's place in its set. The lowest comes first.
    #[serde(default)]
    pub rank: u32,
    pub name: String,
    /// What the player reads before the first move.
    pub task: String,
    /// The board, which also says which game is played.
    pub board: BoardFile,
    /// The position, with the solver to move.
    pub position: String,
    /// The proved solution. It is stored because the game proves nothing as it loads.
    #[serde(default)]
    pub answer: Option<Solution>,
}

/// A puzzle's target, solution and grade, as in a [`PuzzleEntry`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    target: u32,
    line: String,
    depth: u32,
    tempting: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solved {
    /// The most that can be asked: the most cells in Bloom, the quickest win in Blocky Blocks.
    pub challenge: Challenge,
    /// The first moves that meet the challenge.
    pub first_moves: Vec<Cell>,
    /// The finished puzzle, if exactly one first move meets the challenge.
    pub puzzle: Option<Puzzle>,
}

impl From<&Puzzle> for Solution {
    fn from(puzzle: &Puzzle) -> Self {
        let entry = PuzzleEntry::from(puzzle);
        Self {
            target: entry.target,
            line: entry.line,
            depth: entry.depth,
            tempting: entry.tempting,
        }
    }
}

impl PuzzleFile {
    /// A puzzle with no words and no answer yet.
    pub fn new(board: BoardFile, position: String) -> Self {
        Self {
            version: Self::VERSION,
            set: String::new(),
            rank: 0,
            name: String::new(),
            task: String::new(),
            board,
            position,
            answer: None,
        }
    }

    pub fn start(&self) -> Result<Position, FieldError> {
        self.board.position(&self.position)
    }

    /// The puzzle, with its answer taken on trust.
    pub fn puzzle(&self) -> Result<Puzzle, FieldError> {
        self.start()?;
        let cause =
            "it has none yet: the editor finds it, and `bloom-cli check` says what to write";
        let answer = self.answer.clone();
        let answer = answer.ok_or(FieldError::new("answer", cause))?;
        let entry = PuzzleEntry {
            board: String::new(),
            position: self.position.clone(),
            target: answer.target,
            line: answer.line,
            depth: answer.depth,
            tempting: answer.tempting,
        };
        Puzzle::read(&entry, &self.named_board()?)
    }

    /// Solves the position within `nodes`, ignoring any stored answer.
    pub fn solve(&self, nodes: u64) -> Result<Solved, FieldError> {
        let (start, board) = (self.start()?, self.named_board()?);
        let solve = |prover: &mut Prover| -> Result<Solved, PuzzleError> {
            // A target of 0 finds out whether the position can be a puzzle at all.
            Challenge::new(start.clone(), 0)?;
            let hardest = Challenge::best_in(start, Challenge::LONGEST, prover)?;
            let challenge = hardest.ok_or(PuzzleError::NoWin)?;
            let first_moves = challenge.right_moves(prover)?;
            let mut puzzle = None;
            if first_moves.len() == 1 {
                let line = challenge.prove(prover)?;
                let grade = challenge.grade(&line, prover)?;
                puzzle = Some(Puzzle::new(board, challenge.clone(), line, grade));
            }
            Ok(Solved {
                challenge,
                first_moves,
                puzzle,
            })
        };
        solve(&mut Prover::new(nodes))
            .map_err(|error| FieldError::new("position", why_unsolved(error)))
    }

    /// Proves the stored answer. If it is wrong or missing, the diagnostic says what to write in
    /// `file`.
    pub fn prove(&self, file: &DataFile, nodes: u64) -> Option<Diagnostic> {
        if self.puzzle().and_then(|puzzle| puzzle.prove(nodes)).is_ok() {
            return None;
        }
        let fault = match self.solve(nodes).map(|solved| solved.puzzle) {
            Err(fault) => fault,
            Ok(None) => FieldError::new("position", "more than one first move is best"),
            Ok(Some(puzzle)) => {
                let style = ron::ser::PrettyConfig::new().compact_structs(true);
                let answer =
                    ron::ser::to_string_pretty(&Some(Solution::from(&puzzle)), style).ok()?;
                FieldError::new("answer", format!("write `answer: {answer}`"))
            }
        };
        schema::locate(&file.origin, &file.bytes, &[fault]).pop()
    }

    /// The board, under an id made of its margins and terrain. Progress is stored by this id and the position,
    /// so it survives renaming the file.
    fn named_board(&self) -> Result<Entry<NamedBoard>, FieldError> {
        let value = self.board.named().map_err(|fault| fault.inside("board"))?;
        let board = &value.board;
        let mut id = format!("own-{}-{}", board.margin(), board.chain_margin());
        if board.has_terrain() {
            let marks = String::from_iter(board.cells().map(|cell| board.terrain(cell).mark()));
            id += &format!("-{:x}", crate::text::fingerprint(marks.as_bytes()));
        }
        Ok(Entry { id, value })
    }
}

fn why_unsolved(error: PuzzleError) -> String {
    match error {
        PuzzleError::TooLong => format!("leave at most {} cells empty", Challenge::LONGEST),
        PuzzleError::OutOfNodes(_) => {
            "it is too deep to prove: bring it nearer to the end".to_owned()
        }
        PuzzleError::NoWin => "the side to move can't force a win".to_owned(),
        error => error.to_string(),
    }
}

impl Schema for PuzzleFile {
    const EXTENSION: &str = "puzzle";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_optional("set", &self.set, MAX_NAME_CHARS)?;
        check_label("task", &self.task, MAX_TASK_CHARS)?;
        self.puzzle().map(drop)
    }
}
