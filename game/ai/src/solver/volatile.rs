//! Solves the last moves of an ending in which most cells could still flip. Looking for stable
//! cells would cost more there than it saves.

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use fearless_simd::{Simd, dispatch};

use super::bounds::{Bounds, BoundsTable};
use super::endgame::Endgame;
use super::{FULL_SEARCH_FROM, STEP};
use crate::eval::BloomNetwork;
use crate::hash::hash;
use crate::node_counter::{Halted, NodeCounter};

/// From this many open cells it pays to look every move up before searching any.
const LOOK_UP_FROM: i32 = 6;

/// A part of a proof, with the solver's own table. Its entries there hold whole margins.
pub(super) struct VolatileSearch<'a, 'stop, const W: usize> {
    pub layout: &'a Layout<W>,
    pub network: &'a BloomNetwork<'a, W>,
    pub counter: &'a mut NodeCounter<'stop>,
    pub table: &'a mut BoundsTable,
    pub move_stack: &'a mut Vec<(i32, Cell)>,
}

impl<const W: usize> VolatileSearch<'_, '_, W> {
    /// Returns a lower bound on the mover's margin if it reaches `goal`, and else an upper bound,
    /// with the move that gave it. At least [`FULL_SEARCH_FROM`] cells must be open.
    pub fn run(&mut self, endgame: &Endgame<W>, goal: i32) -> Result<(i32, Cell), Halted> {
        let (state, open) = (&endgame.state, endgame.open);
        dispatch!(self.network.level(), simd => self.test_moves(simd, state, open, goal))
    }

    #[inline(always)]
    fn test<V: Simd>(
        &mut self,
        simd: V,
        state: &Bloom<W>,
        open: CellSet<W>,
        goal: i32,
    ) -> Result<i32, Halted> {
        if open.size() < FULL_SEARCH_FROM {
            return self.last_three(state, open, goal);
        }
        let key = key(state, open);
        let unknown = Bounds::widest(key, i16::MAX.into(), open.size());
        let mut bounds = self.table.find(key).unwrap_or(unknown);
        if let Some(bound) = bounds.answer(goal) {
            return Ok(bound);
        }
        let (margin, best) = self.test_moves(simd, state, open, goal)?;
        bounds.narrow(margin, goal, best);
        self.table.store(bounds);
        Ok(margin)
    }

    fn test_moves<V: Simd>(
        &mut self,
        simd: V,
        state: &Bloom<W>,
        open: CellSet<W>,
        goal: i32,
    ) -> Result<(i32, Cell), Halted> {
        simd.vectorize(
            #[inline(always)]
            || {
                if open.size() >= LOOK_UP_FROM
                    && let Some(known) = self.look_up(state, open, goal)?
                {
                    return Ok(known);
                }
                let (base, mut best) = (self.move_stack.len(), (i32::MIN, Cell::default()));
                self.network
                    .few_promises(simd, state, open, self.move_stack);
                while best.0 < goal
                    && let Some(cell) = self.take_most_promising(base)
                {
                    self.counter.count()?;
                    let (child, rest) = (state.play(self.layout, cell), open ^ CellSet::of(cell));
                    best = best.max((-self.test(simd, &child, rest, STEP - goal)?, cell));
                }
                self.move_stack.truncate(base);
                Ok(best)
            },
        )
    }

    /// A move that the table says reaches `goal`, with its bound.
    #[inline(always)]
    fn look_up(
        &mut self,
        state: &Bloom<W>,
        open: CellSet<W>,
        goal: i32,
    ) -> Result<Option<(i32, Cell)>, Halted> {
        self.counter.add(open.size() as u64)?;
        // Waiting for memory takes most of the time, so all the fetches start before any is needed.
        let mut keys = [0; super::VOLATILE_UP_TO as usize];
        for (slot, cell) in keys.iter_mut().zip(open) {
            *slot = key(&state.play(self.layout, cell), open ^ CellSet::of(cell));
        }
        for &key in &keys[..open.count()] {
            self.table.touch(key);
        }
        for (&key, cell) in keys.iter().zip(open) {
            if let Some(known) = self.table.find(key)
                && -i32::from(known.most) >= goal
            {
                return Ok(Some((-i32::from(known.most), cell)));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn take_most_promising(&mut self, base: usize) -> Option<Cell> {
        let moves = self.move_stack[base..].iter().enumerate();
        let (offset, _) = moves.max_by_key(|&(_, &(promise, _))| promise)?;
        Some(self.move_stack.swap_remove(base + offset).1)
    }

    /// Searches three open cells, those that may flip something first.
    #[inline(always)]
    fn last_three(&mut self, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> Result<i32, Halted> {
        let weak = state.theirs() & self.layout.margins().nearly_reached_by(state.lead());
        let may_flip = |&cell: &Cell| !(self.layout.neighbours(cell) & weak).is_empty();
        let (attacks, mut best) = (open.filter(may_flip).collect::<CellSet<W>>(), i32::MIN);
        for cell in attacks.chain(open ^ attacks) {
            self.counter.count()?;
            let child = state.play(self.layout, cell);
            best = best.max(-self.last_two(&child, open ^ CellSet::of(cell), STEP - goal)?);
            if best >= goal {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn last_two(&mut self, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> Result<i32, Halted> {
        let mut best = i32::MIN;
        for cell in open {
            self.counter.add(2)?;
            let mut end = state.play(self.layout, cell);
            for last in open ^ CellSet::of(cell) {
                end = end.play(self.layout, last);
            }
            best = best.max(self.layout.lead(end.mine(), end.theirs()));
            if best >= goal {
                break;
            }
        }
        Ok(best)
    }
}

#[inline(always)]
fn key<const W: usize>(state: &Bloom<W>, open: CellSet<W>) -> u64 {
    hash(&[state.mine(), state.theirs(), open])
}
