//! Asks the computer for moves, and drops the answers that come too late.

use crate::Output;
use bloom_ai::{Answer, Question};
use bloom_rules::Cell;

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Idle,
    Thinking,
    Ready(Cell),
    /// It is not asked again until the position or the screen changes.
    Failed,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Opponent {
    ticket: u64,
    state: State,
}

impl Opponent {
    /// Asks, unless it has been asked already.
    pub fn ask(&mut self, question: impl FnOnce(u64) -> Question, outputs: &mut Vec<Output>) {
        if let State::Idle = self.state {
            self.ticket += 1;
            self.state = State::Thinking;
            outputs.push(Output::Think(question(self.ticket)));
        }
    }

    pub fn stop(&mut self, outputs: &mut Vec<Output>) {
        if let State::Thinking = std::mem::take(&mut self.state) {
            outputs.push(Output::StopThinking);
        }
    }

    pub fn hear(&mut self, answer: Answer) -> Result<(), String> {
        if answer.ticket == self.ticket && matches!(self.state, State::Thinking) {
            self.state = State::Failed;
            self.state = State::Ready(answer.cell?);
        }
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.state = State::Failed;
    }

    pub fn chosen(&self) -> Option<Cell> {
        match self.state {
            State::Ready(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.state, State::Thinking | State::Ready(_))
    }
}
