//! The day's puzzle.

use crate::puzzle::{Puzzle, PuzzleSet};
use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;
/// 1 January 1970 was a Thursday.
const DAYS_SINCE_MONDAY: i64 = 3;

/// A day of the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    /// Days since 1970.
    number: i32,
    /// The seconds by which the player's time zone was ahead of UTC.
    utc_offset: i32,
}

impl Day {
    /// The day at a time, in a time zone that is `utc_offset` seconds ahead of UTC.
    pub fn at(unix_millis: i64, utc_offset: i32) -> Self {
        let local = unix_millis.div_euclid(1000) + i64::from(utc_offset);
        let number = local.div_euclid(SECONDS_PER_DAY);
        Self {
            number: number.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
            utc_offset,
        }
    }

    /// Days since 1970.
    pub fn number(self) -> i32 {
        self.number
    }

    /// The day's puzzle, which no user's file changes. The daily set is sorted easiest first, and
    /// each weekday draws on its own seventh of it, so a week gets harder from Monday to Sunday.
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        let mut sets = PuzzleSet::shipped().iter();
        let puzzles = &sets.find(|set| set.id == PuzzleSet::DAILY)?.value.puzzles;
        let days = i64::from(self.number) + DAYS_SINCE_MONDAY;
        let weeks = puzzles.len() as i64 / 7;
        let week = days.div_euclid(7).checked_rem_euclid(weeks)?;
        puzzles.get((days.rem_euclid(7) * weeks + week) as usize)
    }

    /// Whether no day was missed since `earlier`, which is `solves` solves back. Travelling east by
    /// half a day or more may skip a date, and setting the clock back misses none.
    pub fn follows(self, earlier: Day, solves: usize) -> bool {
        let eastward = (i64::from(self.utc_offset) - i64::from(earlier.utc_offset)).max(0);
        let skipped = (eastward + SECONDS_PER_DAY / 2) / SECONDS_PER_DAY;
        i64::from(self.number) - i64::from(earlier.number) <= solves as i64 + skipped
    }
}
