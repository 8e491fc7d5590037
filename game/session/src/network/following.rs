//! Brings the sockets, and what they have been asked, into line with what is wanted.

use super::{Errand, Followed, Network, connection::Urgency};
use crate::{Output, context::Context, notices::Happening};
use bloom_content::{
    Match,
    online::{Act, Id, MOST_FOLLOWED, Online, Request},
};
use std::collections::BTreeSet;

/// For this many milliseconds after its end, a match is followed in case a rematch is offered.
const AFTERMATH: i64 = 7 * 24 * 3600 * 1000;
/// For this many after its last change, one that the server lacks is asked for in case it is back.
const MISSED: i64 = 90 * 24 * 3600 * 1000;
/// With fewer milliseconds than this on the running clock, every one counts.
const SHORT_TIME: i64 = 60_000;
/// A timer may be a little early, and then nothing would be due yet. In seconds.
const SLACK: f64 = 0.02;
/// From this many milliseconds up, a clock shows no seconds.
pub(crate) const LONG_TIME: i64 = 3600 * 1000;

impl Context {
    /// Takes what the open screens want. Out of view, only an unsent move is timed or tried again.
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
        let mut timeouts = Vec::new();
        for server in &servers {
            let is_timed = is_in_view || self.network.at(server).any(Online::is_sending);
            if is_timed {
                self.keep_connected(server);
            }
            self.ask_what_is_due(server);
            if is_timed {
                timeouts.extend(self.watch_for_delay(server));
            }
        }
        if is_in_view {
            timeouts.extend(self.follow_the_clock());
        }
        if let Some(due) = timeouts.into_iter().reduce(f64::min) {
            self.set_alarm(due);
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
            let followed = followed.or_insert_with(|| Followed::new(&visit.server));
            if followed.retry.take().is_some() {
                followed.asked_as_present = None;
            }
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
            let age = now.saturating_sub(state.changed_at);
            let is_awaited = may_go_on && (age < AFTERMATH || state.offer.is_some());
            (!online.is_gone || age < MISSED) && (state.ending.is_none() || is_awaited)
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
        let urgency = self.urgency(server);
        let network = &mut self.network;
        let chance = fastrand::Rng::with_seed(self.seed ^ u64::from(network.sockets_opened)).f64();
        let Some(connection) = network.connections.get_mut(server) else {
            return;
        };
        // A move is kept and sent again, but an offer might by then mean something else.
        let unsure = Vec::from_iter(connection.asked.iter().filter_map(|request| match request {
            Request::Act { id, act, .. } if !matches!(act, Act::Move { .. } | Act::Swap) => {
                Some(*id)
            }
            _ => None,
        }));
        connection.fail(self.clock.now, urgency, chance, &mut self.outputs);
        network.doubt_server(server);
        for id in unsure {
            self.tell(id, vec![(Happening::Unanswered, "online-unsure".into())]);
        }
    }

    fn urgency(&self, server: &str) -> Urgency {
        let is_short_of_time = |online: &Online| {
            let is_attended = online.is_sending() || self.network.is_on_view(online.id());
            let left = self.running_time(online.id());
            is_attended && online.seat.is_some() && left.is_some_and(|left| left < SHORT_TIME)
        };
        if self.network.at(server).any(is_short_of_time) {
            Urgency::ShortOfTime
        } else if self.network.errand_server() == Some(server) {
            Urgency::OnView
        } else {
            Urgency::Background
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
            if let Some(follow) = followed.ask_to_follow(id, on_view == Some(id), self.clock.now) {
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

    /// Notes whether a server's answer is overdue, and returns when to look at its socket again.
    fn watch_for_delay(&mut self, server: &str) -> Option<f64> {
        let connection = self.network.connections.get_mut(server)?;
        let slow_at = connection.slow_at();
        let is_slow = slow_at.is_some_and(|at| at <= self.clock.now);
        self.network.has_news |= std::mem::replace(&mut connection.is_slow, is_slow) != is_slow;
        Some(slow_at.filter(|_| !is_slow).unwrap_or(connection.due))
    }

    /// Asks for a frame if the running clock has a new figure, and returns when the next is due.
    fn follow_the_clock(&mut self) -> Option<f64> {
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
        running.map(|left| now + ((left - 1) % step(left) + 1) as f64 / 1000.0)
    }

    fn set_alarm(&mut self, due: f64) {
        let now = self.clock.now;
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

    fn at(&self, server: &str) -> impl Iterator<Item = &Online> {
        let there = self.followed.values().filter(move |it| it.server == server);
        there.filter_map(Followed::online)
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

    /// A token shows the player as present, so it goes along only for the match on view, or to
    /// find out whether it still holds its seat.
    fn ask_to_follow(&mut self, id: Id, is_on_view: bool, now: f64) -> Option<Request> {
        if let Some(retry) = self.retry.as_mut().filter(|retry| retry.at <= now) {
            retry.at = f64::INFINITY;
            self.asked_as_present = None;
        }
        let seated = self.online().filter(|online| {
            let is_in_doubt = online.is_gone || online.state.free_seat == online.seat;
            online.seat.is_some() && (is_on_view || is_in_doubt)
        });
        let token = seated.and_then(|online| online.token.as_ref());
        if self.asked_as_present == Some(token.is_some()) {
            return None;
        }
        let token = token.cloned();
        self.asked_as_present = Some(token.is_some());
        self.version_when_asked = self.online().map(|online| online.state.version);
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
