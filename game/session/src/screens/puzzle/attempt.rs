//! One try at a puzzle: the moves so far, and where they have left the player.

use crate::board_in_play::LastMove;
use bloom_ai::{Challenge, Verdict};
use bloom_rules::{Cell, Played, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AttemptState {
    /// The player is to move, and can still succeed.
    Choosing,
    /// The player has moved, and the defender has yet to answer.
    Defending,
    /// The defender has refuted the move that was made after this many others.
    Refuted(usize, Verdict),
    Solved,
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub state: AttemptState,
    /// What is left to do.
    pub challenge: Challenge,
    /// Each move, with the challenge that it was made in.
    moves: Vec<(Challenge, Played)>,
}

impl Attempt {
    pub fn new(challenge: Challenge) -> Self {
        Self {
            state: AttemptState::Choosing,
            challenge,
            moves: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        self.challenge.position()
    }

    pub fn is_over(&self) -> bool {
        self.position().winner().is_some()
    }

    /// How many moves have been made, by both sides.
    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn cell(&self, index: usize) -> Option<Cell> {
        self.moves.get(index).map(|(_, played)| played.cell)
    }

    /// The move that was made after this many others.
    pub fn recall(&self, index: usize) -> Option<LastMove> {
        let (before, played) = self.moves.get(index)?;
        Some(LastMove::new(before.position().clone(), played.clone()))
    }

    /// Makes a move for whichever side's turn it is. The defender's comes with its `verdict` on
    /// the player's.
    pub fn play(&mut self, cell: Cell, verdict: Option<Verdict>) -> Option<Played> {
        let played = self.position().play(cell).ok()?;
        self.moves.push((self.challenge.clone(), played.clone()));
        self.challenge = self.challenge.after(&played);
        let owned = self.position().points(self.challenge.solver()) as u32;
        self.state = match (self.state, verdict) {
            (AttemptState::Refuted(..), _) => self.state,
            _ if self.challenge.is_met() => AttemptState::Solved,
            (_, Some(Verdict::Right)) => AttemptState::Choosing,
            (_, Some(verdict)) => AttemptState::Refuted(self.length() - 2, verdict),
            // Only a puzzle that was never proved ends on a wrong move.
            _ if self.is_over() => AttemptState::Refuted(self.length() - 1, Verdict::Short(owned)),
            _ => AttemptState::Defending,
        };
        Some(played)
    }

    /// Goes back to before the wrong move, or else the player's last one.
    pub fn take_back(&mut self) {
        let solver = self.challenge.solver();
        let last_own = self
            .moves
            .iter()
            .rposition(|(_, played)| played.side == solver);
        match self.state {
            AttemptState::Refuted(wrong, _) => self.go_back_to(wrong),
            _ => self.go_back_to(last_own.unwrap_or(0)),
        }
    }

    /// Keeps only this many moves.
    pub fn go_back_to(&mut self, length: usize) {
        if let Some((before, _)) = self.moves.drain(length..).next() {
            self.challenge = before;
        }
        self.state = AttemptState::Choosing;
    }
}
