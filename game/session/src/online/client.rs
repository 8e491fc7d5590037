//! What the screens and the session ask of online play.

use super::{Contact, Env, OnlineEvent, OnlineGoal, SocketEvent};
use super::{connection::Connection, conversation::Conversation, matches::FollowedMatches};
use crate::output::Output;
use bloom_content::{library::Library, site::server_address};
use bloom_matches::Match;
use bloom_matches::online::{Act, OnlineCopy, OnlineId, Request};
use std::collections::BTreeMap;

/// From this many milliseconds up, a clock shows no seconds.
pub(crate) const LONG_TIME: i64 = 3600 * 1000;
/// A timer may be a little early, and then nothing would be due yet. In seconds.
const ALARM_SLACK: f64 = 0.02;

#[derive(Debug, Default)]
pub(crate) struct OnlineClient {
    /// The server that the host has named, for new matches.
    own_server: Option<String>,
    /// One connection to each server, by its address.
    connections: BTreeMap<String, Connection>,
    sockets_opened: u32,
    matches: FollowedMatches,
    /// When the host has been asked to wake the session.
    alarm: Option<f64>,
    /// The second, or on a long clock the minute, that the running clock last showed.
    tick: Option<i64>,
}

impl OnlineClient {
    pub fn set_own_server(&mut self, address: &str) {
        self.own_server = server_address(address).ok();
    }

    /// The server that new matches are made on.
    pub fn home_server(&self, library: &Library) -> Option<String> {
        self.own_server.clone().or_else(|| library.server())
    }

    pub fn matches(&self) -> &FollowedMatches {
        &self.matches
    }

    /// Whether anything that a screen may show has changed since the last call.
    pub fn take_has_changed(&mut self) -> bool {
        self.matches.take_has_changed()
    }

    pub fn contact(&self, server: &str, id: Option<OnlineId>) -> Contact {
        let followed = id.and_then(|id| self.matches.get(id));
        let Some(connection) = self.connections.get(server) else {
            return Contact::Connecting;
        };
        match followed.and_then(|followed| followed.present) {
            Some(present) if !connection.is_slow() => Contact::Current(present),
            _ if connection.is_refused => Contact::Failing,
            _ if connection.is_lost() => Contact::Lost,
            _ if followed.is_some_and(|followed| followed.is_damaged) => Contact::Damaged,
            _ => Contact::Connecting,
        }
    }

    pub fn contact_with(&self, online: &OnlineCopy) -> Contact {
        self.contact(&online.server, Some(online.id()))
    }

    /// Asks for every match again, since the game may have missed something: it has been out of
    /// view or asleep, or its network has changed.
    pub fn resync(&mut self) {
        self.matches.mark_stale(None);
        self.connections.values_mut().for_each(Connection::hurry);
    }

    /// Follows a match that is about to be shown. An unfinished one with a seat becomes the latest.
    pub fn enter(&mut self, mut entered: Match, env: &mut Env) {
        let has_seat = entered.online().is_some_and(|it| it.token.is_some());
        if has_seat && (!entered.is_over() || entered.id.is_none()) {
            env.saves.save_played(&mut entered, env.date);
        }
        self.matches.observe(entered, env);
    }

    /// Saves the wish to take the free seat, which the next update sends.
    pub fn join(&mut self, id: OnlineId, invite: &str, env: &mut Env) {
        let spare = self.matches.get(id).and_then(|it| it.spare_token.clone());
        self.matches.amend(id, env, |online| {
            if online.token.is_none() && spare.is_some() {
                (online.token, online.invite) = (spare, Some(invite.to_owned()));
            }
        });
    }

    /// A move or a swap is saved, shown at once and sent whenever it can be. Anything else is sent now.
    pub fn act(&mut self, online: &OnlineCopy, act: Act, env: &mut Env) {
        let id = online.id();
        if matches!(act, Act::Move { .. } | Act::Swap) {
            // A move that was aimed at a board which another window has left behind is not made.
            self.matches.amend(id, env, |latest| {
                if latest.state.position == online.state.position && latest.unsent.is_none() {
                    latest.unsent = Some(act);
                }
            });
        } else if let Some(connection) = self.connections.get_mut(&online.server)
            && let Some(token) = online.token.clone()
        {
            connection.ask_once(Request::Act { id, token, act }, env);
        }
    }

    pub fn handle_socket(&mut self, event: SocketEvent, env: &mut Env) {
        let (SocketEvent::Opened(socket)
        | SocketEvent::Text(socket, _)
        | SocketEvent::Closed(socket)) = event
        else {
            return self.resync();
        };
        let mut connections = self.connections.iter_mut();
        if let Some((server, connection)) = connections.find(|(_, it)| it.socket() == Some(socket))
        {
            Conversation::new(server, connection, &mut self.matches, env).handle_socket(event);
        }
    }

    /// Brings the sockets and their requests into line with what the screens want. `is_covered` says
    /// that another screen hides the one with the goal. Out of view, only an unsent move is retried.
    pub fn update(
        &mut self,
        goal: Option<OnlineGoal>,
        is_covered: bool,
        is_in_view: bool,
        env: &mut Env,
    ) {
        if self.matches.set_goal(goal, is_covered) {
            self.connections.values_mut().for_each(Connection::hurry);
        }
        self.matches.follow_stored(env);
        for (id, server) in self.matches.drop_unwanted() {
            if let Some(connection) = self.connections.get_mut(&server) {
                connection.ask(Request::Leave { id }, env);
            }
        }
        let servers = self.matches.servers();
        let unwanted = self
            .connections
            .extract_if(.., |server, _| !servers.contains(server));
        unwanted.for_each(|(_, mut connection)| connection.close(env));
        let mut deadlines = Vec::new();
        for server in servers {
            let is_timed = is_in_view || self.matches.on(&server).any(OnlineCopy::is_sending);
            let connection = self.connections.entry(server.clone()).or_default();
            let mut conversation = Conversation::new(&server, connection, &mut self.matches, env);
            if is_timed {
                conversation.keep_connected(&mut self.sockets_opened);
            }
            conversation.send_due_requests();
            deadlines.extend(is_timed.then(|| conversation.next_deadline()));
        }
        if is_in_view {
            deadlines.extend(self.tick_clock(env));
        }
        if let Some(due) = deadlines.into_iter().reduce(f64::min) {
            self.set_alarm(due, env);
        }
    }

    /// Asks for a frame if the running clock has a new figure, and returns when the next is due.
    fn tick_clock(&mut self, env: &mut Env) -> Option<f64> {
        let open = self.matches.open_id().and_then(|id| self.matches.get(id));
        let left = open.and_then(|followed| followed.running_time(env.date));
        let step = |left| if left > LONG_TIME { 60_000 } else { 1000 };
        let tick = left.map(|left| (left - 1).div_euclid(step(left)));
        if std::mem::replace(&mut self.tick, tick) != tick {
            env.events.push(OnlineEvent::ClockTicked);
        }
        let running = left.filter(|&left| left > 0);
        running.map(|left| env.now + ((left - 1) % step(left) + 1) as f64 / 1000.0)
    }

    fn set_alarm(&mut self, due: f64, env: &mut Env) {
        let is_early_enough = |alarm: f64| alarm > env.now && alarm < due + ALARM_SLACK;
        if !self.alarm.is_some_and(is_early_enough) {
            self.alarm = Some(due);
            env.output(Output::WakeIn((due - env.now).max(0.0) + ALARM_SLACK));
        }
    }
}
