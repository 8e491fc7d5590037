//! Judges what the players of an online match do.

use super::{
    MatchState, Offer, OnlineEnding, Proposal, Refusal, Seat, clock, ending, offers, takeback,
};
use crate::{Match, PlayerName};
use bloom_content::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

/// What a seated player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    Resign,
    Offer(Proposal),
    /// Accepts the opponent's offer.
    Accept(Proposal),
    /// Turns down the opponent's offer, or withdraws the player's own.
    Decline(Proposal),
    /// Gives the player's seat another name.
    Name(PlayerName),
}

impl Act {
    /// Whether a device keeps the act until the server has it. An offer or an answer might by then
    /// mean something else.
    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Swap | Self::Name(_))
    }
}

/// What has come of an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActEffect {
    /// The act had been done already.
    Unchanged,
    /// The state has a new version.
    Changed,
    /// The state has a new version, and both players want a rematch, which the caller must make.
    Rematch,
}

/// Changes a [`MatchState`] by the rules. A [`Match`] judges the moves, the swap and resigning, as
/// it does offline, and the state is written from that match.
pub struct Referee<'a> {
    state: &'a mut MatchState,
    game: Match,
}

impl<'a> Referee<'a> {
    /// Replays a state. Fails for a state that breaks the rules.
    pub fn new(state: &'a mut MatchState) -> Result<Self, Diagnostic> {
        let game = state.replay()?;
        Ok(Self { state, game })
    }

    /// Gives the free seat away, and returns it.
    pub fn join(&mut self, name: &PlayerName, now: i64) -> Result<Seat, Refusal> {
        let seat = self.state.free_seat;
        let seat = seat.ok_or_else(|| Refusal::conflict("the seat is taken"))?;
        if self.state.ending.is_some() {
            return Err(Refusal::conflict("the match is called off"));
        }
        self.state.free_seat = None;
        self.state.names[seat.index()] = name.clone();
        self.state.note_change(now);
        Ok(seat)
    }

    /// Carries out a player's act at the time `now`. A refusal changes nothing.
    pub fn act(&mut self, seat: Seat, act: &Act, now: i64) -> Result<ActEffect, Refusal> {
        if self.state.has_done(seat, act) {
            return Ok(ActEffect::Unchanged);
        }
        if clock::is_out_of_time(self.state, now) {
            return Err(Refusal::conflict("the time is up"));
        }
        let mut agreed = None;
        match *act {
            Act::Move { ply, ref cell } => self.play(seat, ply, cell, now)?,
            Act::Swap => self.swap(seat, now)?,
            Act::Resign => self.resign(seat, now)?,
            Act::Offer(kind) if self.state.offer == Some(Offer { kind, by: seat }) => {
                return Ok(ActEffect::Unchanged);
            }
            Act::Offer(kind) => agreed = offers::make(self.state, Offer { kind, by: seat })?,
            Act::Accept(kind) => agreed = Some(offers::to_accept(self.state, seat, kind)?),
            Act::Decline(kind) => offers::decline(self.state, seat, kind)?,
            Act::Name(ref name) => self.state.names[seat.index()] = name.clone(),
        }
        let effect = agreed.map_or(Ok(ActEffect::Changed), |offer| self.carry_out(offer, now))?;
        self.state.note_change(now);
        Ok(effect)
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.state.turn {
            Some(turn) if turn == seat => Ok(()),
            Some(_) => Err(Refusal::conflict("it is not your turn")),
            None => Err(Refusal::conflict("the match is over")),
        }
    }

    fn play(&mut self, seat: Seat, ply: usize, cell: &str, now: i64) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let played = self.game.moves().len();
        if ply != played {
            let message = format!("the match is at ply {played}, not {ply}");
            return Err(Refusal::conflict(message));
        }
        self.game
            .play_named(cell.trim())
            .map_err(Refusal::invalid)?;
        self.finish_turn(seat, now);
        Ok(())
    }

    fn swap(&mut self, seat: Seat, now: i64) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        if !self.game.swap() {
            let message = "a swap answers the first move, under the swap rule";
            return Err(Refusal::conflict(message));
        }
        self.finish_turn(seat, now);
        Ok(())
    }

    fn finish_turn(&mut self, seat: Seat, now: i64) {
        clock::stop_after_move(self.state, now);
        offers::lapse_after_turn(self.state, seat);
        self.write_state(now);
    }

    fn resign(&mut self, seat: Seat, now: i64) -> Result<(), Refusal> {
        let is_open = self.state.ending.is_none();
        if is_open && self.state.free_seat.is_some() {
            let message = "nobody has joined: call the match off instead";
            return Err(Refusal::conflict(message));
        }
        if !is_open || !self.game.resign(self.state.side_of(seat)) {
            return Err(Refusal::conflict("the match is over"));
        }
        self.write_state(now);
        Ok(())
    }

    /// Does what both players have agreed on.
    fn carry_out(&mut self, offer: Offer, now: i64) -> Result<ActEffect, Refusal> {
        let effect = match offer.kind {
            Proposal::Takeback => {
                takeback::carry_out(&mut self.game, self.state, offer.by, now)?;
                self.write_state(now);
                ActEffect::Changed
            }
            Proposal::CallOff => {
                ending::end(self.state, OnlineEnding::CalledOff, None, now);
                ActEffect::Changed
            }
            Proposal::Rematch => ActEffect::Rematch,
        };
        self.state.offer = None;
        self.state.declined = None;
        Ok(effect)
    }

    /// Writes where the match stands into the state, and ends it or starts the next player's clock.
    pub(super) fn write_state(&mut self, now: i64) {
        let (state, position) = (&mut *self.state, self.game.position());
        // The match was replayed from these moves, and has since gained or lost only its last.
        state.moves.truncate(self.game.moves().len());
        let new_moves = self.game.moves()[state.moves.len()..].iter();
        (state.moves).extend(new_moves.map(|&cell| position.board().cell_name(cell)));
        state.swapped = self.game.is_swapped();
        state.position = position.to_string();
        if let Some(outcome) = self.game.outcome() {
            let winner = state.seat_of(outcome.winner);
            ending::end(state, outcome.ending.into(), Some(winner), now);
        } else {
            state.turn = Some(state.seat_of(position.turn()));
            clock::start(state, now);
        }
    }
}
