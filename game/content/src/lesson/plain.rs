//! A lesson as programs build it.

use super::{Goal, LessonDesign};
use crate::{BoardFile, Fault, Schema};
use bloom_rules::{Game, Played, Position};
use serde::{Deserialize, Serialize};

/// A [`LessonDesign`] without its newer fields. Programs build it field by field, so it can't gain them.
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

impl Lesson {
    /// The game that it teaches.
    pub fn game(&self) -> Game {
        self.board.game
    }

    /// The position to solve. For a lesson that was checked, this can't fail.
    pub fn start(&self) -> Result<Position, Fault> {
        LessonDesign::from(self.clone()).start()
    }

    /// Whether a move that was played from [`Lesson::start`] solves it.
    pub fn is_met(&self, played: &Played) -> bool {
        LessonDesign::from(self.clone()).is_met(played)
    }

    /// Nothing, if it needs a chain margin.
    pub(crate) fn of(design: LessonDesign) -> Option<Self> {
        design.board.chain_margin.is_none().then(|| Self {
            version: design.version,
            rank: design.rank,
            name: design.name,
            task: design.task,
            praise: design.praise,
            retry: design.retry,
            board: design.board.into(),
            position: design.position,
            goal: design.goal,
        })
    }
}

impl From<Lesson> for LessonDesign {
    fn from(lesson: Lesson) -> Self {
        Self {
            version: lesson.version,
            set: String::new(),
            rank: lesson.rank,
            name: lesson.name,
            task: lesson.task,
            praise: lesson.praise,
            retry: lesson.retry,
            board: lesson.board.into(),
            position: lesson.position,
            goal: lesson.goal,
        }
    }
}

impl Schema for Lesson {
    const EXTENSION: &str = LessonDesign::EXTENSION;
    const VERSION: u32 = LessonDesign::VERSION;

    fn check(&self) -> Result<(), Fault> {
        LessonDesign::from(self.clone()).check()
    }
}
