//! How an online match ends.

use super::{MatchState, Seat, clock};
use crate::Ending;
use bloom_rules::Side;
use serde::{Deserialize, Serialize};

/// What has ended an online match: an [`Ending`], or an agreement to have no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnlineEnding {
    /// The match was played out.
    Rules,
    Resignation,
    /// The loser's time ran out.
    Clock,
    /// Both players agreed to leave the match without a result.
    CalledOff,
}

impl From<Ending> for OnlineEnding {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Rules => Self::Rules,
            Ending::Resignation => Self::Resignation,
            Ending::Clock => Self::Clock,
        }
    }
}

/// Stops the clock, drops any offer, and writes the result.
pub(super) fn end(state: &mut MatchState, ending: OnlineEnding, winner: Option<Seat>, now: i64) {
    clock::stop(state, now);
    state.turn = None;
    state.offer = None;
    state.declined = None;
    state.ending = Some(ending);
    state.winner = winner;
    state.result = ugi_result(winner.map(|seat| state.side_of(seat))).into();
}

/// The Universal Game Interface's word for who has won.
pub fn ugi_result(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::Amber) => "p1win",
        Some(Side::Azure) => "p2win",
        None => "none",
    }
}
