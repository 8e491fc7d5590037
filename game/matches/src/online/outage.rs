//! Times in which the server could take no move, and for which nobody is charged.

use super::MatchState;

/// After an outage, the games get this many milliseconds to connect again.
const RECONNECT_GRACE: i64 = 3000;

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
            resumed_at: back_at.saturating_add(RECONNECT_GRACE),
        }
    }
}

/// Pauses a running clock for some outages, the earliest first, and returns whether that changed
/// the match. An outage that the clock has already been paused for changes nothing.
pub fn pause_clock(state: &mut MatchState, outages: &[Outage], now: i64) -> bool {
    let before = state.deadline;
    for outage in outages {
        if let Some((seat, deadline)) = state.turn.zip(state.deadline)
            && let Some(left @ 1..) = state.time_left_at(seat, outage.began_at)
            && let put_off = outage.resumed_at.saturating_add(left)
            && put_off > deadline
            && let Some(times) = &mut state.time_left
        {
            times[seat.index()] = left;
            state.deadline = Some(put_off);
        }
    }
    let has_changed = state.deadline != before;
    if has_changed {
        state.note_change(now);
    }
    has_changed
}
