//! The top of the search: deepening, tie-breaks and mistakes.

use std::cmp::Reverse;

use bloom_rules::Cell;
use bloom_rules::packed::State;

use super::{Finding, Halted, INFINITY, Search};
use crate::dice::Dice;
use crate::judge::Judge;
use crate::{Progress, Score};

/// In an endgame, the depth after which the search goes straight to the end.
const ENDGAME_WARM_UP: u32 = 4;

impl<const W: usize, J: Judge<W>> Search<'_, W, J> {
    pub(crate) fn choose(
        mut self,
        state: J::State,
        dice: &mut Dice,
        progress: &mut dyn FnMut(Progress),
    ) -> Finding {
        if state.final_margin(self.layout).is_some() {
            return Finding {
                best: None,
                score: None,
                nodes: 0,
            };
        }
        // Best first; the shuffle decides between equals.
        let mut ranking: Vec<_> = state.moves(self.layout).map(|cell| (0, cell)).collect();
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
            let proven = J::proven_margin(top, depth == moves_left);
            let worth = *score.insert(proven.map_or(Score::Estimate(top), Score::Exact));
            progress(Progress {
                depth,
                nodes: self.nodes,
                best,
                score: worth,
            });
            if proven.is_some() {
                break;
            }
        }
        if self.budget.slack > 0 {
            let floor = ranking[0].0 - self.budget.slack;
            ranking.retain(|&(score, _)| score >= floor);
            best = dice.pick(&ranking).map_or(best, |(_, cell)| cell);
        }
        Finding {
            best: Some(best),
            score,
            nodes: self.nodes,
        }
    }

    fn depths(&self, moves_left: u32) -> impl Iterator<Item = u32> + use<W, J> {
        let last = self.budget.depth.clamp(1, moves_left);
        // Just short of the end, estimates cost more than the result itself.
        let leap = J::FIXED_LENGTH
            && self.budget.endgame
            && self.budget.nodes == u64::MAX
            && last == moves_left;
        (1..=last).filter(move |&depth| !leap || depth <= ENDGAME_WARM_UP || depth == last)
    }

    /// Scores the moves in order: exactly if within the slack of the best, else by an upper bound.
    fn score_moves(
        &mut self,
        state: &J::State,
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
