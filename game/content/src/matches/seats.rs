//! Who plays each side, and where.

use crate::Seat;
use bloom_rules::Side;
use std::ops::Index;

/// Who plays a side. A record's [`Seat`] says less: it doesn't know where a person is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// A record's seats. Between two people, the one on the `friend` side is elsewhere.
    pub fn new(recorded: [Seat; 2], friend: Option<Side>) -> Self {
        let friend = friend.filter(|_| recorded == [Seat::Human, Seat::Human]);
        Self(Side::BOTH.map(|side| match &recorded[side.index()] {
            Seat::Tier(id) => Participant::Computer(id.clone()),
            Seat::Human if friend == Some(side) => Participant::Friend,
            Seat::Human => Participant::Local,
        }))
    }

    /// Those of a match on a server, with the side that is played here, if one is.
    pub(super) fn online(own: Option<Side>) -> Self {
        Self(Side::BOTH.map(|side| match own == Some(side) {
            true => Participant::Local,
            false => Participant::Online,
        }))
    }

    /// As a record has them.
    pub fn recorded(&self) -> [Seat; 2] {
        self.0.clone().map(|participant| match participant {
            Participant::Computer(id) => Seat::Tier(id),
            Participant::Local | Participant::Friend | Participant::Online => Seat::Human,
        })
    }

    /// The side of the only person at this device, if there is just one.
    pub fn own_side(&self) -> Option<Side> {
        let is_local = |side| self[side] == Participant::Local;
        Side::BOTH
            .into_iter()
            .find(|&side| is_local(side) && !is_local(side.other()))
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

    /// Each on the other's side.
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
