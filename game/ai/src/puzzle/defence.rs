//! Best play in a puzzle, for the defender and for a hint.

use std::cmp::Reverse;

use bloom_rules::Played;
use serde::{Deserialize, Serialize};

use super::{Challenge, OutOfNodes, Prover, PuzzleError};
use crate::Finding;

/// Whether the solver's last move has kept the target within reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The best move: a [`Finding::Move`] for the solver, or else a [`Finding::Defence`].
    pub(crate) fn best_play(&self, prover: &mut Prover) -> Result<Finding, PuzzleError> {
        let played = self.best_move(prover)?.ok_or(PuzzleError::Finished)?;
        if self.is_solvers_turn() {
            return Ok(Finding::Move(played.cell));
        }
        let verdict = match self.with_best_target(prover)? {
            Some(best) if self.is_by_count() && best.target < self.target => {
                Verdict::Short(best.target)
            }
            Some(_) => Verdict::Right,
            None if played.after.winner().is_some() => Verdict::Lost,
            None => Verdict::TooSlow,
        };
        Ok(Finding::Defence(played.cell, verdict))
    }

    /// Plays the best move. The solver takes the most cells or the quickest win. The defender
    /// concedes the fewest cells or the slowest win, and leaves as few right answers as it can.
    pub(super) fn best_move(&self, prover: &mut Prover) -> Result<Option<Played>, OutOfNodes> {
        let best = self.with_best_target(prover)?;
        let sets_traps = !self.is_solvers_turn() && self.can_be_met(prover)?;
        let mut ranked = Vec::new();
        for played in self.position.every_move() {
            if !self.is_best(&played, best.as_ref(), prover)? {
                continue;
            }
            let answers = match sets_traps {
                true => self.after(&played).right_moves(prover)?.len(),
                false => 0,
            };
            let captures = played.captured_cells(&self.position).len();
            let wins = played.after.winner() == Some(played.side);
            ranked.push(((answers, Reverse((wins, captures))), played));
        }
        let first = ranked.into_iter().min_by_key(|&(rank, _)| rank);
        Ok(first.map(|(_, played)| played))
    }

    /// Whether a move gives nothing away. `best` is [`Challenge::with_best_target`].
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
