//! Best play in a puzzle, for the defender and for a hint.

use std::cmp::Reverse;

use bloom_rules::{Cell, Played};

use super::challenge::{every_move, taken};
use super::{Challenge, OutOfNodes, Prover};
use crate::Score;

/// Where the solver's last move has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The target can still be forced.
    Right,
    /// Best play now ends with only this many cells.
    Short(u32),
    /// Blocky Blocks can't be won in the moves that are left.
    TooSlow,
    /// The reply wins Blocky Blocks.
    Lost,
}

impl Challenge {
    /// On the defender's turn, what the worth in the answer to [`crate::Question::puzzle`] means.
    pub fn verdict(&self, worth: Score) -> Verdict {
        let cells = self.position.board().cell_count() as u32;
        match worth {
            Score::Exact(margin) if self.is_by_count() => {
                match cells.saturating_sub_signed(margin) / 2 {
                    reached if reached < self.target => Verdict::Short(reached),
                    _ => Verdict::Right,
                }
            }
            Score::Exact(..0) => Verdict::Right,
            Score::Exact(_) => Verdict::Lost,
            Score::Estimate(_) => Verdict::TooSlow,
        }
    }

    /// The move to make, and what it is worth to the mover: exact, unless it only keeps Blocky
    /// Blocks from being won in time.
    pub(crate) fn advise(&self, prover: &mut Prover) -> Result<Option<(Cell, Score)>, OutOfNodes> {
        let Some(played) = self.best_move(prover)? else {
            return Ok(None);
        };
        let sign = if self.is_solvers_turn() { 1 } else { -1 };
        let cells = self.position.board().cell_count() as i32;
        let worth = match self.at_best(prover)? {
            Some(best) if self.is_by_count() => {
                Score::Exact(sign * (2 * best.target as i32 - cells))
            }
            Some(_) => Score::Exact(sign),
            None if played.after.winner().is_some() => Score::Exact(1),
            None => Score::Estimate(0),
        };
        Ok(Some((played.cell, worth)))
    }

    /// The solver takes the most cells or the quickest win. The defender concedes the fewest cells
    /// or the slowest win, and leaves as few right answers as it can.
    pub(super) fn best_move(&self, prover: &mut Prover) -> Result<Option<Played>, OutOfNodes> {
        let best = self.at_best(prover)?;
        let sets_traps = !self.is_solvers_turn() && self.can_be_met(prover)?;
        let mut ranked = Vec::new();
        for played in every_move(&self.position) {
            if !self.is_best(&played, best.as_ref(), prover)? {
                continue;
            }
            let answers = match sets_traps {
                true => self.after(&played).right_moves(prover)?.len(),
                false => 0,
            };
            let captures = taken(&self.position, &played).len();
            let wins = played.after.winner() == Some(played.side);
            ranked.push(((answers, Reverse((wins, captures))), played));
        }
        let first = ranked.into_iter().min_by_key(|&(rank, _)| rank);
        Ok(first.map(|(_, played)| played))
    }

    /// Whether a move gives nothing away. `best` is [`Challenge::at_best`].
    pub(super) fn is_best(
        &self,
        played: &Played,
        best: Option<&Challenge>,
        prover: &mut Prover,
    ) -> Result<bool, OutOfNodes> {
        Ok(match (self.is_solvers_turn(), best) {
            (true, Some(best)) => best.after(played).can_be_met(prover)?,
            (true, None) => true,
            (false, Some(best)) => !best.harder().after(played).can_be_met(prover)?,
            (false, None) => !self.after(played).can_be_met(prover)?,
        })
    }
}
