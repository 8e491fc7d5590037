//! Online play: the sockets to servers, and the matches that are followed over them.
//!
//! A host only carries text and wakes the session when asked. What to follow is worked out afresh
//! from the store and the open screens, so a reconnection needs no steps of its own.

mod connection;
mod following;
mod hearing;
mod news;
mod playing;

pub(crate) use following::LONG_TIME;
pub(crate) use news::about_offer;

use crate::link::Visit;
use bloom_content::{
    Match, Message,
    online::{Id, Terms},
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
}

/// How far what is known of a match can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    /// It is as the server has it, with these seats' players present.
    Current([bool; 2]),
    Connecting,
    Lost,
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
    spare_token: Option<String>,
    /// How many milliseconds the server's clock is ahead of the host's.
    clock_ahead: i64,
}

impl Followed {
    fn new(server: &str) -> Self {
        Self {
            server: server.to_owned(),
            seen: None,
            is_kept: false,
            asked_as_present: None,
            present: None,
            spare_token: None,
            clock_ahead: 0,
        }
    }

    /// It is to be asked for again, and not trusted until then.
    fn doubt(&mut self) {
        self.asked_as_present = None;
        self.present = None;
    }
}

impl Network {
    pub fn contact(&self, server: &str, id: Option<Id>) -> Contact {
        let present = id.and_then(|id| self.followed.get(&id)?.present);
        let has_failed = self
            .connections
            .get(server)
            .is_some_and(Connection::is_lost);
        match present {
            Some(present) => Contact::Current(present),
            None if has_failed => Contact::Lost,
            None => Contact::Connecting,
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
