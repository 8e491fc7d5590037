//! A search that looks deep along promising moves, and only briefly along the others.

use std::cmp::Reverse;

use bloom_rules::Cell;

use super::table::{Bound, Entry};
use super::{INFINITY, Search};
use crate::judge::Judge;
use crate::meter::Halted;

/// How far an estimate may be out for each move of depth, and once more, in hundredths of a cell.
const DOUBT: i32 = 100;
/// The percentage of `log(rank²) × log(depth²)` by which a late move is searched less deep.
const REDUCTION: u32 = 12;
/// What the move that last refuted at a ply gains in the order, in hundredths of a cell.
const KILLER_BONUS: i32 = 50;

/// How many moves less deep to look first along the move at `rank`, counted from 1.
fn reduction(rank: usize, depth: u32) -> u32 {
    (rank * rank).ilog2() * (depth * depth).ilog2() * REDUCTION / 100
}

impl<const W: usize, J: Judge<W>> Search<'_, '_, W, J> {
    /// As `negamax`, except that it may overlook a move that looks bad at first.
    pub(super) fn selective(
        &mut self,
        node: &J::Node,
        depth: u32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if J::FIXED_LENGTH && beta - alpha == 1 {
            let estimate = self.judge.estimate(node);
            let doubt = DOUBT * (depth as i32 + 1);
            if estimate - doubt >= beta || estimate + doubt <= alpha {
                return Ok(estimate);
            }
        }
        if depth == 1 {
            return self.best_glance(node, ply, beta);
        }
        let key = J::key(node);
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
            let (base, killer) = (self.pending.len(), self.killers[ply as usize]);
            for cell in self.moves(node).filter(|&cell| Some(cell) != remembered) {
                let promise = self.glance(node, cell, ply + 1)?;
                self.pending.push((promise, cell));
            }
            self.pending[base..].sort_unstable_by_key(|&(promise, cell)| {
                Reverse((
                    promise + KILLER_BONUS * i32::from(Some(cell) == killer),
                    cell,
                ))
            });
            for rank in 1..=self.pending.len() - base {
                let (promise, cell) = self.pending[base + rank - 1];
                let (floor, first) = (alpha.max(score), score == -INFINITY);
                let mut found = match reduction(rank, depth) {
                    0 => INFINITY,
                    cut if cut + 1 >= depth => promise,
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
            self.pending.truncate(base);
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
    fn best_glance(&mut self, node: &J::Node, ply: u32, beta: i32) -> Result<i32, Halted> {
        let moves = self.moves(node);
        let killer = self.killers[ply as usize].filter(|&cell| moves.contains(cell));
        let mut score = -INFINITY;
        for cell in killer.into_iter().chain(moves) {
            score = score.max(self.glance(node, cell, ply + 1)?);
            if score >= beta {
                self.killers[ply as usize] = Some(cell);
                break;
            }
        }
        Ok(score)
    }

    #[inline(always)]
    fn glance(&mut self, node: &J::Node, cell: Cell, ply: u32) -> Result<i32, Halted> {
        self.meter.count()?;
        Ok(self.judge.glance(self.layout, node, cell, ply))
    }
}
