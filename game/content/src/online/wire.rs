//! What the game and a server say over a WebSocket, as JSON.

use super::{Act, Id, Seat, State, Terms};
use crate::{Problem, printable};
use serde::{Deserialize, Serialize};

/// Where a server's socket is, below its address.
pub const SOCKET_PATH: &str = "api/socket";
/// A server is never silent for longer.
pub const BEAT_SECONDS: u64 = 5;
/// The most matches that one socket follows.
pub const MOST_FOLLOWED: usize = 100;
/// How long an invite is.
pub const INVITE_LETTERS: usize = 32;

pub(crate) const LONGEST_ADDRESS: usize = 500;

/// A server's address in its one spelling, which ends in `/`, or what is wrong with it.
pub fn server_address(typed: &str) -> Result<String, &'static str> {
    let url = typed.trim().split(['?', '#']).next().unwrap_or_default();
    let url = url.trim_end_matches("index.html").trim_end_matches('/');
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let scheme = scheme.to_ascii_lowercase();
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._:[]".contains(letter);
    if scheme != "https" && scheme != "http" {
        Err("start it with https://")
    } else if host.is_empty() || !host.chars().all(is_plain) {
        Err("name its host in plain letters, with no user or password")
    } else if !path.chars().all(|letter| letter.is_ascii_graphic()) {
        Err("write a space or an accent in it as a browser does, such as %20")
    } else if url.len() > LONGEST_ADDRESS {
        Err("it is longer than 500 characters")
    } else {
        Ok(format!("{scheme}://{}{path}/", host.to_ascii_lowercase()))
    }
}

/// What the game asks. Each gets one [`Push::Done`] or [`Push::Refused`], in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Makes a match.
    Make(Terms),
    /// Asks for a match as it stands, and at each change.
    Follow {
        /// The match.
        id: Id,
        /// With a seat's token, that player counts as present.
        token: Option<String>,
    },
    /// Asks for no more.
    Leave {
        /// The match.
        id: Id,
    },
    /// Takes the free seat. The game stores the token first, so it can ask again after a lost reply.
    Join {
        /// The match.
        id: Id,
        /// The secret in the invitation.
        invite: String,
        /// The [`Reply::token`] that following the match has given.
        token: String,
    },
    /// Plays, or makes or answers an offer.
    Act {
        /// The match.
        id: Id,
        /// The seat's token.
        token: String,
        /// What to do.
        act: Act,
    },
}

/// What the server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Push {
    /// It is still there.
    Beat,
    /// A followed match has changed, or one of its players has come or gone.
    Changed(Snapshot),
    /// The oldest open request is carried out, and stored.
    Done(Reply),
    /// It is not.
    Refused(Refusal),
}

/// A match at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The whole state.
    pub state: State,
    /// The server's time.
    pub now: i64,
    /// Whether each seat's player has the match open.
    pub present: [bool; 2],
}

/// What a request gives back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// The match, after the request.
    pub snapshot: Option<Snapshot>,
    /// The seat that making or joining has given.
    pub seat: Option<Seat>,
    /// The maker's token, or a fresh one to join with.
    pub token: Option<String>,
    /// The secret that gives the other seat, for the maker.
    pub invite: Option<String>,
}

/// The kind of a refusal, as its status in HTTP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status(pub u16);

impl Status {
    /// The token or the invite is wrong.
    pub const FORBIDDEN: Self = Self(403);
    /// There is no such match, or no longer.
    pub const NOT_FOUND: Self = Self(404);
    /// The match doesn't stand so.
    pub const CONFLICT: Self = Self(409);
    /// The cell, the board or the clock makes no sense.
    pub const INVALID: Self = Self(422);
    /// A limit is reached.
    pub const TOO_MANY: Self = Self(429);
    /// The server can't read what it has stored of this match.
    pub const DAMAGED: Self = Self(500);
    /// The server can't just now.
    pub const UNAVAILABLE: Self = Self(503);
}

/// Why a request is not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// Its kind.
    pub status: Status,
    /// The cause, in English, for a script or a log.
    pub message: String,
}

impl Refusal {
    /// The cause may quote what was sent, so it is made safe to print.
    pub fn new(status: Status, cause: impl ToString) -> Self {
        let message = printable(&cause.to_string());
        Self { status, message }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::new(Status::INVALID, problem)
    }
}
