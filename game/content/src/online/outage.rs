//! Times in which no move could be made, and for which nobody is charged.

use super::State;

/// After an outage, the games get this many milliseconds to connect again.
const RECONNECTING: i64 = 3000;

/// A span of the server's time in which every clock stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    /// When a move could last be stored.
    pub began_at: i64,
    /// When the clocks run again.
    pub resumed_at: i64,
}

impl Outage {
    /// The outage of a server that could store a move at these two times, and at none between.
    pub fn between(last_served_at: i64, back_at: i64) -> Self {
        Self {
            began_at: last_served_at,
            resumed_at: back_at.saturating_add(RECONNECTING),
        }
    }
}

impl State {
    /// Holds a running clock still through some outages, the earliest first, and returns whether
    /// that changed the match. An outage that it has been held through already changes nothing.
    pub fn pause_for(&mut self, outages: &[Outage], now: i64) -> bool {
        let before = self.deadline;
        for &outage in outages {
            self.pause(outage);
        }
        let has_changed = self.deadline != before;
        if has_changed {
            self.note_change(now);
        }
        has_changed
    }

    fn pause(&mut self, outage: Outage) -> Option<()> {
        let (seat, deadline) = self.turn.zip(self.deadline)?;
        let left = self.time_left_at(seat, outage.began_at)?;
        let put_off = outage.resumed_at.saturating_add(left);
        if left > 0 && put_off > deadline {
            self.time_left.as_mut()?[seat.index()] = left;
            self.deadline = Some(put_off);
        }
        Some(())
    }
}
