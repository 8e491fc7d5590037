//! Once the winner is proved, the rest of a match can be played at once, as well as it can be.

use super::{Hint, Playing, tell_host};
use crate::{analysis::Study, context::Context, wording::Wording};
use bloom_ai::is_closing;
use bloom_content::{Message, Participant};

impl Playing {
    /// A friend's moves are theirs to make, and Redo has the first claim on the button's place.
    pub(super) fn can_play_out(&self) -> bool {
        let is_here =
            self.open.mover() == Some(&Participant::Local) && self.open.seats().friend().is_none();
        is_here
            && self.hint.proved_margin().is_some()
            && !self.open.can_redo()
            && is_closing(self.open.position())
    }

    /// Who would win if the rest were played out, while that is offered.
    pub(super) fn play_out_offer(&self, wording: Wording) -> Option<Message> {
        let margin = self.hint.proved_margin().filter(|_| self.can_play_out())?;
        let position = self.open.position();
        let winner = match margin > 0 {
            true => position.turn(),
            false => position.turn().other(),
        };
        Some(match position.board().game().is_won_by_count() {
            true => (wording.about("play-out-offer-by", winner)).with("cells", margin.abs()),
            false => wording.about("play-out-offer", winner),
        })
    }

    pub(super) fn begin_playing_out(&mut self, context: &mut Context) {
        context.stop_thinking();
        context.board.stand_still();
        self.hint = Hint::default();
        self.is_playing_out = true;
        self.set_out(context);
    }

    /// Makes the next move, once that is proved. Only the last is animated.
    pub(super) fn play_out(&mut self, context: &mut Context) {
        if let Some(proof) = context.ai.take()
            && !self.catch_up(context)
        {
            let played = proof
                .certain_margin()
                .and_then(|_| self.open.play_out(proof.best).ok());
            let is_over = self.open.outcome().is_some();
            match played {
                Some(played) if is_over => self.show_move(&played, context),
                Some(_) => {
                    context.keep(&mut self.open);
                    tell_host(&self.open, context);
                    self.set_out(context);
                }
                None => {
                    self.changed(false, context);
                    context.tip(context.say("play-out-stopped"));
                }
            }
        }
        if self.is_playing_out {
            Study::Proof.ask(self.open.position(), false, context);
        }
    }
}
