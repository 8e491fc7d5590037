//! The time that the players have, and how the referee keeps it.

use super::{End, Seat, State};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const SECONDS: RangeInclusive<u32> = 1..=14 * 24 * 3600;
const LARGEST_INCREMENT: u32 = 600;
/// Nobody can lose on time before both have shown that they are there, by taking a turn.
const UNTIMED_TURNS: usize = 2;
/// Giving an increment back leaves at least this many milliseconds.
const LEAST_AFTER_TAKEBACK: i64 = 1000;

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
    /// Whether each new position puts the clocks back to their start instead.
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

    fn gain(self) -> i64 {
        i64::from(self.increment) * 1000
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
            let owed = &mut self.increments_owed[seat.index()];
            times[seat.index()] = match has_moved {
                true if *owed > 0 => {
                    *owed -= 1;
                    left
                }
                true => left.saturating_add(clock.gain()),
                false => left,
            };
        }
        self.deadline = None;
    }

    /// Takes back the increment that the last turn has earned. A player who has spent it owes it
    /// instead, so that a takeback never ends a match on time.
    pub(super) fn return_increment(&mut self) -> Option<()> {
        let last = self.turns().checked_sub(1);
        let seat = last.filter(|&turn| turn >= UNTIMED_TURNS)? % 2;
        let gain = Some(self.clock?.gain()).filter(|&gain| gain > 0)?;
        let left = &mut self.time_left.as_mut()?[seat];
        match left.saturating_sub(gain) {
            rest @ LEAST_AFTER_TAKEBACK.. => *left = rest,
            _ => self.increments_owed[seat] = self.increments_owed[seat].saturating_add(1),
        }
        Some(())
    }

    /// Starts the clock of the player to move, in a position that is new.
    pub(super) fn start_clock(&mut self, now: i64) {
        if let Some(clock) = self.clock.filter(|clock| clock.per_move) {
            self.time_left = Some([clock.start(); 2]);
        }
        let running = self.turn.filter(|_| self.turns() >= UNTIMED_TURNS);
        let left = running.and_then(|seat| Some(self.time_left?[seat.index()]));
        self.deadline = left.map(|left| now.saturating_add(left));
    }
}
