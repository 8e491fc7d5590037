//! Asks the computer something, and drops the answers that come too late.

use crate::{Output, context::Context};
use bloom_ai::{Answer, Question, Score};
use bloom_content::Library;
use bloom_rules::{Cell, Game, Position};

/// The computer's move, and for a survey what every legal move is worth to the mover.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub best: Cell,
    pub worths: Vec<(Cell, Score)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Inquiry {
    #[default]
    Idle,
    Waiting(u64),
    Ready(Advice),
    /// It is not asked again until the position or the screen changes.
    Failed,
}

impl Advice {
    pub fn worth(&self, cell: Cell) -> Option<Score> {
        self.worths
            .iter()
            .find(|(each, _)| *each == cell)
            .map(|&(_, score)| score)
    }

    /// How much worse than the best a move is, in hundredths of a cell.
    pub fn loss(&self, cell: Cell, game: Game) -> i32 {
        let [best, own] =
            [self.best, cell].map(|cell| self.worth(cell).map(|score| score.hundredths(game)));
        best.zip(own).map_or(0, |(best, own)| best - own)
    }
}

/// A survey by the strongest tier, with one part in `parts` of its budget for a move.
pub(crate) fn survey(ticket: u64, position: &Position, library: &Library, parts: u64) -> Question {
    let strategy = &library
        .tiers()
        .last()
        .expect("a session's library has a tier")
        .value
        .strategy;
    Question::survey(
        ticket,
        position,
        strategy,
        strategy.bloom.nodes.max(strategy.blocks.nodes) / parts,
    )
}

impl Inquiry {
    /// Asks, unless it has been asked already.
    pub fn ask(&mut self, context: &mut Context, question: impl FnOnce(u64) -> Question) {
        if let Self::Idle = self {
            *context.tickets += 1;
            *self = Self::Waiting(*context.tickets);
            context
                .outputs
                .push(Output::Think(question(*context.tickets)));
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        if let Self::Waiting(_) = std::mem::take(self) {
            context.outputs.push(Output::StopThinking);
        }
    }

    pub fn hear(&mut self, answer: &Answer) -> Result<(), String> {
        if matches!(*self, Self::Waiting(ticket) if ticket == answer.ticket) {
            *self = Self::Failed;
            *self = Self::Ready(Advice {
                best: answer.cell.clone()?,
                worths: answer.worths.clone(),
            });
        }
        Ok(())
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Ready(advice) => Some(advice),
            _ => None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }
}
