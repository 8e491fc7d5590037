//! Why a link can't be followed, for a player and for a program.

use crate::LaunchError;
use bloom_content::{Message, UnknownId, printable};
use bloom_rules::{BoardError, ReplayError};

/// The first seven hold the part of the link that is at fault.
#[derive(Debug)]
pub(crate) enum LinkFault {
    UnknownPart(String),
    Twice(String),
    TooLong(String),
    Seed(String),
    Side(String),
    Switch(String),
    Cells(String),
    HeadStart {
        cells: i32,
        most: i32,
        error: BoardError,
    },
    Record(Message),
    Unknown(UnknownId),
    Player(UnknownId),
    Move(ReplayError),
}

impl LinkFault {
    pub fn damaged() -> Self {
        Self::Record(Message::new("record-link-damaged"))
    }
}

impl From<LinkFault> for Message {
    fn from(fault: LinkFault) -> Self {
        let about = |id, part: String| Self::new(id).with("part", printable(&part));
        let unknown = |id, unknown: UnknownId| {
            Self::new(id)
                .with("id", printable(&unknown.id))
                .with("choices", printable(&unknown.choices.join(", ")))
                .with("kind", unknown.kind)
        };
        match fault {
            LinkFault::UnknownPart(part) => about("link-unknown-part", part),
            LinkFault::Twice(part) => about("link-part-twice", part),
            LinkFault::TooLong(part) => about("link-part-too-long", part),
            LinkFault::Seed(part) => about("link-bad-seed", part),
            LinkFault::Side(part) => about("link-bad-side", part),
            LinkFault::Switch(part) => about("link-bad-swap", part),
            LinkFault::Cells(part) => about("link-bad-head-start", part),
            LinkFault::HeadStart { cells, most, .. } => Self::new("record-bad-head-start")
                .with("value", cells.to_string())
                .with("most", most),
            LinkFault::Record(message) => message,
            LinkFault::Unknown(id) => unknown("link-unknown-design", id),
            LinkFault::Player(id) => unknown("link-unknown-player", id),
            LinkFault::Move(error) => Self::from(&error),
        }
    }
}

impl From<LinkFault> for LaunchError {
    fn from(fault: LinkFault) -> Self {
        let (part, cause) = match fault {
            LinkFault::UnknownPart(part) => (
                part,
                "a link takes board, amber, azure, friend, theme, seed, swap, head, resigned and moves, or a record",
            ),
            LinkFault::Twice(part) => (part, "it is given twice"),
            LinkFault::TooLong(part) => (part, "it is too long for an id"),
            LinkFault::Seed(part) => (
                part,
                "a seed is a whole number from 0 to 18446744073709551615",
            ),
            LinkFault::Side(part) => (part, "a side is amber or azure"),
            LinkFault::Switch(part) => (part, "swap is 1 or 0"),
            LinkFault::Cells(part) => (part, "a head start is an even number"),
            LinkFault::HeadStart { error, .. } => return Self::HeadStart(error),
            LinkFault::Record(message) => return Self::Record(message.to_string()),
            LinkFault::Unknown(id) => return Self::Unknown(id),
            LinkFault::Player(id) => return Self::Seat(id),
            LinkFault::Move(error) => return error.into(),
        };
        Self::Link { part, cause }
    }
}
