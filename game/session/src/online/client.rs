//! What the screens and the session ask of online play.

use super::identity::{Identity, Wants};
use super::linking::{LinkStatus, Linking};
use super::{Contact, Env, OnlineEvent, OnlineGoal, PlayerGoal, PushGoal, SocketEvent};
use super::{connection::Connection, conversation::Conversation, matches::FollowedMatches};
use crate::{output::Output, saves::Saves};
use bloom_content::shipped;
use bloom_content::{library::Library, site::server_address};
use bloom_matches::online::{Act, OnlineCopy, OnlineId, Request, Roster};
use bloom_matches::{Match, PlayerName};
use std::collections::{BTreeMap, BTreeSet};

/// From this many milliseconds up, a clock shows no seconds.
pub(crate) const LONG_TIME: i64 = 3600 * 1000;
/// A timer may be a little early, and then nothing would be due yet. In seconds.
const ALARM_SLACK: f64 = 0.02;

/// What the rest of the session wants of the client just now.
pub(crate) struct OnlineView {
    pub goal: Option<OnlineGoal>,
    pub player_goal: Option<PlayerGoal>,
    /// Whether another screen hides the one with the goal.
    pub is_covered: bool,
    pub is_in_view: bool,
    pub push: Option<PushGoal>,
}

impl OnlineView {
    fn wants_of(&self, server: &str) -> Wants<'_> {
        let push = self.push.as_ref().filter(|it| it.server == server);
        push.map_or_else(Wants::default, |push| Wants {
            key: push.is_on,
            subscription: match push.is_on {
                true => push.subscription.as_ref().map(Some),
                false => Some(None),
            },
        })
    }
}

#[derive(Debug, Default)]
pub(crate) struct OnlineClient {
    /// The server that the host has named, for new matches.
    own_server: Option<String>,
    /// One connection to each server, by its address.
    connections: BTreeMap<String, Connection>,
    /// The player at each server that has been called in this run, by its address.
    identities: BTreeMap<String, Identity>,
    player_goal: Option<PlayerGoal>,
    sockets_opened: u32,
    matches: FollowedMatches,
    /// When the host has been asked to wake the session.
    alarm: Option<f64>,
    /// The second, or on a long clock or in a list the minute, that the running clock last showed.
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

    /// The server that has served the page, or that the command line names.
    pub fn own_server(&self) -> Option<&str> {
        self.own_server.as_deref()
    }

    /// What a server has last said of the player.
    pub fn roster(&self, server: &str) -> Option<&Roster> {
        self.identities.get(server)?.roster()
    }

    /// Whether a server has turned the player's key down.
    pub fn is_key_refused(&self, server: &str) -> bool {
        self.identities.get(server).is_some_and(|it| it.is_refused)
    }

    /// Has every server asked for the player's matches again.
    pub fn refresh_rosters(&mut self) {
        self.identities.values_mut().for_each(Identity::mark_stale);
    }

    /// Shuts the player's other devices out, as soon as the server can be reached.
    pub fn unlink_others(&mut self, server: &str) {
        self.identities
            .entry(server.into())
            .or_default()
            .unlink_others();
    }

    pub fn is_unlinking(&self, server: &str, saves: &Saves) -> bool {
        self.identities
            .get(server)
            .is_some_and(|it| it.is_unlinking(server, saves))
    }

    /// How far the link that the screen in front wants has come.
    pub fn link_status(&self, goal: &PlayerGoal, date: i64) -> LinkStatus<'_> {
        let linking = self
            .identities
            .get(&goal.server)
            .and_then(|it| it.linking.as_ref());
        let linking = linking.filter(|it| Some(&it.goal) == goal.link.as_ref());
        linking.map_or(LinkStatus::Working, |it| it.status(date))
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
        self.refresh_rosters();
        self.connections.values_mut().for_each(Connection::hurry);
    }

    /// Follows a match that is about to be shown. An unfinished one with a seat becomes the latest,
    /// and a seat that has no name gets the player's.
    pub fn enter(&mut self, mut entered: Match, name: &PlayerName, env: &mut Env) {
        let has_seat = entered.online().is_some_and(|it| it.token.is_some());
        if has_seat && (!entered.is_over() || entered.id.is_none()) {
            env.saves.save_played(&mut entered, env.date);
        }
        let unnamed = entered
            .online()
            .filter(|it| it.lacks_name() && !name.is_empty());
        let unnamed = unnamed.map(OnlineCopy::id);
        self.matches.observe(entered, env);
        if let Some(id) = unnamed {
            self.matches
                .amend(id, env, |online| online.unsent_name = Some(name.clone()));
        }
    }

    /// Saves the wish to take the free seat, which the next update sends. It asks with the player's
    /// key where there is one, so that the server can give a maker their own seat instead.
    pub fn join(&mut self, guest: &OnlineCopy, invite: &str, name: &PlayerName, env: &mut Env) {
        let spare = self
            .matches
            .get(guest.id())
            .and_then(|it| it.spare_token.clone());
        let token = env
            .saves
            .keyring()
            .key(&guest.server)
            .map(String::from)
            .or(spare);
        self.matches.amend(guest.id(), env, |online| {
            if online.token.is_none() && token.is_some() {
                (online.token, online.invite) = (token, Some(invite.to_owned()));
                online.unsent_name = (!name.is_empty()).then(|| name.clone());
            }
        });
    }

    /// Gives the player's seats a name, as soon as their servers can be reached. A finished match
    /// keeps the name for its rematch.
    pub fn rename(&mut self, name: &PlayerName, env: &mut Env) {
        for id in Vec::from_iter(self.matches.seated().map(OnlineCopy::id)) {
            self.matches
                .amend(id, env, |online| online.unsent_name = Some(name.clone()));
        }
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
            let identity = self.identities.entry(server.clone()).or_default();
            Conversation::new(server, connection, identity, &mut self.matches, env)
                .handle_socket(event);
        }
    }

    /// Brings the sockets and their requests into line with what the screens want. Out of view, a
    /// lost connection is tried again only for a match that is still being played.
    pub fn update(&mut self, view: &OnlineView, env: &mut Env) {
        let is_new_goal =
            self.matches
                .set_goal(view.goal.clone(), view.is_covered, view.is_in_view);
        if self.set_player_goal(view.player_goal.clone()) || is_new_goal {
            self.connections.values_mut().for_each(Connection::hurry);
        }
        // A match that is opened by its link may be one of the player's own.
        let open = self.matches.open_id().filter(|_| is_new_goal);
        if open.is_some_and(|id| {
            self.matches
                .seen(id)
                .and_then(Match::online)
                .is_none_or(|it| it.token.is_none())
        }) {
            self.refresh_rosters();
        }
        self.matches.follow_stored(env);
        for (id, server) in self.matches.drop_unwanted() {
            if let Some(connection) = self.connections.get_mut(&server) {
                connection.ask(Request::Leave { id }, env);
            }
        }
        let mut deadlines = Vec::new();
        for server in self.wanted_servers(view, env) {
            let is_in_play = self.matches.in_play().any(|it| it.server == server);
            // A browser holds a socket's events back until it has all of the game's data.
            let is_timed = (view.is_in_view || is_in_play) && shipped::is_complete();
            let connection = self.connections.entry(server.clone()).or_default();
            let identity = self.identities.entry(server.clone()).or_default();
            let mut conversation =
                Conversation::new(&server, connection, identity, &mut self.matches, env);
            if is_timed {
                conversation.keep_connected(&mut self.sockets_opened);
            }
            conversation.send_due_requests(view.wants_of(&server));
            deadlines.extend(is_timed.then(|| conversation.next_deadline()));
        }
        let after = |now: f64, milliseconds: i64| now + milliseconds as f64 / 1000.0;
        deadlines.extend(
            self.matches
                .check_low_time(env)
                .map(|wait| after(env.now, wait)),
        );
        if view.is_in_view {
            deadlines.extend(self.tick_clock(env).map(|wait| after(env.now, wait)));
            let rosters = self.identities.values().map(Identity::due);
            deadlines.extend(rosters.filter(|&due| due > env.now && due.is_finite()));
        }
        if let Some(due) = deadlines.into_iter().reduce(f64::min) {
            self.set_alarm(due, env);
        }
    }

    /// Returns whether the goal is another than before.
    fn set_player_goal(&mut self, goal: Option<PlayerGoal>) -> bool {
        if goal == self.player_goal {
            return false;
        }
        self.identities
            .values_mut()
            .for_each(|it| it.linking = None);
        if let Some(PlayerGoal { server, link }) = &goal {
            let identity = self.identities.entry(server.clone()).or_default();
            identity.linking = link.clone().map(Linking::new);
            identity.mark_stale();
        }
        self.player_goal = goal;
        true
    }

    /// The servers that there is something to say to or hear from. It closes the sockets to the others.
    fn wanted_servers(&mut self, view: &OnlineView, env: &mut Env) -> BTreeSet<String> {
        let mut servers = self.matches.servers();
        let linking = self.player_goal.as_ref().filter(|it| it.link.is_some());
        servers.extend(linking.map(|it| it.server.clone()));
        let keyring = env.saves.keyring();
        let notifier = view
            .push
            .as_ref()
            .filter(|it| it.is_on)
            .map(|it| &it.server);
        for server in keyring.servers.keys().chain(notifier) {
            let identity = self.identities.entry(server.into()).or_default();
            identity.follow_key(keyring.key(server));
            let connection = self.connections.get(server);
            let is_attended = self
                .player_goal
                .as_ref()
                .is_some_and(|it| it.server == *server);
            if connection.is_some_and(Connection::is_lost)
                && !servers.contains(server)
                && !is_attended
            {
                identity.put_off(env.now);
            } else if is_attended
                || connection.is_some_and(Connection::is_waiting)
                || identity.has_business(view.wants_of(server), env.now)
            {
                servers.insert(server.into());
            }
        }
        let unwanted = self
            .connections
            .extract_if(.., |server, _| !servers.contains(server));
        unwanted.for_each(|(_, mut connection)| connection.close(env));
        servers
    }

    /// Asks for a frame if a running clock has a new figure, and returns the milliseconds to the next.
    fn tick_clock(&mut self, env: &mut Env) -> Option<i64> {
        const MINUTE: i64 = 60_000;
        let running = |id| self.matches.get(id)?.running_time(env.date);
        let (left, step) = match self.matches.open_id() {
            Some(id) => {
                running(id).map(|left| (left, if left > LONG_TIME { MINUTE } else { 1000 }))
            }
            None => self
                .matches
                .in_play()
                .filter_map(|it| running(it.id()))
                .min()
                .map(|left| (left, MINUTE)),
        }
        .unzip();
        let tick = left
            .zip(step)
            .map(|(left, step)| (left - 1).div_euclid(step));
        if std::mem::replace(&mut self.tick, tick) != tick {
            env.events.push(OnlineEvent::ClockTicked);
        }
        Some((left.filter(|&left| left > 0)? - 1) % step? + 1)
    }

    fn set_alarm(&mut self, due: f64, env: &mut Env) {
        let is_early_enough = |alarm: f64| alarm > env.now && alarm < due + ALARM_SLACK;
        if !self.alarm.is_some_and(is_early_enough) {
            self.alarm = Some(due);
            env.output(Output::WakeIn((due - env.now).max(0.0) + ALARM_SLACK));
        }
    }
}
