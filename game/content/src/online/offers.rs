//! What takes both players: a takeback, calling the match off, and a rematch.

use super::{Effect, End, Id, Refusal, Seat, State, referee::conflict};
use serde::{Deserialize, Serialize};

/// What one player may offer the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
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
    /// What is offered.
    pub kind: Proposal,
    /// Who offers it.
    pub by: Seat,
}

/// An offer that was turned down, for a player who hears of it late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declined {
    /// What was offered.
    pub kind: Proposal,
    /// The first version of the match without the offer.
    pub version: u64,
}

impl State {
    /// Whether a seat may make a new offer, or why not.
    pub fn may_offer(&self, by: Seat, kind: Proposal) -> Result<(), Refusal> {
        let is_over = self.ending.is_some();
        match kind {
            _ if self.offer.is_some() => conflict("another offer waits for its answer"),
            _ if self.declined == Some(Offer { kind, by }) => conflict("that has been declined"),
            Proposal::Takeback | Proposal::CallOff if is_over => conflict("the match is over"),
            Proposal::Takeback if self.turns() <= by.index() => {
                conflict("you have no move to take back")
            }
            Proposal::Rematch if !is_over => conflict("the match isn't over"),
            Proposal::Rematch if self.free_seat.is_some() => conflict("nobody has joined"),
            Proposal::Rematch if self.rematch.is_some() => conflict("the rematch has begun"),
            _ => Ok(()),
        }
    }

    pub(super) fn make_offer(&mut self, offer: Offer, now: i64) -> Result<Effect, Refusal> {
        if self.offer == Some(offer) {
            return Ok(Effect::Unchanged);
        }
        let is_mutual = self.offer.is_some_and(|open| open.kind == offer.kind);
        // Two who ask for a takeback at once each mean their own move.
        if is_mutual && offer.kind != Proposal::Takeback {
            return self.accept(offer.by, offer.kind, now);
        }
        self.may_offer(offer.by, offer.kind)?;
        match self.free_seat {
            // There is nobody to ask.
            Some(_) => self.carry_out(offer, now),
            None => {
                self.offer = Some(offer);
                Ok(Effect::Changed)
            }
        }
    }

    pub(super) fn accept(&mut self, by: Seat, kind: Proposal, now: i64) -> Result<Effect, Refusal> {
        match self.offer {
            Some(offer) if offer.kind == kind && offer.by != by => self.carry_out(offer, now),
            _ => conflict("your opponent has no such offer open"),
        }
    }

    /// To decline one's own offer is to withdraw it.
    pub(super) fn decline(&mut self, by: Seat, kind: Proposal) -> Result<Effect, Refusal> {
        let Some(offer) = self.offer.take_if(|offer| offer.kind == kind) else {
            return conflict("no such offer is open");
        };
        if offer.by != by {
            self.note_declined(offer);
        }
        Ok(Effect::Changed)
    }

    /// A move answers the opponent's offer with no, and makes any takeback mean another move.
    pub(super) fn pass_over_offers(&mut self, mover: Seat) {
        self.declined = None;
        if let Some(offer) = self.offer.take_if(|offer| offer.by != mover) {
            self.note_declined(offer);
        }
        self.offer.take_if(|offer| offer.kind == Proposal::Takeback);
    }

    fn note_declined(&mut self, offer: Offer) {
        self.declined = Some(offer);
        self.last_declined[offer.by.index()] = Some(Declined {
            kind: offer.kind,
            version: self.version.saturating_add(1),
        });
    }

    /// The latest of a seat's offers to be turned down since an earlier state.
    pub fn declined_since(&self, earlier: &Self, by: Seat) -> Option<Offer> {
        let last = self.last_declined[by.index()].filter(|it| it.version > earlier.version);
        // An older server keeps only `declined`.
        let standing = self.declined.filter(|&it| Some(it) != earlier.declined);
        last.map(|Declined { kind, .. }| Offer { kind, by })
            .or(standing.filter(|offer| offer.by == by))
    }

    fn carry_out(&mut self, offer: Offer, now: i64) -> Result<Effect, Refusal> {
        self.offer = None;
        self.declined = None;
        match offer.kind {
            Proposal::Takeback => self.take_back(offer.by, now)?,
            Proposal::CallOff => self.end(End::CalledOff, None, now),
            Proposal::Rematch => return Ok(Effect::Rematch),
        }
        Ok(Effect::Changed)
    }

    fn take_back(&mut self, by: Seat, now: i64) -> Result<(), Refusal> {
        self.stop_clock(now, false);
        self.takebacks = self.takebacks.saturating_add(1);
        let turns = if self.turn == Some(by) { 2 } else { 1 };
        for _ in 0..turns {
            self.return_increment();
            if self.swapped && self.moves.len() == 1 {
                self.swapped = false;
            } else {
                self.moves.pop();
            }
        }
        let (_, position) = self.replay()?;
        self.begin_turn(&position, now);
        Ok(())
    }

    /// After an [`Effect::Rematch`]: names the next match, and returns its first state. A head
    /// start stays with the player who had it.
    pub fn begin_rematch(&mut self, id: Id) -> Result<Self, Refusal> {
        self.rematch = Some(id);
        let mut next = self.clone();
        next.id = id;
        next.head_start = self.head_start.saturating_neg();
        next.restart(self.changed_at)?;
        Ok(next)
    }
}
