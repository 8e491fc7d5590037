//! The time that the players have, and how the referee keeps it.

use super::{End, Seat, State};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const SECONDS: RangeInclusive<u32> = 1..=14 * 24 * 3600;
const LARGEST_INCREMENT: u32 = 600;

/// A time control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Clock {
    /// What each player starts with.
    pub seconds: u32,
    /// The seconds that each move adds.
    #[serde(default)]
    pub increment: u32,
    /// Whether each move puts the clock back to its start instead.
    #[serde(default)]
    pub per_move: bool,
}

impl Clock {
    pub(crate) fn check(self) -> Result<(), &'static str> {
        if !SECONDS.contains(&self.seconds) {
            Err("`seconds` is from 1 to 1209600, which is 14 days")
        } else if self.increment > LARGEST_INCREMENT {
            Err("`increment` is at most 600")
        } else if self.per_move && self.increment > 0 {
            Err("a clock with `per_move` has no `increment`")
        } else {
            Ok(())
        }
    }

    pub(super) fn start(self) -> i64 {
        i64::from(self.seconds) * 1000
    }
}

impl State {
    /// A seat's milliseconds at the server's time `now`, in a match with a clock.
    pub fn time_left_at(&self, seat: Seat, now: i64) -> Option<i64> {
        let before = self.time_left?[seat.index()];
        Some(match self.deadline {
            Some(deadline) if self.turn == Some(seat) => {
                deadline.saturating_sub(now).min(before).max(0)
            }
            _ => before,
        })
    }

    /// Ends the match if the time of the player to move has run out. Returns whether it did.
    pub fn check_clock(&mut self, now: i64) -> bool {
        let Some(loser) = self.turn.filter(|_| self.is_out_of_time(now)) else {
            return false;
        };
        self.end(End::Clock, Some(loser.other()), now);
        self.note_change(now);
        true
    }

    pub(super) fn is_out_of_time(&self, now: i64) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Charges the player to move for their time. `has_moved` earns them the increment.
    pub(super) fn stop_clock(&mut self, now: i64, has_moved: bool) {
        let left = self.turn.and_then(|seat| self.time_left_at(seat, now));
        if let (Some(_), Some(seat), Some(left), Some(clock), Some(times)) = (
            self.deadline,
            self.turn,
            left,
            self.clock,
            &mut self.time_left,
        ) {
            times[seat.index()] = match has_moved {
                true if clock.per_move => clock.start(),
                true => left.saturating_add(i64::from(clock.increment) * 1000),
                false => left,
            };
        }
        self.deadline = None;
    }

    /// Nobody can lose on time before both have shown that they are there, by taking a turn.
    pub(super) fn start_clock(&mut self, now: i64) {
        let running = self.turn.filter(|_| self.turns() >= 2);
        let left = running.and_then(|seat| Some(self.time_left?[seat.index()]));
        self.deadline = left.map(|left| now.saturating_add(left));
    }
}
