//! Making and answering offers, which take both players: a takeback, calling off, and a rematch.

use super::{MatchState, Refusal, Seat, takeback};
use serde::{Deserialize, Serialize};

/// What one player may offer the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Proposal {
    /// To go back to before the last turn of whoever offers it.
    Takeback,
    /// To end the match without a result.
    CallOff,
    /// To play again, from the other seats.
    Rematch,
}

/// A proposal, and who has made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: Proposal,
    pub by: Seat,
}

/// An offer that was turned down, for a player who hears of it late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declined {
    pub kind: Proposal,
    /// The first version of the match without the offer.
    pub version: u64,
}

/// Checks that a seat may make a new offer.
pub fn may_offer(state: &MatchState, by: Seat, kind: Proposal) -> Result<(), Refusal> {
    let is_over = state.ending.is_some();
    Err(Refusal::conflict(match kind {
        _ if state.offer.is_some() => "another offer waits for its answer",
        _ if state.declined == Some(Offer { kind, by }) => "that has been declined",
        Proposal::Takeback | Proposal::CallOff if is_over => "the match is over",
        Proposal::Takeback => return takeback::check(state, by),
        Proposal::Rematch if !is_over => "the match isn't over",
        Proposal::Rematch if state.free_seat.is_some() => "nobody has joined",
        Proposal::Rematch if state.rematch.is_some() => "the rematch has begun",
        Proposal::CallOff | Proposal::Rematch => return Ok(()),
    }))
}

/// Opens an offer, or returns the offer to carry out at once if no answer is needed.
pub(super) fn make(state: &mut MatchState, offer: Offer) -> Result<Option<Offer>, Refusal> {
    let is_mutual = state.offer.is_some_and(|open| open.kind == offer.kind);
    // Two who ask for a takeback at once each mean their own move.
    if is_mutual && offer.kind != Proposal::Takeback {
        return to_accept(state, offer.by, offer.kind).map(Some);
    }
    may_offer(state, offer.by, offer.kind)?;
    if state.free_seat.is_some() {
        // There is nobody to ask.
        return Ok(Some(offer));
    }
    state.offer = Some(offer);
    Ok(None)
}

/// The opponent's open offer of this kind.
pub(super) fn to_accept(state: &MatchState, by: Seat, kind: Proposal) -> Result<Offer, Refusal> {
    let open = state
        .offer
        .filter(|open| open.kind == kind && open.by != by);
    open.ok_or_else(|| Refusal::conflict("your opponent has no such offer open"))
}

/// Turns down the opponent's offer, or withdraws the player's own.
pub(super) fn decline(state: &mut MatchState, by: Seat, kind: Proposal) -> Result<(), Refusal> {
    let offer = state.offer.take_if(|offer| offer.kind == kind);
    let offer = offer.ok_or_else(|| Refusal::conflict("no such offer is open"))?;
    if offer.by != by {
        note_declined(state, offer);
    }
    Ok(())
}

/// Declines the opponent's offer, since a turn answers it with no. The mover's own request for a
/// takeback lapses too, as it would now mean another move.
pub(super) fn lapse_after_turn(state: &mut MatchState, mover: Seat) {
    state.declined = None;
    if let Some(offer) = state.offer.take_if(|offer| offer.by != mover) {
        note_declined(state, offer);
    }
    (state.offer).take_if(|offer| offer.kind == Proposal::Takeback);
}

fn note_declined(state: &mut MatchState, offer: Offer) {
    state.declined = Some(offer);
    state.last_declined[offer.by.index()] = Some(Declined {
        kind: offer.kind,
        version: state.version.saturating_add(1),
    });
}
