//! Online play: the sockets to servers, and the matches that are followed over them.
//!
//! A host only carries text and wakes the session when asked. What to follow is worked out afresh
//! from the store and the open screens, so a reconnection needs no steps of its own.

mod connection;
mod following;
mod hearing;
mod news;
mod playing;
mod refusals;

pub(crate) use following::LONG_TIME;
pub(crate) use news::about_offer;

use crate::link::Visit;
use bloom_content::{
    Match, Message,
    online::{Id, Online, Terms},
};
use connection::Connection;
use std::collections::BTreeMap;

/// What a host is to do with a WebSocket. Each has a number that is never used again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// Open one to this `ws:` or `wss:` URL.
    Open(u32, String),
    /// Send this text over it.
    Send(u32, String),
    /// Close it.
    Close(u32),
}

/// What a host tells of its WebSockets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketNews {
    /// This one is open.
    Opened(u32),
    /// This text has come over it.
    Text(u32, String),
    /// It has closed, or couldn't be opened.
    Closed(u32),
    /// The device has gained or lost its network.
    NetworkChanged,
}

/// What an open screen wants of a server.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    Make { server: String, terms: Terms },
    Visit(Visit),
}

impl Errand {
    pub fn server(&self) -> &str {
        match self {
            Self::Make { server, .. } => server,
            Self::Visit(visit) => &visit.server,
        }
    }

    pub fn match_id(&self) -> Option<Id> {
        match self {
            Self::Make { .. } => None,
            Self::Visit(visit) => Some(visit.id),
        }
    }
}

/// How far what is known of a match can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    /// It is as the server has it, with these seats' players present.
    Current([bool; 2]),
    Connecting,
    Lost,
    /// The server answers, but can't use its database.
    Failing,
    /// The server can't read this match.
    Damaged,
}

#[derive(Debug, Default)]
pub(crate) struct Network {
    /// The server that the host has named, for new matches.
    pub own_server: Option<String>,
    /// Whether the stored matches have been looked through since they last changed.
    pub knows_store: bool,
    /// Whether something has happened that a screen may show.
    pub has_news: bool,
    /// What has come of an errand for a match that wasn't known yet.
    pub found: Option<Result<Match, Message>>,
    /// Whether a screen such as the help hides the match that is open.
    pub is_covered: bool,
    errand: Option<Errand>,
    connections: BTreeMap<String, Connection>,
    followed: BTreeMap<Id, Followed>,
    sockets_opened: u32,
    /// When the host has been asked to wake the session.
    alarm: Option<f64>,
    /// The second that the running clock last showed.
    tick: Option<i64>,
}

#[derive(Debug)]
struct Followed {
    server: String,
    /// As this window last saw it. A watched match is kept nowhere else.
    seen: Option<Match>,
    /// Whether it is followed even while no screen shows it.
    is_kept: bool,
    /// Whether the server has been told that the player is present, once it has been asked at all.
    asked_as_present: Option<bool>,
    /// Who is present, once the server has answered.
    present: Option<[bool; 2]>,
    /// The version that was known when it was last asked for.
    version_when_asked: Option<u64>,
    /// When to ask again for a match that the server lacks or can't read.
    retry: Option<Retry>,
    is_damaged: bool,
    spare_token: Option<String>,
    /// How many milliseconds the server's clock is ahead of the host's.
    clock_ahead: i64,
}

/// In the session's seconds.
#[derive(Clone, Copy, Debug)]
struct Retry {
    at: f64,
    pause: f64,
}

impl Followed {
    fn new(server: &str) -> Self {
        Self {
            server: server.to_owned(),
            seen: None,
            is_kept: false,
            asked_as_present: None,
            present: None,
            version_when_asked: None,
            retry: None,
            is_damaged: false,
            spare_token: None,
            clock_ahead: 0,
        }
    }

    /// It is to be asked for again, and not trusted until then.
    fn doubt(&mut self) {
        self.asked_as_present = None;
        self.present = None;
        self.retry = None;
    }
}

impl Network {
    pub fn contact(&self, server: &str, id: Option<Id>) -> Contact {
        let followed = id.and_then(|id| self.followed.get(&id));
        let Some(connection) = self.connections.get(server) else {
            return Contact::Connecting;
        };
        match followed.and_then(|followed| followed.present) {
            Some(present) if !connection.is_slow => Contact::Current(present),
            _ if connection.is_refused => Contact::Failing,
            _ if connection.is_lost() => Contact::Lost,
            _ if followed.is_some_and(|followed| followed.is_damaged) => Contact::Damaged,
            _ => Contact::Connecting,
        }
    }

    /// Whether any match that is followed waits for the player.
    pub fn awaits_player(&self) -> bool {
        let mut seen = self
            .followed
            .values()
            .filter_map(|each| each.seen.as_ref()?.online());
        seen.any(|online| online.awaits_player())
    }

    /// The game may have missed something: it has been out of view, or its network has changed.
    pub fn doubt_all(&mut self) {
        self.followed.values_mut().for_each(Followed::doubt);
        self.connections.values_mut().for_each(Connection::hurry);
        self.has_news |= !self.followed.is_empty();
    }

    /// The match whose screen is in front.
    pub fn in_front(&self) -> Option<&Online> {
        let visit = self.visit().filter(|_| !self.is_covered)?;
        self.followed.get(&visit.id)?.online()
    }

    fn visit(&self) -> Option<&Visit> {
        match &self.errand {
            Some(Errand::Visit(visit)) => Some(visit),
            _ => None,
        }
    }

    fn is_on_view(&self, id: Id) -> bool {
        self.visit().is_some_and(|visit| visit.id == id)
    }

    fn is_in_front(&self, id: Id) -> bool {
        self.is_on_view(id) && !self.is_covered
    }

    fn doubt_server(&mut self, server: &str) {
        let there = self
            .followed
            .values_mut()
            .filter(|each| each.server == server);
        there.for_each(Followed::doubt);
        self.has_news = true;
    }
}
