//! Tells the player what has happened in an online match, on whichever screen they are.

use crate::{context::Context, notices::Topic, wording::board_name};
use bloom_content::{
    Message,
    online::{Offer, Online, Seat},
};

/// A message about an offer, with its `$kind`.
pub(crate) fn about_offer(id: &'static str, offer: Offer) -> Message {
    Message::new(id).with("kind", offer.kind.as_ref())
}

/// What the opponent has done about offers and seats, which the board doesn't show.
fn dealings(before: &Online, after: &Online, own: Seat) -> Option<Message> {
    let (old, new) = (&before.state, &after.state);
    let is_own = |offer: &Offer| offer.by == own;
    if let Some(offer) = new.offer.filter(|it| !is_own(it) && new.offer != old.offer) {
        Some(about_offer("online-offered", offer))
    } else if let Some(offer) = new
        .declined
        .filter(|it| is_own(it) && new.declined != old.declined)
    {
        Some(about_offer("online-declined", offer))
    } else if new.turns() < old.turns() {
        Some(Message::new("online-taken-back"))
    } else if new.rematch.is_some() && old.rematch.is_none() {
        Some(Message::new("online-rematch-begun"))
    } else if old.free_seat == Some(own.other()) && new.free_seat.is_none() {
        Some(Message::new("online-joined"))
    } else {
        let is_withdrawn =
            new.offer.is_none() && new.declined != old.offer && new.ending == old.ending;
        let withdrawn = old.offer.filter(|it| !is_own(it) && is_withdrawn);
        withdrawn.map(|_| Message::new("online-withdrawn"))
    }
}

/// What has happened on the board of a match that isn't in front.
fn progress(before: &Online, after: &Online) -> Option<Message> {
    if after.is_over() && !before.is_over() {
        Some(Message::new("online-ended"))
    } else {
        let has_moved = after.state.turns() > before.state.turns();
        (has_moved && after.awaits_player())
            .then(|| Message::new("narrate-turn").with("who", "you"))
    }
}

impl Context {
    pub(super) fn tell_of_changes(&mut self, before: &Online, after: &Online) {
        let is_in_front = self.network.is_in_front(after.id());
        if is_in_front {
            self.wake();
        }
        let Some(own) = after.seat else { return };
        let unsent = before
            .unsent
            .as_ref()
            .filter(|_| after.unsent != before.unsent);
        if unsent.is_some_and(|act| !after.state.has_done(own, act)) {
            let text = self.say_of_match(after, Message::new("online-move-lost"));
            return self.report(Topic::Online, text);
        }
        let news = dealings(before, after, own);
        let Some(news) = news.or_else(|| progress(before, after).filter(|_| !is_in_front)) else {
            return;
        };
        // The match's own screen shows an open offer for as long as it is open.
        let is_shown = is_in_front && after.state.offer.is_some();
        let text = self.say_of_match(after, news);
        match is_shown {
            true => self.announce(text),
            false => self.tip(text),
        }
        self.wake();
    }

    /// Names the match, unless it is the one in front.
    fn say_of_match(&self, online: &Online, news: Message) -> String {
        let news = self.say(news);
        let elsewhere = self
            .online_match(online.id())
            .filter(|_| !self.network.is_in_front(online.id()));
        elsewhere.map_or(news.clone(), |kept| {
            let board = board_name(kept.board(), &self.library);
            self.say(
                Message::new("online-elsewhere")
                    .with("board", board)
                    .with("news", news),
            )
        })
    }
}
