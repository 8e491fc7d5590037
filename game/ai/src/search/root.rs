//! The top of the search: deepening, tie-breaks and mistakes.

use std::cmp::Reverse;

use bloom_rules::Cell;
use bloom_rules::packed::CellSet;

use super::{INFINITY, Ranking, Search};
use crate::eval::Evaluator;
use crate::node_counter::Halted;
use crate::rng::PortableRng;
use crate::{Progress, Score};

/// In an endgame, the depth after which the search goes straight to the end.
const ENDGAME_WARM_UP: u32 = 4;

impl<const W: usize, E: Evaluator<W>> Search<'_, '_, W, E> {
    /// Deepens until the budget ends or the result is proved, and ranks `moves`.
    pub(crate) fn choose(
        mut self,
        state: E::Node,
        moves: CellSet<W>,
        rng: &mut PortableRng,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        if self.final_margin(&state).is_some() {
            return Ranking::default();
        }
        // Best first; the shuffle decides between equals.
        let mut ranking: Vec<_> = moves.map(|cell| (0, cell)).collect();
        rng.shuffle(&mut ranking);
        let moves_left = self.evaluator.moves_left(&state);
        self.killers.resize(moves_left as usize + 1, None);
        let (mut best, mut score) = (ranking[0].1, None);
        for depth in self.depths(moves_left) {
            let mut scored = Vec::with_capacity(ranking.len());
            let outcome = self.score_moves(&state, depth, &ranking, &mut scored);
            scored.sort_by_key(|&(score, _)| Reverse(score));
            // The last best move goes first, so even part of a depth can only improve on that move.
            best = scored.first().map_or(best, |&(_, cell)| cell);
            if outcome.is_err() {
                break;
            }
            ranking = scored;
            let top = ranking[0].0;
            let proven = E::proven_margin(top, depth == moves_left && !self.budget.selective);
            let worth = *score.insert(proven.map_or(Score::Estimate(top), Score::Exact));
            progress(Progress {
                depth,
                nodes: self.counter.nodes(),
                best,
                score: worth,
            });
            if proven.is_some() || self.counter.nodes() >= self.budget.soft_node_limit {
                break;
            }
        }
        Ranking::new(best, &ranking, score, self.budget.slack, rng)
    }

    fn depths(&self, moves_left: u32) -> impl Iterator<Item = u32> + use<W, E> {
        let last = self.budget.depth.clamp(1, moves_left);
        // Just short of the end, estimates cost more than the result itself.
        let leap = E::FIXED_LENGTH
            && self.budget.endgame
            && !self.budget.selective
            && self.counter.limit() == u64::MAX
            && last == moves_left;
        (1..=last).filter(move |&depth| !leap || depth <= ENDGAME_WARM_UP || depth == last)
    }

    /// Scores the moves in order: exactly if within the slack of the best, else by an upper bound.
    fn score_moves(
        &mut self,
        state: &E::Node,
        depth: u32,
        ranking: &[(i32, Cell)],
        scored: &mut Vec<(i32, Cell)>,
    ) -> Result<(), Halted> {
        let tolerance = self.budget.tolerance();
        let mut floor = -INFINITY;
        for &(_, cell) in ranking {
            let child = self.play(state, cell)?;
            let score =
                self.score_child(&child, depth - 1, 1, floor, INFINITY, scored.is_empty())?;
            scored.push((score, cell));
            floor = floor.max(score - tolerance);
        }
        Ok(())
    }
}
