//! The `.lesson` file: a puzzle of one move.

use crate::text::{MAX_NAME_CHARS, MAX_TASK_CHARS, check_label, check_name, check_optional};
use crate::{board::BoardFile, diagnostic::FieldError, schema::Schema};
use bloom_rules::{Cell, Game, Played, Position, Side};
use serde::{Deserialize, Serialize};

/// A puzzle that amber solves with one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub version: u32,
    /// The name of the designer's set that the lesson is in. A beginners' lesson has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub set: String,
    /// The lesson's place in its set, or among its game's lessons. The lowest comes first.
    pub rank: u32,
    pub name: String,
    pub task: String,
    /// The explanation that follows a right move.
    pub praise: String,
    /// The nudge that follows a wrong move.
    pub retry: String,
    /// The board, which also says which game is taught.
    pub board: BoardFile,
    pub position: String,
    pub goal: Goal,
}

/// What a move must do to solve a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The move takes at least this many of the opponent's cells, of which a rich one counts 3.
    Captures(usize),
    /// The move sets off at least this many waves.
    Waves(usize),
    /// No reply can take any of the mover's cells.
    LeavesNoCapture,
    Wins,
}

impl Goal {
    fn is_met(self, before: &Position, played: &Played) -> bool {
        let after = &played.after;
        match self {
            Self::Captures(least) => captures(before, played) >= least,
            Self::Waves(least) => played.waves.len() >= least,
            Self::LeavesNoCapture => after.every_move().all(|reply| captures(after, &reply) == 0),
            Self::Wins => after.winner() == Some(played.side),
        }
    }
}

fn captures(before: &Position, played: &Played) -> usize {
    let opponent = played.side.other();
    (before.points(opponent)).saturating_sub(played.after.points(opponent))
}

impl Lesson {
    pub fn game(&self) -> Game {
        self.board.game
    }

    /// The position to solve. For a lesson that was checked, this can't fail.
    pub fn start(&self) -> Result<Position, FieldError> {
        let start = self.board.position(&self.position)?;
        if start.turn() != Side::Amber {
            let cause = "amber must be to move: end it with `x`";
            return Err(FieldError::new("position", cause));
        }
        Ok(start)
    }

    /// Whether a move played from [`Self::start`] solves the lesson.
    pub fn is_met(&self, played: &Played) -> bool {
        self.start()
            .is_ok_and(|start| self.goal.is_met(&start, played))
    }

    pub fn solutions(&self) -> Result<Vec<Cell>, FieldError> {
        let start = self.start()?;
        let solving = start
            .every_move()
            .filter(|played| self.goal.is_met(&start, played));
        Ok(solving.map(|played| played.cell).collect())
    }
}

impl Schema for Lesson {
    const EXTENSION: &str = "lesson";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_optional("set", &self.set, MAX_NAME_CHARS)?;
        check_label("task", &self.task, MAX_TASK_CHARS)?;
        check_label("praise", &self.praise, 160)?;
        check_label("retry", &self.retry, 160)?;
        let solutions = self.solutions()?;
        if solutions.is_empty() {
            Err(FieldError::new("goal", "no move meets it"))
        } else if solutions == self.start()?.legal_moves() {
            Err(FieldError::new("goal", "every move meets it"))
        } else {
            Ok(())
        }
    }
}
