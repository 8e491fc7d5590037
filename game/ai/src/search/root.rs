//! The top of the search: deepening, tie-breaks and mistakes.

use std::cmp::Reverse;

use bloom_rules::Cell;

use super::{Finding, INFINITY, Search};
use crate::dice::Dice;
use crate::judge::Judge;
use crate::meter::Halted;
use crate::{Progress, Score};

/// In an endgame, the depth after which the search goes straight to the end.
const ENDGAME_WARM_UP: u32 = 4;

impl<const W: usize, J: Judge<W>> Search<'_, '_, W, J> {
    pub(crate) fn choose(
        mut self,
        state: J::Node,
        dice: &mut Dice,
        progress: &mut dyn FnMut(Progress),
    ) -> Finding {
        if self.final_margin(&state).is_some() {
            return Finding::default();
        }
        // Best first; the shuffle decides between equals.
        let mut ranking: Vec<_> = self.moves(&state).map(|cell| (0, cell)).collect();
        dice.shuffle(&mut ranking);
        let moves_left = self.judge.moves_left(&state);
        self.killers.resize(moves_left as usize + 1, None);
        let (mut best, mut score) = (ranking[0].1, None);
        for depth in self.depths(moves_left) {
            let mut scored = Vec::with_capacity(ranking.len());
            let outcome = self.score_moves(&state, depth, &ranking, &mut scored);
            scored.sort_by_key(|&(score, _)| Reverse(score));
            // The last best move goes first, so even part of a depth can only improve on it.
            best = scored.first().map_or(best, |&(_, cell)| cell);
            if outcome.is_err() {
                break;
            }
            ranking = scored;
            let top = ranking[0].0;
            let proven = J::proven_margin(top, depth == moves_left && !self.budget.selective);
            let worth = *score.insert(proven.map_or(Score::Estimate(top), Score::Exact));
            progress(Progress {
                depth,
                nodes: self.meter.nodes(),
                best,
                score: worth,
            });
            if proven.is_some() || self.meter.nodes() >= self.budget.enough {
                break;
            }
        }
        if self.budget.slack > 0 {
            let floor = ranking[0].0 - self.budget.slack;
            let passable = ranking.partition_point(|&(score, _)| score >= floor);
            best = dice
                .pick(&ranking[..passable])
                .map_or(best, |(_, cell)| cell);
        }
        let others = ranking
            .into_iter()
            .map(|(_, cell)| cell)
            .filter(|&cell| cell != best);
        Finding {
            ranking: [best].into_iter().chain(others).collect(),
            score,
        }
    }

    fn depths(&self, moves_left: u32) -> impl Iterator<Item = u32> + use<W, J> {
        let last = self.budget.depth.clamp(1, moves_left);
        // Just short of the end, estimates cost more than the result itself.
        let leap = J::FIXED_LENGTH
            && self.budget.endgame
            && !self.budget.selective
            && self.meter.limit() == u64::MAX
            && last == moves_left;
        (1..=last).filter(move |&depth| !leap || depth <= ENDGAME_WARM_UP || depth == last)
    }

    /// Scores the moves in order: exactly if within the slack of the best, else by an upper bound.
    fn score_moves(
        &mut self,
        state: &J::Node,
        depth: u32,
        ranking: &[(i32, Cell)],
        scored: &mut Vec<(i32, Cell)>,
    ) -> Result<(), Halted> {
        let tolerance = self.budget.slack + self.budget.slack.signum();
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
