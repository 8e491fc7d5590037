//! Who plays each side, and where.

use bloom_content::text;
use bloom_rules::Side;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, ops::Index};

/// What a record, a link or a command line calls [`PlayerKind::Human`].
pub const HUMAN: &str = "human";

/// The side that a record or a link names, in lower case.
pub(crate) fn side_named(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.to_string() == name)
}

/// Who plays a side, as a record says it: a person, or one of the computer's tiers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerKind {
    Human,
    /// The computer, as the tier with this id.
    Tier(String),
}

impl From<&str> for PlayerKind {
    /// `human`, or else a tier's id, in any case.
    fn from(name: &str) -> Self {
        match text::id(name) {
            id if id == HUMAN => Self::Human,
            id => Self::Tier(id),
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Human => HUMAN,
            Self::Tier(id) => id,
        })
    }
}

impl Serialize for PlayerKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for PlayerKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from(&*String::deserialize(deserializer)?))
    }
}

/// Who plays a side, and where they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Participant {
    /// A person at this device.
    Local,
    /// A person elsewhere, whose moves arrive in links.
    Friend,
    /// The computer, as the tier with this id.
    Computer(String),
    /// A person elsewhere, whose moves come from a server.
    Online,
}

/// A match's two participants, by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats([Participant; 2]);

impl Seats {
    /// The seats for a record's players. Of two people, the one on the `friend` side plays by link.
    pub fn new(recorded: [PlayerKind; 2], friend: Option<Side>) -> Self {
        let friend = friend.filter(|_| recorded == [PlayerKind::Human, PlayerKind::Human]);
        Self(Side::BOTH.map(|side| match &recorded[side.index()] {
            PlayerKind::Tier(id) => Participant::Computer(id.clone()),
            PlayerKind::Human if friend == Some(side) => Participant::Friend,
            PlayerKind::Human => Participant::Local,
        }))
    }

    /// The seats of a match on a server, with the side that is played here, if one is.
    pub(super) fn online(own: Option<Side>) -> Self {
        Self(Side::BOTH.map(|side| match own == Some(side) {
            true => Participant::Local,
            false => Participant::Online,
        }))
    }

    /// The seats as a record has them.
    pub fn recorded(&self) -> [PlayerKind; 2] {
        self.0.clone().map(|participant| match participant {
            Participant::Computer(id) => PlayerKind::Tier(id),
            Participant::Local | Participant::Friend | Participant::Online => PlayerKind::Human,
        })
    }

    /// The side of the only person at this device, if there is just one.
    pub fn own_side(&self) -> Option<Side> {
        let is_local = |side| self[side] == Participant::Local;
        Side::BOTH
            .into_iter()
            .find(|&side| is_local(side) && !is_local(side.other()))
    }

    /// The id of the tier that the only person at this device plays against.
    pub fn computer_opponent(&self) -> Option<&str> {
        match &self[self.own_side()?.other()] {
            Participant::Computer(id) => Some(id),
            _ => None,
        }
    }

    /// The side that a friend plays by link.
    pub fn friend(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self[side] == Participant::Friend)
    }

    /// Whether nobody at this device plays.
    pub fn are_watched(&self) -> bool {
        !self.0.contains(&Participant::Local)
    }

    /// The seats with each participant on the other's side.
    #[must_use]
    pub fn swapped(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub(super) fn swapped_if(self, is_swapped: bool) -> Self {
        if is_swapped { self.swapped() } else { self }
    }
}

impl Index<Side> for Seats {
    type Output = Participant;

    fn index(&self, side: Side) -> &Participant {
        &self.0[side.index()]
    }
}
