//! The recursive part of the search, and the order in which it tries moves.

use bloom_rules::Cell;

use super::table::{Bound, Entry};
use super::{INFINITY, Search};
use crate::eval::Evaluator;
use crate::node_counter::Halted;

/// From this depth up it pays to estimate every move before searching any.
const ESTIMATE_FROM: u32 = 4;
/// Most cut-offs come within this many tries, so the other moves are sorted only after them.
const SORT_AFTER: usize = 2;

impl<const W: usize, E: Evaluator<W>> Search<'_, '_, W, E> {
    /// The score of the move that led to `child`. Unless it is the `first` tried, a null-window
    /// search checks that it beats `alpha` before a full one finds by how much.
    #[inline(always)]
    pub(super) fn score_child(
        &mut self,
        child: &E::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> Result<i32, Halted> {
        if let Some(margin) = self.final_margin(child) {
            return Ok(-E::final_score(margin, ply));
        }
        if depth == 0 {
            return Ok(-self.evaluator.estimate(child));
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
        state: &E::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if self.budget.selective {
            return self.selective(state, depth, ply, alpha, beta);
        }
        let key = E::key(state);
        let known = self.table.find(key);
        if let Some(entry) = known
            && u32::from(entry.depth) == depth
            && entry.decides(alpha, beta)
        {
            return Ok(entry.score);
        }
        let base = self.move_stack.len();
        self.list_moves(state, depth, ply, known.map(|entry| entry.best))?;
        let (mut score, mut best) = (-INFINITY, self.move_stack[base].1);
        for tried in 0..self.move_stack.len() - base {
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
        self.move_stack.truncate(base);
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
        state: &E::Node,
        depth: u32,
        ply: u32,
        remembered: Option<Cell>,
    ) -> Result<(), Halted> {
        for cell in self.moves(state) {
            let priority = if Some(cell) == remembered {
                INFINITY
            } else if depth >= ESTIMATE_FROM {
                let child = self.play(state, cell)?;
                self.score_child(&child, 0, ply + 1, -INFINITY, INFINITY, true)?
            } else if Some(cell) == self.killers[ply as usize] {
                INFINITY - 1
            } else {
                self.history[ply as usize % 2][cell.index()]
            };
            self.move_stack.push((priority, cell));
        }
        Ok(())
    }

    #[inline(always)]
    fn take_most_promising(&mut self, base: usize, tried: usize) -> Cell {
        let moves = &mut self.move_stack[base..];
        let mut offset = moves.len() - 1;
        if tried < SORT_AFTER {
            offset = (0..moves.len())
                .max_by_key(|&offset| moves[offset].0)
                .unwrap_or(offset);
        } else if tried == SORT_AFTER {
            moves.sort_unstable();
        }
        self.move_stack.swap_remove(base + offset).1
    }
}
