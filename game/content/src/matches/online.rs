//! A match that a server holds.

use super::{Match, Seats};
use crate::{
    Problem,
    online::{End, Online},
};
use bloom_rules::Side;

impl Match {
    /// The match as a device shows it, with any unsent move made. A state that breaks the rules
    /// is a problem.
    pub fn from_online(online: Online) -> Result<Self, Problem> {
        let (record, _) = online.shown().replay()?;
        let shown = Self::from_record(record, None);
        let mut shown = shown.map_err(|error| Problem::new("moves", error.to_string()))?;
        let own = online.seat.map(|seat| Side::BOTH[seat.index()]);
        shown.set_first_seats(Seats::online(own));
        shown.options.is_rated = false;
        shown.online = Some(Box::new(online));
        Ok(shown)
    }

    /// Its server, state and seat, if it is played online.
    pub fn online(&self) -> Option<&Online> {
        self.online.as_deref()
    }

    /// Whether its last move is one that the server has yet to take, and so decides nothing.
    pub(super) fn awaits_server(&self) -> bool {
        self.online().is_some_and(Online::is_sending)
    }

    /// The side that has won on time.
    pub(super) fn winner_on_time(&self) -> Option<Side> {
        let state = &self.online()?.state;
        let winner = state.winner.filter(|_| state.ending == Some(End::Clock))?;
        Some(state.side_of(winner))
    }
}
