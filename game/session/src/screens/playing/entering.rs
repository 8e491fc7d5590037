//! The ways into a match.

use super::{Hint, MatchResult, Pace, Playing, resigner, tell_host};
use crate::{
    board_in_play::LastMove,
    choices::{new_match, terms_of},
    context::Context,
    notices::Topic,
    screens::{Transition, online::OnlineMatch},
    wording::tier_name,
};
use bloom_content::{Choices, Match, Message, Participant, Seat, Seats, printable};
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
        if kept.online().is_some() {
            return OnlineMatch::open(kept, None, context);
        }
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
        Self {
            has_unseen_move: arrival.last_author() == Some(&Participant::Friend)
                && arrival.ends_with_a_move(),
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
        Self::start(Self::next_after(last, last.first_seats(), context), context)
    }

    /// A rematch, against another tier.
    pub fn against(tier: &str, last: &Match, context: &mut Context) -> Transition {
        let seats = last.first_seats().recorded().map(|seat| match seat {
            Seat::Tier(_) => Seat::Tier(tier.to_owned()),
            Seat::Human => Seat::Human,
        });
        Self::start(
            Self::next_after(last, Seats::new(seats, None), context),
            context,
        )
    }

    /// A head start stays with the player who had it.
    fn next_after(last: &Match, mut seats: Seats, context: &mut Context) -> Match {
        let mut terms = terms_of(last);
        if last.outcome().is_some() {
            seats = seats.swapped();
            if seats.own_side().is_none() {
                terms.own_head_start = -terms.own_head_start;
            }
        }
        new_match(last.board(), seats, terms, context.next_seed())
    }

    /// Ends a match, and shows its result.
    pub fn resign(mut open: Match, context: &mut Context) -> Transition {
        context.store.catch_up(&mut open);
        if !resigner(&open).is_some_and(|side| open.resign(side)) {
            return Self::open(open, context);
        }
        context.keep_after_step(&mut open);
        let result = MatchResult::new(open);
        result.tell_of_change(context);
        Transition::Reset(Some(Box::new(result)))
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
            has_declined_swap: false,
            is_playing_out: false,
            settled_at: 0.0,
            pace: Pace::default(),
        }
    }

    fn on(mut open: Match, is_touched: bool, context: &mut Context) -> Self {
        context.notices.clear(Topic::Damage);
        let (board, seats) = (open.board().id.clone(), open.first_seats().recorded());
        context.suggest_theme_of(&board);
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
        self.announce_swap(context);
    }

    fn name_stand_ins(&self, context: &mut Context) {
        for side in Side::BOTH {
            if let Participant::Computer(id) = &self.open.seats()[side]
                && !self.open.is_over()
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
