//! The messages between a match and whatever thinks for it: a thread, a Web Worker or a test.

use std::error::Error;

use bloom_rules::{Board, BoardSpec, Position};
use serde::{Deserialize, Serialize};

use crate::{Finding, Task};

/// A [`Task`] with its position, ready to be sent to another thread or, as JSON, to a Web Worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back in the [`Answer`], so that a late answer can be told from the awaited one.
    pub ticket: u64,
    board: BoardSpec,
    head_start: i32,
    position: String,
    task: Box<Task>,
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub ticket: u64,
    /// What the task found, or why it failed.
    pub result: Result<Finding, String>,
}

impl Question {
    pub fn new(ticket: u64, position: &Position, task: Task) -> Question {
        Question {
            ticket,
            board: position.board().spec(),
            head_start: position.board().head_start(),
            position: position.to_string(),
            task: Box::new(task),
        }
    }

    /// Runs the task, as [`Task::run`] does.
    pub fn answer(&self, stop: &dyn Fn() -> bool) -> Answer {
        let result = match self.position() {
            Ok(position) => self.task.run(&position, stop),
            Err(error) => Err(error.to_string()),
        };
        let ticket = self.ticket;
        Answer { ticket, result }
    }

    fn position(&self) -> Result<Position, Box<dyn Error>> {
        let board = Board::new(self.board.clone())?.with_head_start(self.head_start)?;
        Ok(board.parse_position(&self.position)?)
    }
}

impl Answer {
    /// The answer to a question whose thread or worker broke down.
    pub fn failed(ticket: u64, cause: impl Into<String>) -> Answer {
        let result = Err(cause.into());
        Answer { ticket, result }
    }
}
