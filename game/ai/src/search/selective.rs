//! The selective search: futility pruning and late move reductions.

use std::cmp::Reverse;

use bloom_rules::Cell;

use super::table::{Bound, Entry};
use super::{INFINITY, Search};
use crate::eval::Evaluator;
use crate::node_counter::Halted;

/// How far an estimate may be out for each move of depth, and once more, in hundredths of a cell.
const FUTILITY_MARGIN: i32 = 100;
/// The percentage of `log(rank²) × log(depth²)` by which a late move is searched less deep.
const REDUCTION: u32 = 12;
/// What the killer move gains in the move order, in hundredths of a cell.
const KILLER_BONUS: i32 = 50;

/// How many moves less deep to look first along the move at `rank`, counted from 1.
fn reduction(rank: usize, depth: u32) -> u32 {
    (rank * rank).ilog2() * (depth * depth).ilog2() * REDUCTION / 100
}

impl<const W: usize, E: Evaluator<W>> Search<'_, '_, W, E> {
    /// Scores a position as `negamax` does, but may overlook a move that looks bad at first.
    pub(super) fn selective(
        &mut self,
        node: &E::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if E::FIXED_LENGTH && beta - alpha == 1 {
            let estimate = self.evaluator.estimate(node);
            let futility = FUTILITY_MARGIN * (depth as i32 + 1);
            if estimate - futility >= beta || estimate + futility <= alpha {
                return Ok(estimate);
            }
        }
        if depth == 1 {
            return self.best_static_score(node, ply, beta);
        }
        let key = E::key(node);
        let known = self.table.find(key);
        if let Some(entry) =
            known.filter(|entry| u32::from(entry.depth) >= depth && entry.decides(alpha, beta))
        {
            return Ok(entry.score);
        }
        let remembered = known.map(|entry| entry.best);
        let (mut score, mut best) = (-INFINITY, Cell::default());
        if let Some(cell) = remembered {
            let child = self.play(node, cell)?;
            score = self.score_child(&child, depth - 1, ply + 1, alpha, beta, true)?;
            best = cell;
        }
        if score < beta {
            let (base, killer) = (self.move_stack.len(), self.killers[ply as usize]);
            for cell in self.moves(node).filter(|&cell| Some(cell) != remembered) {
                let priority = self.static_score(node, cell, ply + 1)?;
                self.move_stack.push((priority, cell));
            }
            self.move_stack[base..].sort_unstable_by_key(|&(priority, cell)| {
                Reverse((
                    priority + KILLER_BONUS * i32::from(Some(cell) == killer),
                    cell,
                ))
            });
            for rank in 1..=self.move_stack.len() - base {
                let (priority, cell) = self.move_stack[base + rank - 1];
                let (floor, first) = (alpha.max(score), score == -INFINITY);
                let mut found = match reduction(rank, depth) {
                    0 => INFINITY,
                    cut if cut + 1 >= depth => priority,
                    cut => {
                        let child = self.play(node, cell)?;
                        self.score_child(&child, depth - 1 - cut, ply + 1, floor, floor + 1, true)?
                    }
                };
                if found > floor {
                    let child = self.play(node, cell)?;
                    found = self.score_child(&child, depth - 1, ply + 1, floor, beta, first)?;
                }
                if found > score {
                    score = found;
                    best = cell;
                }
                if score >= beta {
                    self.killers[ply as usize] = Some(cell);
                    break;
                }
            }
            self.move_stack.truncate(base);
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

    /// The best estimate after one move, or the first that reaches `beta`.
    fn best_static_score(&mut self, node: &E::Node, ply: u32, beta: i32) -> Result<i32, Halted> {
        let moves = self.moves(node);
        let killer = self.killers[ply as usize].filter(|&cell| moves.contains(cell));
        let mut score = -INFINITY;
        for cell in killer.into_iter().chain(moves) {
            score = score.max(self.static_score(node, cell, ply + 1)?);
            if score >= beta {
                self.killers[ply as usize] = Some(cell);
                break;
            }
        }
        Ok(score)
    }

    #[inline(always)]
    fn static_score(&mut self, node: &E::Node, cell: Cell, ply: u32) -> Result<i32, Halted> {
        self.counter.count()?;
        Ok(self.evaluator.static_score(self.layout, node, cell, ply))
    }
}
