//! Brings the sockets, and what they have been asked, into line with what is wanted.

use super::{Errand, Followed, Network};
use crate::{Output, context::Context};
use bloom_content::{
    Match,
    online::{Act, Id, MOST_FOLLOWED, Online, Request},
};
use std::collections::BTreeSet;

/// For this many milliseconds after its end, a match is followed in case a rematch is offered.
const AFTERMATH: i64 = 7 * 24 * 3600 * 1000;
/// A timer may be a little early, and then nothing would be due yet. In seconds.
const SLACK: f64 = 0.02;
/// From this many milliseconds up, a clock shows no seconds.
pub(crate) const LONG_TIME: i64 = 3600 * 1000;

impl Context {
    /// Takes what the open screens want. Out of view, nothing is timed or tried again.
    pub fn tend_network(&mut self, errand: Option<&Errand>, is_in_view: bool) {
        if errand != self.network.errand.as_ref() {
            self.take_up(errand.cloned());
        }
        if !self.network.knows_store {
            self.look_through_store();
        }
        self.leave_unwanted();
        let servers = self.network.servers();
        self.network.connections.retain(|server, connection| {
            if !servers.contains(server) {
                connection.close(&mut self.outputs);
            }
            servers.contains(server)
        });
        for server in &servers {
            if is_in_view {
                self.keep_connected(server);
            }
            self.ask_what_is_due(server);
        }
        if is_in_view {
            self.set_alarm();
        }
    }

    fn take_up(&mut self, errand: Option<Errand>) {
        let network = &mut self.network;
        if let Some(Errand::Visit(visit)) = &errand {
            // A link may correct one that has named the wrong server.
            network
                .followed
                .retain(|&id, it| id != visit.id || it.seen.is_some() || it.server == visit.server);
            let followed = network.followed.entry(visit.id);
            followed.or_insert_with(|| Followed::new(&visit.server));
        }
        network.errand = errand;
        network.found = None;
        network
            .connections
            .values_mut()
            .for_each(|each| each.hurry());
    }

    fn look_through_store(&mut self) {
        let now = self.host.date.unix_millis();
        let may_change = |online: &Online| {
            let state = &online.state;
            let may_go_on = state.rematch.is_none() && state.free_seat.is_none();
            let is_recent = now.saturating_sub(state.changed_at) < AFTERMATH;
            !online.is_gone
                && (state.ending.is_none() || may_go_on && (is_recent || state.offer.is_some()))
        };
        self.network.knows_store = true;
        let mut stored = self.store.all_online();
        stored.sort_by_key(|kept| (kept.is_over(), -kept.played_at));
        for followed in self.network.followed.values_mut() {
            followed.is_kept = false;
        }
        // One place is left for the match on view.
        let mut places = MOST_FOLLOWED - 1;
        for kept in stored {
            let Some(online) = kept.online() else {
                continue;
            };
            let (id, is_kept) = (online.id(), places > 0 && may_change(online));
            places -= usize::from(is_kept);
            if is_kept || self.network.followed.contains_key(&id) {
                self.see(kept);
                self.network
                    .followed
                    .entry(id)
                    .and_modify(|it| it.is_kept = is_kept);
            }
        }
    }

    fn leave_unwanted(&mut self) {
        let on_view = self.network.visit().map(|visit| visit.id);
        let connections = &mut self.network.connections;
        self.network.followed.retain(|&id, followed| {
            let is_wanted = followed.is_kept || on_view == Some(id);
            if !is_wanted && let Some(connection) = connections.get_mut(&followed.server) {
                connection.ask(Request::Leave { id }, self.clock.now, &mut self.outputs);
            }
            is_wanted
        });
    }

    fn keep_connected(&mut self, server: &str) {
        let (network, now) = (&mut self.network, self.clock.now);
        let connection = network.connections.entry(server.to_owned()).or_default();
        match connection.socket() {
            _ if now < connection.due => {}
            Some(_) => self.lose_connection(server),
            None => {
                network.sockets_opened += 1;
                connection.open(server, network.sockets_opened, now, &mut self.outputs);
            }
        }
    }

    pub(super) fn lose_connection(&mut self, server: &str) {
        let network = &mut self.network;
        let is_on_view = network.errand_server() == Some(server);
        let chance = fastrand::Rng::with_seed(self.seed ^ u64::from(network.sockets_opened)).f64();
        let Some(connection) = network.connections.get_mut(server) else {
            return;
        };
        // A move is kept and sent again, but an offer might by then mean something else.
        let is_unsure = connection.asked.iter().any(|request| {
            matches!(request, Request::Act { act, .. } if !matches!(act, Act::Move { .. } | Act::Swap))
        });
        connection.fail(self.clock.now, is_on_view, chance, &mut self.outputs);
        network.doubt_server(server);
        if is_unsure {
            self.tip(self.say("online-unsure"));
            self.wake();
        }
    }

    fn ask_what_is_due(&mut self, server: &str) {
        let on_view = self.network.visit().map(|visit| visit.id);
        let network = &mut self.network;
        let Some(connection) = network
            .connections
            .get_mut(server)
            .filter(|it| it.is_open())
        else {
            return;
        };
        let mut due = Vec::new();
        for (&id, followed) in network
            .followed
            .iter_mut()
            .filter(|(_, it)| it.server == server)
        {
            if let Some(follow) = followed.ask_to_follow(id, on_view == Some(id)) {
                connection.ask(follow, self.clock.now, &mut self.outputs);
            }
            due.extend(followed.unfinished_business());
        }
        if let Some(Errand::Make { server: on, terms }) = &network.errand
            && on == server
            && network.found.is_none()
        {
            due.push(Request::Make(terms.clone()));
        }
        for request in due {
            if !connection.asked.contains(&request) {
                connection.ask(request, self.clock.now, &mut self.outputs);
            }
        }
    }

    /// Asks to be woken for the next timeout, or for the clock's next figure.
    fn set_alarm(&mut self) {
        let now = self.clock.now;
        let left = self
            .network
            .visit()
            .and_then(|visit| self.running_time(visit.id));
        let step = |left| if left > LONG_TIME { 60_000 } else { 1000 };
        let tick = left.map(|left| (left - 1).div_euclid(step(left)));
        if tick != self.network.tick {
            self.network.tick = tick;
            self.clock.is_frame_due = true;
        }
        let running = left.filter(|&left| left > 0);
        let next_figure = running.map(|left| now + ((left - 1) % step(left) + 1) as f64 / 1000.0);
        let timeouts = self.network.connections.values().map(|each| each.due);
        let Some(due) = timeouts.chain(next_figure).reduce(f64::min) else {
            return;
        };
        let is_set = |alarm: f64| alarm > now && alarm < due + SLACK;
        if !self.network.alarm.is_some_and(is_set) {
            self.network.alarm = Some(due);
            self.outputs
                .push(Output::WakeIn((due - now).max(0.0) + SLACK));
        }
    }

    fn running_time(&self, id: Id) -> Option<i64> {
        let online = self.network.followed.get(&id)?.online()?;
        let state = &online.state;
        let mover = state
            .turn
            .filter(|_| state.deadline.is_some() && !online.is_gone)?;
        state.time_left_at(mover, self.server_time(id))
    }
}

impl Network {
    fn errand_server(&self) -> Option<&str> {
        self.errand.as_ref().map(Errand::server)
    }

    fn servers(&self) -> BTreeSet<String> {
        let followed = self.followed.values().map(|each| &*each.server);
        followed
            .chain(self.errand_server())
            .map(String::from)
            .collect()
    }
}

impl Followed {
    pub(super) fn online(&self) -> Option<&Online> {
        self.seen.as_ref().and_then(Match::online)
    }

    /// The player is present only in the match on view.
    fn ask_to_follow(&mut self, id: Id, is_on_view: bool) -> Option<Request> {
        let seated = self
            .online()
            .filter(|online| online.seat.is_some() && is_on_view);
        let token = seated.and_then(|online| online.token.as_ref());
        if self.asked_as_present == Some(token.is_some()) {
            return None;
        }
        let token = token.cloned();
        self.asked_as_present = Some(token.is_some());
        Some(Request::Follow { id, token })
    }

    /// A stored wish to join or to move, once it is known to fit the match as it stands.
    fn unfinished_business(&self) -> Option<Request> {
        let online = self
            .online()
            .filter(|it| self.present.is_some() && !it.is_gone)?;
        let (id, token) = (online.id(), online.token.clone()?);
        Some(match online.seat {
            None => {
                let invite = online.invite.clone()?;
                Request::Join { id, invite, token }
            }
            Some(_) => {
                let act = online.unsent.clone()?;
                Request::Act { id, token, act }
            }
        })
    }
}
