//! The recursive part of the search, and the order in which it tries moves.

use bloom_rules::Cell;

use super::table::{Bound, Entry};
use super::{INFINITY, Search};
use crate::judge::Judge;
use crate::meter::Halted;

/// From this depth up it pays to estimate every move before searching any.
const ESTIMATE_FROM: u32 = 4;
/// Most refutations come within this many tries, so the other moves are sorted only after them.
const SORT_AFTER: usize = 2;

impl<const W: usize, J: Judge<W>> Search<'_, '_, W, J> {
    /// The score of the move that led to `child`. Unless it is the `first` tried, a narrow search
    /// checks that it beats `alpha` before a wide one finds by how much.
    #[inline(always)]
    pub(super) fn score_child(
        &mut self,
        child: &J::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> Result<i32, Halted> {
        if let Some(margin) = self.final_margin(child) {
            return Ok(-J::final_score(margin, ply));
        }
        if depth == 0 {
            return Ok(-self.judge.estimate(child));
        }
        if !first && beta - alpha > 1 {
            let score = -self.negamax(child, depth, ply, -alpha - 1, -alpha)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.negamax(child, depth, ply, -beta, -alpha)?)
    }

    /// The score of an unfinished position: exact between `alpha` and `beta`, else a bound.
    fn negamax(
        &mut self,
        state: &J::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if self.budget.selective {
            return self.selective(state, depth, ply, alpha, beta);
        }
        let key = J::key(state);
        let known = self.table.find(key);
        if let Some(entry) = known
            && u32::from(entry.depth) == depth
            && entry.decides(alpha, beta)
        {
            return Ok(entry.score);
        }
        let base = self.pending.len();
        self.list_moves(state, depth, ply, known.map(|entry| entry.best))?;
        let (mut score, mut best) = (-INFINITY, self.pending[base].1);
        for tried in 0..self.pending.len() - base {
            let cell = self.take_most_promising(base, tried);
            let child = self.play(state, cell)?;
            let found = self.score_child(
                &child,
                depth - 1,
                ply + 1,
                alpha.max(score),
                beta,
                tried == 0,
            )?;
            if found > score {
                score = found;
                best = cell;
            }
            if score >= beta {
                break;
            }
        }
        self.pending.truncate(base);
        if score >= beta {
            self.killers[ply as usize] = Some(best);
            let history = &mut self.history[ply as usize % 2][best.index()];
            *history = (*history + (depth * depth) as i32).min(INFINITY - 2);
        }
        self.table.store(Entry {
            key,
            score,
            depth: depth as u16,
            bound: Bound::of(score, alpha, beta),
            best,
        });
        Ok(score)
    }

    fn list_moves(
        &mut self,
        state: &J::Node,
        depth: u32,
        ply: u32,
        remembered: Option<Cell>,
    ) -> Result<(), Halted> {
        for cell in self.moves(state) {
            let promise = if Some(cell) == remembered {
                INFINITY
            } else if depth >= ESTIMATE_FROM {
                let child = self.play(state, cell)?;
                self.score_child(&child, 0, ply + 1, -INFINITY, INFINITY, true)?
            } else if Some(cell) == self.killers[ply as usize] {
                INFINITY - 1
            } else {
                self.history[ply as usize % 2][cell.index()]
            };
            self.pending.push((promise, cell));
        }
        Ok(())
    }

    #[inline(always)]
    fn take_most_promising(&mut self, base: usize, tried: usize) -> Cell {
        let moves = &mut self.pending[base..];
        let mut offset = moves.len() - 1;
        if tried < SORT_AFTER {
            offset = (0..moves.len())
                .max_by_key(|&offset| moves[offset].0)
                .unwrap_or(offset);
        } else if tried == SORT_AFTER {
            moves.sort_unstable();
        }
        self.pending.swap_remove(base + offset).1
    }
}
