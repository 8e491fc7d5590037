//! The one question that the computer may be working on. An answer that comes too late is dropped.

use crate::Output;
use bloom_ai::{Answer, Question, Score};
use bloom_rules::{Cell, Game};

/// The computer's move, and what it has found that moves are worth to the mover.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub best: Cell,
    pub worths: Vec<(Cell, Score)>,
}

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Idle,
    Waiting,
    Ready(Advice),
    /// Nothing is asked again until the position or the screen changes.
    Failed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct AiRequest {
    /// That of the last question.
    ticket: u64,
    state: State,
}

impl Advice {
    pub fn worth(&self, cell: Cell) -> Option<Score> {
        let found = self.worths.iter().find(|(each, _)| *each == cell);
        found.map(|&(_, score)| score)
    }

    /// The mover's final margin after the best move, if that is certain.
    pub fn certain_margin(&self) -> Option<i32> {
        match self.worth(self.best)? {
            Score::Exact(margin) => Some(margin),
            Score::Estimate(_) => None,
        }
    }

    /// For the swap rule's question: whether the second player takes amber.
    pub fn takes_amber(&self) -> bool {
        let (ticket, cell, worths) = (0, Ok(self.best), self.worths.clone());
        Answer {
            ticket,
            cell,
            worths,
        }
        .takes_amber()
    }

    /// How much worse than the best a move is, in hundredths of a cell.
    pub fn loss(&self, cell: Cell, game: Game) -> i32 {
        let [best, own] =
            [self.best, cell].map(|cell| self.worth(cell).map(|score| score.hundredths(game)));
        best.zip(own).map_or(0, |(best, own)| best - own)
    }

    /// The [loss](Self::loss) of each move, the least first.
    pub fn sorted_losses(&self, game: Game) -> Vec<i32> {
        let mut losses = Vec::from_iter(self.worths.iter().map(|&(cell, _)| self.loss(cell, game)));
        losses.sort_unstable();
        losses
    }
}

impl AiRequest {
    /// Asks, unless another question is open. Returns whether it did.
    pub fn ask(
        &mut self,
        outputs: &mut Vec<Output>,
        question: impl FnOnce(u64) -> Question,
    ) -> bool {
        let is_idle = matches!(self.state, State::Idle);
        if is_idle {
            self.ticket += 1;
            self.state = State::Waiting;
            outputs.push(Output::Think(question(self.ticket)));
        }
        is_idle
    }

    pub fn cancel(&mut self, outputs: &mut Vec<Output>) {
        if self.is_waiting() {
            outputs.push(Output::StopThinking);
        }
        self.state = State::Idle;
    }

    /// Returns how the open question turned out, if this answers it.
    pub fn hear(&mut self, answer: Answer) -> Option<Result<(), String>> {
        if !self.is_waiting() || answer.ticket != self.ticket {
            return None;
        }
        self.state = State::Failed;
        let worths = answer.worths;
        let advice = answer.cell.map(|best| Advice { best, worths });
        Some(advice.map(|advice| self.state = State::Ready(advice)))
    }

    /// The answer, once.
    pub fn take(&mut self) -> Option<Advice> {
        let State::Ready(advice) = self.state.clone() else {
            return None;
        };
        self.state = State::Idle;
        Some(advice)
    }

    /// Marks the last answer as useless.
    pub fn fail(&mut self) {
        self.state = State::Failed;
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.state, State::Waiting)
    }

    /// Whether an answer is still to come, or to be acted on.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Waiting | State::Ready(_))
    }
}
