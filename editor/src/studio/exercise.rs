//! What lessons and puzzles have in common: a position on a board of their own.

use super::shelf::Exercise;
use bloom_content::{BoardDesign, Fault, Schema};
use bloom_rules::Position;
use fyroxed_base::message::MessageSender;

impl Exercise {
    pub fn name(&self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.name(),
            Self::Puzzle(puzzle) => puzzle.name(),
        }
    }

    pub fn fault(&self) -> Option<Fault> {
        match self {
            Self::Lesson(lesson) => lesson.value().check().err(),
            Self::Puzzle(puzzle) => puzzle.value().check().err(),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.fault().is_none()
    }

    /// Its board, and its position's notation.
    pub fn setting(&self) -> (BoardDesign, String) {
        match self {
            Self::Lesson(it) => (it.value().board.clone(), it.value().position.clone()),
            Self::Puzzle(it) => (it.value().board.clone(), it.value().position.clone()),
        }
    }

    pub fn position(&self) -> Result<Position, Fault> {
        let (board, notation) = self.setting();
        board.position(&notation)
    }

    /// One undo step. A puzzle's old answer goes with it, so that no file holds a wrong one.
    pub fn set(&self, sender: &MessageSender, step: &str, setting: (BoardDesign, String)) {
        match self {
            _ if setting == self.setting() => {}
            Self::Lesson(it) => it.change(sender, step, |it| (it.board, it.position) = setting),
            Self::Puzzle(it) => it.change(sender, step, |it| {
                ((it.board, it.position), it.answer) = (setting, None);
            }),
        }
    }
}
