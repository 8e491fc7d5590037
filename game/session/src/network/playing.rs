//! What a screen does with an online match. All that a player with a seat does is stored first.

use super::{Contact, Followed};
use crate::notices::Topic;
use crate::{Output, context::Context};
use bloom_content::{
    Match, Problem,
    online::{Act, Id, Online, Request},
};

impl Context {
    /// The server that new matches are made on.
    pub fn home_server(&self) -> Option<String> {
        self.network
            .own_server
            .clone()
            .or_else(|| self.library.server())
    }

    /// The same server, where the seat in a new match could be kept.
    pub fn server_for_new_matches(&self) -> Option<String> {
        self.home_server().filter(|_| self.host.keeps_seats)
    }

    /// The store comes first, since another window may be ahead.
    pub fn online_match(&self, id: Id) -> Option<Match> {
        let seen = || self.network.followed.get(&id)?.seen.clone();
        self.store.online(id).or_else(seen)
    }

    /// Brings any match up to date, a watched one too.
    pub fn catch_up_on(&mut self, held: &mut Match) {
        match held
            .online()
            .and_then(|online| self.online_match(online.id()))
        {
            Some(latest) => *held = latest,
            None => drop(self.store.catch_up(held)),
        }
    }

    pub fn contact(&self, online: &Online) -> Contact {
        self.network.contact(&online.server, Some(online.id()))
    }

    /// In milliseconds since 1970, as well as it is known.
    pub fn server_time(&self, id: Id) -> i64 {
        let ahead = self
            .network
            .followed
            .get(&id)
            .map_or(0, |it| it.clock_ahead);
        self.host.date.unix_millis().saturating_add(ahead)
    }

    /// Takes up a match that is about to be shown. An unfinished one with a seat becomes the latest.
    pub fn enter_online(&mut self, mut entered: Match) {
        let has_seat = entered
            .online()
            .is_some_and(|online| online.token.is_some());
        if has_seat && (!entered.is_over() || entered.id().is_none()) {
            self.keep(&mut entered);
        }
        self.see(entered);
    }

    /// Stores the wish to take the free seat, which is sent from there.
    pub fn join(&mut self, id: Id, invite: &str) {
        if !self.host.keeps_seats {
            return self.report(Topic::Opening, self.say("online-needs-own-tab"));
        }
        let spare = self
            .network
            .followed
            .get(&id)
            .and_then(|it| it.spare_token.clone());
        self.amend_online(id, |online| {
            if online.token.is_none() && spare.is_some() {
                online.token = spare;
                online.invite = Some(invite.to_owned());
            }
        });
    }

    /// A move or a swap is shown at once, and sent whenever it can be. Anything else is sent now.
    pub fn act(&mut self, online: &Online, act: Act) {
        let id = online.id();
        if matches!(act, Act::Move { .. } | Act::Swap) {
            // One that was aimed at a board which another window has left behind is not made.
            return self.amend_online(id, |latest| {
                if latest.state.position == online.state.position && latest.unsent.is_none() {
                    latest.unsent = Some(act);
                }
            });
        }
        let connection = self.network.connections.get_mut(&online.server);
        if let Some((connection, token)) = connection.zip(online.token.clone()) {
            let request = Request::Act { id, token, act };
            if !connection.asked.contains(&request) {
                connection.ask(request, self.clock.now, &mut self.outputs);
            }
        }
    }

    /// As [`Self::change_online`], for a change that leaves the server's state as it is.
    pub(super) fn amend_online(&mut self, id: Id, change: impl FnOnce(&mut Online)) {
        if let Err(problem) = self.change_online(id, change) {
            self.outputs.push(Output::Log(problem.to_string()));
        }
    }

    pub(super) fn change_online(
        &mut self,
        id: Id,
        change: impl FnOnce(&mut Online),
    ) -> Result<(), Problem> {
        let Some(before) = self.online_match(id) else {
            return Ok(());
        };
        let Some(mut online) = before.online().cloned() else {
            return Ok(());
        };
        change(&mut online);
        if before.online() == Some(&online) {
            self.see(before);
            return Ok(());
        }
        let is_watched = online.token.is_none();
        let mut after = Match::from_online(online)?;
        after.played_at = before.played_at;
        match self.network.is_on_view(id) {
            _ if is_watched => {}
            true => self.keep(&mut after),
            false => self.store_as_it_is(&mut after),
        }
        self.see(after);
        Ok(())
    }

    /// This window now knows a match to stand so, and tells the player what is new in that.
    pub(super) fn see(&mut self, latest: Match) {
        let Some(online) = latest.online().cloned() else {
            return;
        };
        let followed = self.network.followed.entry(online.id());
        let followed = followed.or_insert_with(|| Followed::new(&online.server));
        let before = followed.seen.replace(latest.clone());
        let before = before.as_ref().and_then(Match::online);
        self.network.has_news |= before != Some(&online);
        if let Some(before) = before.filter(|&before| *before != online) {
            self.keep_any_rematch(before, &online);
            self.tell_of_changes(before, &latest);
        }
    }

    fn keep_any_rematch(&mut self, before: &Online, after: &Online) {
        if before.state.rematch.is_none()
            && let Some(next) = after.rematch().filter(|next| next.token.is_some())
            && self.store.online(next.id()).is_none()
            && let Ok(mut next) = Match::from_online(next)
        {
            self.keep(&mut next);
        }
    }
}
