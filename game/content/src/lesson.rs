//! The `.lesson` file: a puzzle of one move.

use crate::text::{check_label, check_name};
use crate::{BoardFile, Fault, Schema};
use bloom_rules::{Game, Played, Position, Side};
use serde::{Deserialize, Serialize};

/// A puzzle that amber solves with one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The format's version.
    pub version: u32,
    /// Its place among its game's lessons: the lowest comes first.
    pub rank: u32,
    /// Its title.
    pub name: String,
    /// What to do.
    pub task: String,
    /// Why a move that solves it worked.
    pub praise: String,
    /// A nudge after any other move.
    pub retry: String,
    /// Its board, which also says which game this is.
    pub board: BoardFile,
    /// The position to solve.
    pub position: String,
    /// What the move must do.
    pub goal: Goal,
}

/// What a move must do to solve a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// It takes at least this many of the opponent's cells.
    Captures(usize),
    /// It sets off at least this many waves.
    Waves(usize),
    /// No reply can take any of the mover's cells.
    LeavesNoCapture,
    /// It wins the game.
    Wins,
}

impl Goal {
    fn is_met(self, before: &Position, played: &Played) -> bool {
        let after = &played.after;
        match self {
            Self::Captures(least) => captures(before, played) >= least,
            Self::Waves(least) => played.waves.len() >= least,
            Self::LeavesNoCapture => every_move(after).all(|reply| captures(after, &reply) == 0),
            Self::Wins => after.winner() == Some(played.side),
        }
    }
}

fn captures(before: &Position, played: &Played) -> usize {
    let opponent = played.side.other();
    (before.count(opponent)).saturating_sub(played.after.count(opponent))
}

fn every_move(position: &Position) -> impl Iterator<Item = Played> {
    let cells = position.legal_moves().into_iter();
    cells.filter_map(|cell| position.play(cell).ok())
}

impl Lesson {
    /// The game that it teaches.
    pub fn game(&self) -> Game {
        self.board.game
    }

    /// The position to solve. For a lesson that was checked, this can't fail.
    pub fn start(&self) -> Result<Position, Fault> {
        let start = self.board.position(&self.position)?;
        if start.turn() != Side::Amber {
            let cause = "amber must be to move: end it with `x`";
            return Err(Fault::new("position", cause));
        }
        Ok(start)
    }

    /// Whether a move that was played from [`Lesson::start`] solves it.
    pub fn is_met(&self, played: &Played) -> bool {
        self.start()
            .is_ok_and(|start| self.goal.is_met(&start, played))
    }
}

impl Schema for Lesson {
    const EXTENSION: &str = "lesson";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_drawable("name", &self.name)?;
        for (field, words, longest) in [
            ("task", &self.task, 110),
            ("praise", &self.praise, 160),
            ("retry", &self.retry, 160),
        ] {
            check_label(field, words, longest)?;
            check_drawable(field, words)?;
        }
        let start = self.start()?;
        let solves = |played: Played| self.goal.is_met(&start, &played);
        if !every_move(&start).any(solves) {
            Err(Fault::new("goal", "no move meets it"))
        } else if every_move(&start).all(solves) {
            Err(Fault::new("goal", "every move meets it"))
        } else {
            Ok(())
        }
    }
}

pub(crate) fn check_drawable(field: &str, words: &str) -> Result<(), Fault> {
    match words.chars().find(|&character| character > '\u{ff}') {
        Some(character) => Err(Fault::new(
            field,
            format!("the game's font has only Latin-1, which lacks {character:?}"),
        )),
        None => Ok(()),
    }
}
