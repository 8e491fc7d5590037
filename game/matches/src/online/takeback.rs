//! Takebacks: who may ask for one, how far it goes, and what it does to the clocks.
//!
//! A takeback is asked for and answered like any other offer, in `offers.rs`.

use super::{MatchState, Refusal, Seat, clock};
use crate::Match;
use bloom_rules::Side;

/// Checks that a player has a turn to take back.
pub(super) fn check(state: &MatchState, asker: Seat) -> Result<(), Refusal> {
    match state.turns() > asker.index() {
        true => Ok(()),
        false => Err(no_move()),
    }
}

/// Takes the match back to before the asker's last turn. Nobody gets their thinking time back, and
/// the turns that go lose their increments.
pub(super) fn carry_out(
    game: &mut Match,
    state: &mut MatchState,
    asker: Seat,
    now: i64,
) -> Result<(), Refusal> {
    let last_turn = game.history.last_step_of(Side::BOTH[asker.index()]);
    let last_turn = last_turn.ok_or_else(no_move)?;
    clock::stop(state, now);
    for turn in last_turn..game.steps_made() {
        clock::return_increment(state, turn);
    }
    game.go_to(last_turn);
    state.takebacks = state.takebacks.saturating_add(1);
    Ok(())
}

fn no_move() -> Refusal {
    Refusal::conflict("you have no move to take back")
}
