//! Tells the player what has happened in an online match, on whichever screen they are.

use crate::{
    context::Context,
    notices::{Happening, News, Topic, naming_the_match},
    wording::board_name,
};
use bloom_content::{
    Match, Message,
    online::{Id, Offer, Online, Seat},
};

/// A message about an offer, with its `$kind`.
pub(crate) fn about_offer(id: &'static str, offer: Offer) -> Message {
    Message::new(id).with("kind", offer.kind.as_ref())
}

/// All that has happened between two states, in the order that it is told in.
fn happenings(
    before: &Online,
    after: &Online,
    own: Seat,
    how_it_ended: Message,
) -> Vec<(Happening, Message)> {
    let (old, new, mut all) = (&before.state, &after.state, Vec::new());
    let mut tell = |happening, message| all.push((happening, message));
    let is_the_friends = |offer: &Offer| offer.by != own && new.offer != old.offer;
    let has_ended = new.ending.is_some() && old.ending.is_none();
    let has_rematch_begun = new.rematch.is_some() && old.rematch.is_none();
    if after.is_gone && !before.is_over() {
        tell(Happening::Gone, "online-no-such-match".into());
    }
    if after.restores > before.restores {
        tell(Happening::Restored, "online-restored".into());
    } else if new.version > old.version {
        if old.free_seat == Some(own.other()) && new.free_seat.is_none() {
            tell(Happening::Joined, "online-joined".into());
        }
        if let Some(offer) = new.declined_since(old, own) {
            tell(Happening::Declined, about_offer("online-declined", offer));
        }
        if new.turns() < old.turns() || !new.moves.starts_with(&old.moves) {
            tell(Happening::TakenBack, "online-taken-back".into());
        } else if old.offer.as_ref().is_some_and(is_the_friends)
            && new.declined_since(old, own.other()).is_none()
            && !has_ended
            && !has_rematch_begun
        {
            tell(Happening::Withdrawn, "online-withdrawn".into());
        }
    }
    if has_ended {
        tell(Happening::Ended, how_it_ended);
    }
    let is_new_turn = new.turns() != old.turns() || new.moves != old.moves || before.is_gone;
    if is_new_turn && new.turn == Some(own) && after.unsent.is_none() && !after.is_gone {
        let turn = Message::new("narrate-turn").with("who", "you");
        tell(Happening::YourTurn, turn);
    }
    if let Some(offer) = new.offer.filter(is_the_friends) {
        let offered = about_offer("online-offered", offer);
        tell(Happening::Offered(offer), offered);
    }
    if has_rematch_begun {
        tell(Happening::RematchBegun, "online-rematch-begun".into());
    }
    all
}

impl Context {
    pub(super) fn tell_of_changes(&mut self, before: &Online, latest: &Match) -> Option<()> {
        let after = latest.online()?;
        let id = after.id();
        if self.network.is_in_front(id) {
            self.wake();
        }
        self.notices.news.revise(after);
        let standing = |it: &Online| (it.state.turns(), it.is_over(), it.seat, it.unsent.clone());
        if standing(before) != standing(after) {
            self.notices.clear(Topic::Match(id));
        }
        let own = after.seat?;
        let settled = before
            .unsent
            .as_ref()
            .filter(|_| after.unsent != before.unsent);
        if settled.is_some_and(|act| !after.state.has_done(own, act)) {
            self.tell_of_refusal(id, "online-move-lost");
        }
        let early_end = self.wording(latest).early_end();
        let how_it_ended = early_end.unwrap_or("online-ended".into());
        self.tell(id, happenings(before, after, own, how_it_ended));
        Some(())
    }

    /// Stays on the match's screen, and is told in passing on any other.
    pub(super) fn tell_of_refusal(&mut self, id: Id, message: &'static str) {
        let (topic, text) = (Topic::Match(id), self.say(message));
        if self.network.is_on_view(id) {
            return self.report(topic, text);
        }
        self.notices.report(topic, &text);
        self.tell(id, vec![(Happening::Refused, message.into())]);
    }

    /// Queues news of a match, and reads it out at once.
    pub(super) fn tell(&mut self, id: Id, news: Vec<(Happening, Message)>) -> Option<()> {
        let seen = self.network.followed.get(&id)?.seen.as_ref()?;
        let (online, board) = (seen.online()?, board_name(seen.board(), &self.library));
        let (is_in_front, mut spoken) = (self.network.is_in_front(id), Vec::new());
        for (happening, message) in news {
            let sentence = self.say(message);
            let is_narrated_by_screen = matches!(
                happening,
                Happening::YourTurn | Happening::Ended | Happening::Gone
            );
            if !(is_in_front && is_narrated_by_screen) {
                spoken.push(sentence.clone());
            }
            let news = News::new(online, board.clone(), happening, sentence);
            self.notices.news.add(news);
        }
        let spoken = Some(spoken.join(" ")).filter(|text| !text.is_empty())?;
        self.announce(match is_in_front {
            true => spoken,
            false => self.say(naming_the_match(&board, spoken)),
        });
        self.wake();
        Some(())
    }
}
