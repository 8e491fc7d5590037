//! The ways into a match.

use super::{Hint, Pace, Playing, tell_host};
use crate::{
    board_in_play::LastMove, context::Context, notices::Topic, screens::Transition,
    wording::tier_name,
};
use bloom_content::{Choices, Match, Message, Participant, printable};
use bloom_rules::Side;

impl Playing {
    /// A new match, from which one tap leads back to the unfinished one.
    pub fn start(new: Match, context: &mut Context) -> Transition {
        let set_aside = context.store.latest_unfinished();
        Self {
            set_aside,
            ..Self::on(new, true, context)
        }
        .over_the_menu()
    }

    /// A match as it stands. An unfinished one becomes the latest.
    pub fn open(mut kept: Match, context: &mut Context) -> Transition {
        context.store.catch_up(&mut kept);
        let is_touched = kept.outcome().is_none() || kept.id().is_none();
        Self::on(kept, is_touched, context).over_the_menu()
    }

    /// A match that has come with moves that are new here.
    pub fn receive(mut arrival: Match, context: &mut Context) -> Transition {
        context.keep(&mut arrival);
        // An invitation is kept before any move is made in it.
        if arrival.id().is_none() && arrival.seats().friend().is_some() {
            context.store_as_it_is(&mut arrival);
        }
        let last_mover = &arrival.seats()[arrival.position().turn().other()];
        Self {
            has_unseen_move: *last_mover == Participant::Friend && !arrival.moves().is_empty(),
            ..Self::on(arrival, false, context)
        }
        .over_the_menu()
    }

    /// A branch of another match, which is stored from its first move.
    pub fn try_out(branch: Match, context: &mut Context) -> Transition {
        Self::on(branch, false, context).over_the_menu()
    }

    /// A restart keeps the sides, and a rematch swaps them.
    pub fn again(last: &Match, context: &mut Context) -> Transition {
        let seats = last.seats().clone();
        let seats = match last.outcome() {
            Some(_) => seats.swapped(),
            None => seats,
        };
        let new = Match::new(last.board().clone(), seats, context.next_seed());
        Self::start(new, context)
    }

    /// The match of a result that Undo, or another window, has taken back.
    pub fn reopened(open: Match) -> Self {
        Self {
            open,
            set_aside: None,
            is_new: false,
            has_unseen_move: false,
            ending: None,
            hint: Hint::default(),
            settled_at: 0.0,
            pace: Pace::default(),
        }
    }

    fn on(mut open: Match, is_touched: bool, context: &mut Context) -> Self {
        context.notices.clear(Topic::Damage);
        let (board, seats) = (open.board().id.clone(), open.seats().recorded());
        if open.seats().friend().is_none() {
            context.choices.adopt(&board, &seats, &context.library);
            let last = Some(Choices { board, seats });
            if last != context.preferences.settings.last {
                context.change_settings(move |settings| settings.last.clone_from(&last));
            }
        }
        if is_touched {
            context.keep(&mut open);
        }
        tell_host(&open, context);
        context.announce(context.wording(&open).narration(false));
        Self {
            is_new: true,
            ..Self::reopened(open)
        }
    }

    fn over_the_menu(self) -> Transition {
        Transition::Reset(Some(Box::new(self)))
    }

    /// It is in front for the first time.
    pub(super) fn open_board(&mut self, context: &mut Context) {
        self.is_new = false;
        self.settled_at = context.clock.now;
        context
            .board
            .open(self.open.position(), self.open.last_move());
        if self.has_unseen_move
            && let Some(last) = LastMove::of(&self.open)
        {
            context.board.open_and_play(&last);
        }
        self.name_stand_ins(context);
    }

    fn name_stand_ins(&self, context: &mut Context) {
        for side in Side::BOTH {
            if let Participant::Computer(id) = &self.open.seats()[side]
                && context.library.tier(id).is_err()
            {
                let message = Message::new("tier-missing")
                    .with("id", printable(id))
                    .with("name", tier_name(id, &context.library));
                context.tip(context.say(message));
            }
        }
    }
}
