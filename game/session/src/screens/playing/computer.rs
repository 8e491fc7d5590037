//! The computer's turn: it thinks during the animation, and moves once that has been seen.

use crate::{choices::tier_or_default, context::Context};
use bloom_ai::{Finding, Task};
use bloom_matches::Match;

/// How fast two computers play.
#[derive(Clone, Copy, Debug, Default, strum_macros::AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Debug, Default)]
pub(super) struct ComputerPlayer {
    pace: Pace,
    /// When the board last moved, which the pause counts from.
    settled_at: f64,
    /// Whether the computer has thought about the swap, and will play on as azure.
    has_declined_swap: bool,
}

impl ComputerPlayer {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn next_pace(&mut self) {
        self.pace = match self.pace {
            Pace::Normal => Pace::Fast,
            Pace::Fast => Pace::Slow,
            Pace::Slow => Pace::Normal,
        };
    }

    /// Starts afresh in a new position.
    pub fn reset(&mut self, now: f64) {
        (self.settled_at, self.has_declined_swap) = (now, false);
    }

    pub fn decline_swap(&mut self) {
        self.has_declined_swap = true;
    }

    /// Asks `tier` what to do, and returns its answer once the pause is over.
    pub fn decide(&mut self, tier: &str, open: &Match, context: &mut Context) -> Option<Finding> {
        let task = if open.can_swap() && !self.has_declined_swap {
            Task::Swap
        } else if open.awaits_even_opening() {
            Task::EvenOpening
        } else {
            Task::Move
        };
        let tier = &tier_or_default(&context.library, tier).value;
        let task = || {
            task(
                tier.plays_by().only_for(open.position().board().game()),
                open.options().seed,
            )
        };
        context.ai.ask(open.position(), task, &mut context.outputs);

        let (now, motion) = (context.clock.now(), &context.theme().motion);
        if context.board.is_busy() {
            self.settled_at = now;
            return None;
        }
        let pause = match self.pace {
            Pace::Slow => motion.slow_pause,
            Pace::Normal => motion.computer_pause,
            Pace::Fast => motion.fast_pause,
        };
        (now - self.settled_at >= f64::from(pause)).then(|| context.ai.take())?
    }
}
