//! The day's puzzle, and the streak of days on which it was solved.

use crate::{Puzzle, PuzzleSet};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, iter::from_fn};

const SECONDS_A_DAY: i64 = 24 * 60 * 60;
/// 1 January 1970 was a Thursday.
const DAYS_SINCE_MONDAY: i64 = 3;
/// A streak outlasts a wrong clock for fewer solves than this.
const SOLVES_LOOKED_BACK: usize = 8;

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
    /// The day of a moment, in a place that is `utc_offset` seconds ahead of UTC.
    pub fn at(unix_millis: i64, utc_offset: i32) -> Self {
        let local = unix_millis.div_euclid(1000) + i64::from(utc_offset);
        let number = local.div_euclid(SECONDS_A_DAY);
        Self {
            number: number.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
            utc_offset,
        }
    }

    /// Days since 1970.
    pub fn number(self) -> i32 {
        self.number
    }

    /// Its puzzle, which no user's file changes. The set lies easiest first, and each weekday
    /// draws on its own seventh of it, so that a week climbs from Monday to Sunday.
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        let mut sets = PuzzleSet::shipped().iter();
        let puzzles = &sets.find(|set| set.id == PuzzleSet::DAILY)?.value.puzzles;
        let days = i64::from(self.number) + DAYS_SINCE_MONDAY;
        let weeks = puzzles.len() as i64 / 7;
        let week = days.div_euclid(7).checked_rem_euclid(weeks)?;
        puzzles.get((days.rem_euclid(7) * weeks + week) as usize)
    }

    /// Whether no day was missed since `earlier`, which lies this many solves back. A journey
    /// east that takes half a day off the clock may skip a date, as summer time's hour can't. A
    /// clock that is put back misses none.
    fn follows(self, earlier: Day, solves: usize) -> bool {
        let eastward = (i64::from(self.utc_offset) - i64::from(earlier.utc_offset)).max(0);
        let skipped = (eastward + SECONDS_A_DAY / 2) / SECONDS_A_DAY;
        i64::from(self.number) - i64::from(earlier.number) <= solves as i64 + skipped
    }
}

/// The days of two devices, each once. Neither list is sorted, because its order tells of a wrong clock.
pub(super) fn merged(own: &[Day], others: &[Day]) -> Vec<Day> {
    let mut known: BTreeSet<_> = own.iter().map(|day| day.number).collect();
    let new = others.iter().filter(|day| known.insert(day.number));
    let (mut new, mut days) = (new.copied().peekable(), Vec::new());
    for &day in own {
        days.extend(from_fn(|| new.next_if(|other| other.number < day.number)));
        days.push(day);
    }
    days.extend(new);
    days
}

/// The streak that is alive `today`, given the days solved in the order of their solving.
pub(super) fn streak(solved: &[Day], today: Day) -> usize {
    // For each solve so far, where its streak began.
    let mut starts: Vec<usize> = Vec::with_capacity(solved.len());
    let start_of = |day: Day, is_new: bool, starts: &[usize]| {
        let next = starts.len();
        let recent = next.saturating_sub(SOLVES_LOOKED_BACK)..next;
        let solves_since = |index| next - index - usize::from(!is_new);
        let followed = recent.filter(|&index| day.follows(solved[index], solves_since(index)));
        followed.map(|index| starts[index]).min().unwrap_or(next)
    };
    for &day in solved {
        starts.push(start_of(day, true, &starts));
    }
    let is_unsolved = solved.iter().all(|day| day.number != today.number);
    solved.len() - start_of(today, is_unsolved, &starts)
}
