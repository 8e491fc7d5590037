//! The `.puzzle` file: one puzzle of a designer's, with its own board and words.

use crate::text::{LONGEST_NAME, check_label, check_name, check_optional};
use crate::{BoardDesign, DataFile, Entry, Fault, Problem, Puzzle, PuzzleEntry, Schema, schema};
use bloom_ai::{Challenge, Flaw, Prover};
use bloom_rules::{Cell, Position};
use serde::{Deserialize, Serialize};

/// One puzzle as its file holds it, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleDesign {
    /// The format's version.
    pub version: u32,
    /// The name of the set that it belongs to.
    #[serde(default)]
    pub set: String,
    /// Its place in its set: the lowest comes first.
    #[serde(default)]
    pub rank: u32,
    /// Its title.
    pub name: String,
    /// What the player reads before the first move.
    pub task: String,
    /// Its board, which also says which game this is.
    pub board: BoardDesign,
    /// The position, with the solver to move.
    pub position: String,
    /// What the proof has found, since the game proves nothing as it loads.
    #[serde(default)]
    pub answer: Option<Answer>,
}

/// A puzzle's target, solution and grade, as in a [`PuzzleEntry`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    target: u32,
    line: String,
    depth: u32,
    tempting: u32,
}

/// What best play makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    /// The most that can be asked of the side to move.
    pub challenge: Challenge,
    /// The first moves that achieve it.
    pub first_moves: Vec<Cell>,
    /// The puzzle, if only one does.
    pub puzzle: Option<Puzzle>,
}

impl From<&Puzzle> for Answer {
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

impl PuzzleDesign {
    /// A puzzle with no words and no answer yet.
    pub fn new(board: BoardDesign, position: String) -> Self {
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

    /// The position to solve.
    pub fn start(&self) -> Result<Position, Fault> {
        self.board.position(&self.position)
    }

    /// The puzzle, with its answer taken on trust.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        self.start()?;
        let cause =
            "it has none yet: the editor finds it, and `bloom-cli check` says what to write";
        let answer = self.answer.clone().ok_or(Fault::new("answer", cause))?;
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

    /// Searches its position within `nodes`, whatever its answer says.
    pub fn solve(&self, nodes: u64) -> Result<Solved, Fault> {
        let (start, board) = (self.start()?, self.named_board()?);
        let solve = |prover: &mut Prover| -> Result<Solved, Flaw> {
            let challenge = hardest_challenge(start, prover)?;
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
        solve(&mut Prover::new(nodes)).map_err(|flaw| Fault::new("position", unsolved(flaw)))
    }

    /// Proves the answer of a file that parses, and says what to write if that is wrong or missing.
    pub fn prove(&self, file: &DataFile, nodes: u64) -> Option<Problem> {
        if self.puzzle().and_then(|puzzle| puzzle.prove(nodes)).is_ok() {
            return None;
        }
        let fault = match self.solve(nodes).map(|solved| solved.puzzle) {
            Err(fault) => fault,
            Ok(None) => Fault::new("position", "more than one first move is best"),
            Ok(Some(puzzle)) => {
                let style = ron::ser::PrettyConfig::new().compact_structs(true);
                let answer =
                    ron::ser::to_string_pretty(&Some(Answer::from(&puzzle)), style).ok()?;
                Fault::new("answer", format!("write `answer: {answer}`"))
            }
        };
        schema::locate(&file.origin, &file.bytes, &[fault]).pop()
    }

    /// Progress is kept by this id and the position, so that a file can be renamed.
    fn named_board(&self) -> Result<Entry<crate::NamedBoard>, Fault> {
        let value = self.board.named().map_err(|fault| fault.inside("board"))?;
        let id = format!(
            "own-{}-{}",
            value.board.margin(),
            value.board.chain_margin()
        );
        Ok(Entry { id, value })
    }
}

/// In Bloom the most cells, and in Blocky Blocks the quickest win.
fn hardest_challenge(start: Position, prover: &mut Prover) -> Result<Challenge, Flaw> {
    // A challenge that asks for nothing still says why there can be none.
    Challenge::new(start.clone(), 0)?;
    Challenge::best_in(start, Challenge::LONGEST, prover)?.ok_or(Flaw::NoWin)
}

fn unsolved(flaw: Flaw) -> String {
    match flaw {
        Flaw::TooLong => format!("leave at most {} cells empty", Challenge::LONGEST),
        Flaw::OutOfNodes(_) => "it is too deep to prove: bring it nearer to the end".to_owned(),
        Flaw::NoWin => "the side to move can't force a win".to_owned(),
        flaw => flaw.to_string(),
    }
}

impl Schema for PuzzleDesign {
    const EXTENSION: &str = "puzzle";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_optional("set", &self.set, LONGEST_NAME)?;
        check_label("task", &self.task, 110)?;
        self.puzzle().map(drop)
    }
}
