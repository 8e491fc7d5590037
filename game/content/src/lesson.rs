//! The `.lesson` file: a puzzle of one move.

mod plain;

pub use plain::Lesson;

use crate::text::{LONGEST_NAME, check_label, check_name, check_optional};
use crate::{BoardDesign, Fault, Schema};
use bloom_rules::{Cell, Game, Played, Position, Side};
use serde::{Deserialize, Serialize};

/// A puzzle that amber solves with one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LessonDesign {
    /// The format's version.
    pub version: u32,
    /// The name of the designer's set that it belongs to. A beginners' lesson has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub set: String,
    /// Its place in its set, or among its game's lessons: the lowest comes first.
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
    pub board: BoardDesign,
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

impl LessonDesign {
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

    /// Whether a move that was played from [`Self::start`] solves it.
    pub fn is_met(&self, played: &Played) -> bool {
        self.start()
            .is_ok_and(|start| self.goal.is_met(&start, played))
    }

    /// The moves that solve it.
    pub fn solutions(&self) -> Result<Vec<Cell>, Fault> {
        let start = self.start()?;
        let solving = every_move(&start).filter(|played| self.goal.is_met(&start, played));
        Ok(solving.map(|played| played.cell).collect())
    }
}

impl Schema for LessonDesign {
    const EXTENSION: &str = "lesson";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_optional("set", &self.set, LONGEST_NAME)?;
        for (field, words, longest) in [
            ("task", &self.task, 110),
            ("praise", &self.praise, 160),
            ("retry", &self.retry, 160),
        ] {
            check_label(field, words, longest)?;
        }
        let solutions = self.solutions()?;
        if solutions.is_empty() {
            Err(Fault::new("goal", "no move meets it"))
        } else if solutions == self.start()?.legal_moves() {
            Err(Fault::new("goal", "every move meets it"))
        } else {
            Ok(())
        }
    }
}
