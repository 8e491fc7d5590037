//! Solves the last moves of an ending in which most cells could still flip. Looking for stable
//! cells would cost more there than it saves.

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use fearless_simd::{Simd, dispatch};

use super::STEP;
use super::bounds::{Bounds, BoundsTable};
use super::endgame::Endgame;
use crate::eval::BloomNetwork;
use crate::hash::hash;
use crate::search::guided::knob;

pub(super) struct VolatileSearch<'a, const W: usize> {
    layout: &'a Layout<W>,
    network: &'a BloomNetwork<'a, W>,
    table: &'a mut BoundsTable,
    move_stack: &'a mut Vec<(i32, Cell)>,
    nodes: u64,
    k: [i32; 5],
    killers: [Cell; 32],
}

impl<'a, const W: usize> VolatileSearch<'a, W> {
    pub fn new(
        layout: &'a Layout<W>,
        network: &'a BloomNetwork<'a, W>,
        table: &'a mut BoundsTable,
        move_stack: &'a mut Vec<(i32, Cell)>,
    ) -> Self {
        VolatileSearch {
            layout,
            network,
            table,
            move_stack,
            nodes: 0,
            k: [
                knob(14, 4),
                knob(24, 4),
                knob(25, 1),
                knob(26, 20),
                knob(27, 6),
            ],
            killers: [Cell::default(); 32],
        }
    }

    /// Returns a bound on the mover's margin, as `Solver::test` does, with its move and the nodes
    /// that it took.
    pub fn run(mut self, endgame: &Endgame<W>, goal: i32) -> ((i32, Cell), u64) {
        let (state, open) = (&endgame.state, endgame.open);
        let found =
            dispatch!(self.network.level(), simd => self.test_moves(simd, state, open, goal));
        (found, self.nodes)
    }

    #[inline(always)]
    fn test<V: Simd>(&mut self, simd: V, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> i32 {
        if open.size() < self.k[0] {
            if open.size() < self.k[1] {
                return self.last_three(state, open, goal);
            }
            return self.test_moves(simd, state, open, goal).0;
        }
        let key = key(state, open);
        let mut bounds =
            self.table
                .find(key)
                .unwrap_or(Bounds::widest(key, i16::MAX.into(), open.size()));
        if let Some(bound) = bounds.answer(goal) {
            return bound;
        }
        let (margin, best) = self.test_moves(simd, state, open, goal);
        bounds.narrow(margin, goal, best);
        self.table.store(bounds);
        margin
    }

    fn test_moves<V: Simd>(
        &mut self,
        simd: V,
        state: &Bloom<W>,
        open: CellSet<W>,
        goal: i32,
    ) -> (i32, Cell) {
        simd.vectorize(
            #[inline(always)]
            || {
                let base = self.move_stack.len();
                self.network
                    .few_promises(simd, state, open, self.move_stack);
                let killer = self.killers[open.count() % 32];
                for it in &mut self.move_stack[base..] {
                    it.0 += self.k[3] * i32::from(it.1 == killer);
                }
                let mut best = (i32::MIN, Cell::default());
                if open.size() >= self.k[4] {
                    for cell in open {
                        if let Some(known) = self.table.find(key(
                            &state.play(self.layout, cell),
                            open ^ CellSet::of(cell),
                        )) && -i32::from(known.most) >= goal
                        {
                            best = (-i32::from(known.most), cell);
                        }
                    }
                }
                let mut tried = 0;
                while best.0 < goal
                    && let Some(cell) = self.take_most_promising(base)
                {
                    if tried == self.k[2] && open.size() > self.k[0] {
                        for cell in open {
                            self.table.touch(key(
                                &state.play(self.layout, cell),
                                open ^ CellSet::of(cell),
                            ));
                        }
                    }
                    tried += 1;
                    self.nodes += 1;
                    let child = state.play(self.layout, cell);
                    best = best.max((
                        -self.test(simd, &child, open ^ CellSet::of(cell), STEP - goal),
                        cell,
                    ));
                }
                if best.0 >= goal {
                    self.killers[open.count() % 32] = best.1;
                }
                self.move_stack.truncate(base);
                best
            },
        )
    }

    #[inline(always)]
    fn take_most_promising(&mut self, base: usize) -> Option<Cell> {
        let moves = self.move_stack[base..].iter().enumerate();
        let (offset, _) = moves.max_by_key(|&(_, &(promise, _))| promise)?;
        Some(self.move_stack.swap_remove(base + offset).1)
    }

    /// Searches three open cells, those that may flip something first.
    #[inline(always)]
    fn last_three(&mut self, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> i32 {
        let weak = state.theirs() & self.layout.margins().nearly_reached_by(state.lead());
        let attacks: CellSet<W> = open
            .filter(|&cell| !(self.layout.neighbours(cell) & weak).is_empty())
            .collect();
        let mut best = i32::MIN;
        for cell in attacks.chain(open ^ attacks) {
            self.nodes += 1;
            let child = state.play(self.layout, cell);
            best = best.max(-self.last_two(&child, open ^ CellSet::of(cell), STEP - goal));
            if best >= goal {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn last_two(&mut self, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> i32 {
        let mut best = i32::MIN;
        for cell in open {
            let mut end = state.play(self.layout, cell);
            for last in open ^ CellSet::of(cell) {
                end = end.play(self.layout, last);
            }
            self.nodes += 2;
            best = best.max(self.layout.lead(end.mine(), end.theirs()));
            if best >= goal {
                break;
            }
        }
        best
    }
}

#[inline(always)]
fn key<const W: usize>(state: &Bloom<W>, open: CellSet<W>) -> u64 {
    hash(&[state.mine(), state.theirs(), open])
}
