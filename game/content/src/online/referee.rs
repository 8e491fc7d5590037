//! Judges what a match's players do.

use super::{End, Offer, Proposal, Refusal, Seat, State, Status};
use bloom_rules::{Position, Side};
use serde::{Deserialize, Serialize};

pub(super) fn conflict<T>(message: impl ToString) -> Result<T, Refusal> {
    Err(Refusal::new(Status::CONFLICT, message))
}

pub(super) fn invalid(cause: impl ToString) -> Refusal {
    Refusal::new(Status::INVALID, cause)
}

/// What a seated player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// Plays a cell.
    Move {
        /// How many moves the player has seen, so that no move lands on another board.
        ply: usize,
        /// The cell's name.
        cell: String,
    },
    /// Takes amber, under the swap rule.
    Swap,
    /// Gives up.
    Resign,
    /// Makes an offer.
    Offer(Proposal),
    /// Takes up the opponent's.
    Accept(Proposal),
    /// Turns down the opponent's, or withdraws one's own.
    Decline(Proposal),
}

/// What has come of an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing: it had been done already.
    Unchanged,
    /// The state has a new version.
    Changed,
    /// The same, and both want a rematch: call [`State::begin_rematch`].
    Rematch,
}

impl State {
    /// Gives the free seat away, and returns it.
    pub fn join(&mut self, now: i64) -> Result<Seat, Refusal> {
        if self.ending.is_some() && self.free_seat.is_some() {
            return conflict("the match is called off");
        }
        let Some(seat) = self.free_seat.take() else {
            return conflict("the seat is taken");
        };
        self.note_change(now);
        Ok(seat)
    }

    /// Carries out a player's act at the time `now`. A refusal changes nothing.
    pub fn act(&mut self, seat: Seat, act: &Act, now: i64) -> Result<Effect, Refusal> {
        if self.has_done(seat, act) {
            return Ok(Effect::Unchanged);
        }
        if self.is_out_of_time(now) {
            return conflict("the time is up");
        }
        let effect = match *act {
            Act::Move { ply, ref cell } => self.play(seat, ply, cell, now),
            Act::Swap => self.take_amber(seat, now),
            Act::Resign => self.resign(seat, now),
            Act::Offer(kind) => self.make_offer(Offer { kind, by: seat }, now),
            Act::Accept(kind) => self.accept(seat, kind, now),
            Act::Decline(kind) => self.decline(seat, kind),
        }?;
        if effect != Effect::Unchanged {
            self.note_change(now);
        }
        Ok(effect)
    }

    /// Whether the state shows a move, a swap or a resignation, so that sending it again is harmless.
    pub fn has_done(&self, seat: Seat, act: &Act) -> bool {
        match *act {
            Act::Move { ply, ref cell } => {
                let is_there = self.moves.get(ply);
                let is_there = is_there.is_some_and(|made| made.eq_ignore_ascii_case(cell.trim()));
                is_there && (ply + usize::from(self.swapped && ply > 0)) % 2 == seat.index()
            }
            Act::Swap => self.swapped && seat == Seat::Azure,
            Act::Resign => {
                self.ending == Some(End::Resignation) && self.winner == Some(seat.other())
            }
            Act::Offer(_) | Act::Accept(_) | Act::Decline(_) => false,
        }
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.turn {
            Some(turn) if turn == seat => Ok(()),
            Some(_) => conflict("it is not your turn"),
            None => conflict("the match is over"),
        }
    }

    fn play(&mut self, seat: Seat, ply: usize, cell: &str, now: i64) -> Result<Effect, Refusal> {
        self.check_turn(seat)?;
        if ply != self.moves.len() {
            let message = format!("the match is at ply {}, not {ply}", self.moves.len());
            return conflict(message);
        }
        let (_, position) = self.replay()?;
        let cell = position.board().parse_cell(cell.trim()).map_err(invalid)?;
        let after = position.play(cell).map_err(invalid)?.after;
        self.stop_clock(now, true);
        self.moves.push(after.board().cell_name(cell));
        self.pass_over_offers(seat);
        self.begin_turn(&after, now);
        Ok(Effect::Changed)
    }

    fn take_amber(&mut self, seat: Seat, now: i64) -> Result<Effect, Refusal> {
        self.check_turn(seat)?;
        if !self.swap || self.turns() != 1 {
            let message = "a swap answers the first move, under the swap rule";
            return conflict(message);
        }
        let (_, position) = self.replay()?;
        self.swapped = true;
        self.pass_over_offers(seat);
        self.begin_turn(&position, now);
        Ok(Effect::Changed)
    }

    fn resign(&mut self, seat: Seat, now: i64) -> Result<Effect, Refusal> {
        let message = match (self.ending, self.free_seat) {
            (Some(_), _) => "the match is over",
            (_, Some(_)) => "nobody has joined: call the match off instead",
            (None, None) => {
                self.end(End::Resignation, Some(seat.other()), now);
                return Ok(Effect::Changed);
            }
        };
        conflict(message)
    }

    /// The moves now lead to this position.
    pub(super) fn begin_turn(&mut self, position: &Position, now: i64) {
        self.position = position.to_string();
        self.turn = Some(self.seat_of(position.turn()));
        match position.winner() {
            Some(side) => self.end(End::Rules, Some(self.seat_of(side)), now),
            None => self.start_clock(now),
        }
    }

    pub(super) fn end(&mut self, ending: End, winner: Option<Seat>, now: i64) {
        self.stop_clock(now, false);
        self.turn = None;
        self.offer = None;
        self.declined = None;
        self.ending = Some(ending);
        self.winner = winner;
        self.result = match winner.map(|seat| self.side_of(seat)) {
            Some(Side::Amber) => "p1win",
            Some(Side::Azure) => "p2win",
            None => "none",
        }
        .into();
    }

    pub(super) fn note_change(&mut self, now: i64) {
        self.version = self.version.saturating_add(1);
        self.changed_at = now;
    }
}
