//! What lessons and puzzles have in common: a position on a board of their own.

use super::OpenDesign;
use crate::history::History;
use bloom_content::{board::BoardFile, diagnostic::FieldError, schema::Schema};
use bloom_content::{lesson::Lesson, puzzle::PuzzleFile};
use bloom_rules::Position;
use std::path::PathBuf;

/// An open lesson or puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Lesson(OpenDesign<Lesson>),
    Puzzle(OpenDesign<PuzzleFile>),
}

/// An exercise's board and starting position.
#[derive(PartialEq)]
pub struct Setup {
    pub board: BoardFile,
    pub notation: String,
}

impl Exercise {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Lesson(lesson) => lesson.path(),
            Self::Puzzle(puzzle) => puzzle.path(),
        }
    }

    pub fn check(&self) -> Result<(), FieldError> {
        match self {
            Self::Lesson(lesson) => lesson.value().check(),
            Self::Puzzle(puzzle) => puzzle.value().check(),
        }
    }

    pub fn setup(&self) -> Setup {
        let (board, notation) = match self {
            Self::Lesson(it) => (it.value().board.clone(), it.value().position.clone()),
            Self::Puzzle(it) => (it.value().board.clone(), it.value().position.clone()),
        };
        Setup { board, notation }
    }

    pub fn position(&self) -> Result<Position, FieldError> {
        let Setup { board, notation } = self.setup();
        board.position(&notation)
    }

    /// Replaces the position, on the same board, as one undo step.
    pub fn set_position(&self, history: &History, step: &str, notation: String) {
        self.set_setup(
            history,
            step,
            Setup {
                notation,
                ..self.setup()
            },
        );
    }

    /// Replaces the setup as one undo step, and clears a puzzle's answer, which may now be wrong.
    pub fn set_setup(&self, history: &History, step: &str, setup: Setup) {
        match self {
            _ if setup == self.setup() => false,
            Self::Lesson(lesson) => lesson.edit_with_undo(history, step, |it| {
                (it.board, it.position) = (setup.board, setup.notation);
            }),
            Self::Puzzle(puzzle) => puzzle.edit_with_undo(history, step, |it| {
                (it.board, it.position, it.answer) = (setup.board, setup.notation, None);
            }),
        };
    }
}
