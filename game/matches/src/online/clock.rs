//! The players' clocks: starting, stopping, increments, and the loss on time.

use super::{MatchState, OnlineEnding, ending};

/// The turns before the clocks start, so that both players have shown that they are there.
const UNTIMED_TURNS: usize = 2;
/// Giving an increment back leaves at least this many milliseconds.
const MIN_TIME_AFTER_TAKEBACK: i64 = 1000;

/// Ends the match if the player to move has run out of time. Returns whether it ended the match.
pub fn end_if_out_of_time(state: &mut MatchState, now: i64) -> bool {
    let Some(loser) = state.turn.filter(|_| is_out_of_time(state, now)) else {
        return false;
    };
    ending::end(state, OnlineEnding::Clock, Some(loser.other()), now);
    state.note_change(now);
    true
}

pub(super) fn is_out_of_time(state: &MatchState, now: i64) -> bool {
    state.deadline.is_some_and(|deadline| deadline <= now)
}

/// Starts the clock of the player to move, in a new position.
pub(super) fn start(state: &mut MatchState, now: i64) {
    if let Some(control) = state.clock.filter(|control| control.per_move) {
        state.time_left = Some([control.start(); 2]);
    }
    let running = state.turn.filter(|_| state.turns() >= UNTIMED_TURNS);
    let left = running.and_then(|seat| Some(state.time_left?[seat.index()]));
    state.deadline = left.map(|left| now.saturating_add(left));
}

/// Charges the player to move for their time, if their clock is running.
pub(super) fn stop(state: &mut MatchState, now: i64) {
    if let Some(seat) = state.turn
        && let Some(left) = state.time_left_at(seat, now)
        && let Some(times) = &mut state.time_left
    {
        times[seat.index()] = left;
    }
    state.deadline = None;
}

/// Stops the clock of a player who has moved, and gives them the increment unless they owe one.
pub(super) fn stop_after_move(state: &mut MatchState, now: i64) {
    let running = state.deadline.and(state.turn);
    stop(state, now);
    if let (Some(seat), Some(control), Some(times)) = (running, state.clock, &mut state.time_left) {
        let seat = seat.index();
        match &mut state.increments_owed[seat] {
            0 => times[seat] = times[seat].saturating_add(control.gain()),
            owed => *owed -= 1,
        }
    }
}

/// Takes back the increment that a turn has earned. A player who has spent it owes it instead, so
/// that a takeback never ends a match on time.
pub(super) fn return_increment(state: &mut MatchState, turn: usize) {
    let (seat, gain) = (turn % 2, state.clock.map_or(0, |control| control.gain()));
    if turn >= UNTIMED_TURNS
        && gain > 0
        && let Some(times) = &mut state.time_left
    {
        match times[seat].saturating_sub(gain) {
            rest @ MIN_TIME_AFTER_TAKEBACK.. => times[seat] = rest,
            _ => state.increments_owed[seat] = state.increments_owed[seat].saturating_add(1),
        }
    }
}
