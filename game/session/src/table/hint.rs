//! A hint: first the best move, and then what every move is worth.

use crate::{
    Output,
    context::Context,
    inquiry::{self, Inquiry},
    motion::{Aim, BoardLook},
};
use bloom_ai::Answer;
use bloom_rules::Position;

/// A hint has a fifth of the strongest tier's budget.
const BUDGET_PARTS: u64 = 5;
/// Shading halves at the loss that a third of the moves keep within, or at this many hundredths of a cell.
const LEAST_HALVING: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Level {
    #[default]
    Off,
    Best,
    Shaded,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hint {
    level: Level,
    inquiry: Inquiry,
}

impl Hint {
    pub fn request(&mut self) {
        self.level = match self.level {
            Level::Off => Level::Best,
            Level::Best => Level::Shaded,
            Level::Shaded => Level::Off,
        };
    }

    pub fn clear(&mut self, context: &mut Context) {
        self.level = Level::Off;
        self.inquiry.stop(context);
    }

    pub fn advance(&mut self, position: &Position, context: &mut Context) {
        let library = context.library;
        if self.level != Level::Off {
            self.inquiry.ask(context, |ticket| {
                inquiry::survey(ticket, position, library, BUDGET_PARTS)
            });
        }
    }

    pub fn hear(
        &mut self,
        answer: &Answer,
        position: &Position,
        context: &mut Context,
    ) -> Result<(), String> {
        let was_waiting = self.is_waiting();
        self.inquiry.hear(answer)?;
        context.outputs.extend(
            self.words(position)
                .filter(|_| was_waiting && !self.is_waiting())
                .map(Output::Announce),
        );
        Ok(())
    }

    pub fn is_on(&self) -> bool {
        self.level != Level::Off
    }

    pub fn is_waiting(&self) -> bool {
        self.inquiry.is_waiting()
    }

    fn best(&self, position: &Position) -> Option<Aim> {
        Aim::at(position, self.inquiry.advice()?.best)
    }

    pub fn words(&self, position: &Position) -> Option<String> {
        match (self.level, self.best(position)) {
            (Level::Off, _) => None,
            (_, None) => self.is_waiting().then(|| "Looking...".into()),
            (Level::Best, Some(aim)) => Some(format!(
                "Try {}, for +{}",
                position.board().cell_name(aim.cell),
                aim.gain
            )),
            (Level::Shaded, _) => Some("Shaded by worth".into()),
        }
    }

    pub fn show(&self, position: &Position, look: &mut BoardLook) {
        let Some(advice) = self.inquiry.advice().filter(|_| self.is_on()) else {
            return;
        };
        look.recommended = Some(advice.best);
        if self.level == Level::Best {
            look.aim = look.aim.take().or_else(|| self.best(position));
            return;
        }
        let loss = |cell| advice.loss(cell, position.board().game()) as f32;
        let mut losses: Vec<_> = advice.worths.iter().map(|&(cell, _)| loss(cell)).collect();
        losses.sort_by(f32::total_cmp);
        let halving = losses
            .get(losses.len() / 3)
            .map_or(LEAST_HALVING, |loss| loss.max(LEAST_HALVING));
        look.shades = advice
            .worths
            .iter()
            .map(|&(cell, _)| (cell, (-loss(cell) / halving).exp2()))
            .collect();
    }
}
