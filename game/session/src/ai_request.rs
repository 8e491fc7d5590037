//! The one question that the computer may be working on. An answer that comes too late is dropped.

use crate::output::Output;
use bloom_ai::{Answer, Finding, Question, Task};
use bloom_rules::Position;

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Idle,
    Waiting,
    Ready(Finding),
    /// Nothing is asked again until the position or the screen changes.
    Failed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct AiRequest {
    /// The last question's ticket.
    ticket: u64,
    state: State,
}

impl AiRequest {
    /// Asks, unless another question is open. Returns whether it did.
    pub fn ask(
        &mut self,
        position: &Position,
        task: impl FnOnce() -> Task,
        outputs: &mut Vec<Output>,
    ) -> bool {
        let is_idle = matches!(self.state, State::Idle);
        if is_idle {
            self.ticket += 1;
            self.state = State::Waiting;
            outputs.push(Output::Think(Question::new(self.ticket, position, task())));
        }
        is_idle
    }

    pub fn cancel(&mut self, outputs: &mut Vec<Output>) {
        if matches!(self.state, State::Waiting) {
            outputs.push(Output::StopThinking);
        }
        self.state = State::Idle;
    }

    /// Keeps the answer to the open question, or returns why there is none.
    pub fn handle_answer(&mut self, answer: Answer) -> Result<(), String> {
        if matches!(self.state, State::Waiting) && answer.ticket == self.ticket {
            self.state = State::Failed;
            self.state = State::Ready(answer.result?);
        }
        Ok(())
    }

    /// Takes the answer, if it has come.
    pub fn take(&mut self) -> Option<Finding> {
        let State::Ready(finding) = self.state.clone() else {
            return None;
        };
        self.state = State::Idle;
        Some(finding)
    }

    /// Marks the last answer as useless.
    pub fn fail(&mut self) {
        self.state = State::Failed;
    }

    /// Whether an answer is still to come, or to be acted on.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Waiting | State::Ready(_))
    }
}
