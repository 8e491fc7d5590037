//! Blocky Blocks: overfull tiles spill onto their neighbours, wave by wave.

use super::{CellCounts, CellSet, Layout, Observer, State};
use crate::Cell;

/// A packed Blocky Blocks position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks<const W: usize> {
    mine: CellSet<W>,
    theirs: CellSet<W>,
    /// Each tile's fill stays within -6 and 5: a wave takes as many pips from an overfull tile as
    /// it can bring, so no tile passes twice its neighbours.
    fill: CellCounts<W>,
}

impl<const W: usize> Blocks<W> {
    pub(super) fn new(
        layout: &Layout<W>,
        mine: CellSet<W>,
        theirs: CellSet<W>,
        pips: impl Fn(Cell) -> u8,
    ) -> Self {
        let fill = |cell| i32::from(pips(cell)) - layout.degrees().get(cell) - 1;
        Blocks {
            mine,
            theirs,
            fill: CellCounts::new(layout.all(), fill),
        }
    }

    /// For every tile, its pips less those at which it spills: -1 is brimming, 0 or more overfull.
    #[inline(always)]
    pub fn fill(&self) -> &CellCounts<W> {
        &self.fill
    }
}

impl<const W: usize> State<W> for Blocks<W> {
    #[inline(always)]
    fn mine(&self) -> CellSet<W> {
        self.mine
    }

    #[inline(always)]
    fn theirs(&self) -> CellSet<W> {
        self.theirs
    }

    fn pips(&self, layout: &Layout<W>, cell: Cell) -> u8 {
        (self.fill.get(cell) + layout.degrees().get(cell) + 1) as u8
    }

    #[inline(always)]
    fn final_margin(&self, layout: &Layout<W>) -> Option<i32> {
        if self.theirs == layout.all() {
            Some(-1)
        } else {
            (self.mine == layout.all()).then_some(1)
        }
    }

    #[inline(always)]
    fn moves(&self, layout: &Layout<W>) -> CellSet<W> {
        layout.all() & !self.theirs
    }

    #[inline(always)]
    fn resolve(mut self, layout: &Layout<W>, cell: Cell, observer: &mut impl Observer<W>) -> Self {
        self.mine |= CellSet::of(cell);
        self.fill.add_bit(0, CellSet::of(cell));
        observer.placed(cell, &self);
        // The loop ends: on a connected board an endless cascade reaches every tile, and so wins.
        loop {
            let spilling = layout.all() & self.fill.at_least(0);
            if spilling.is_empty() || (layout.all() & !self.mine).is_empty() {
                return Blocks {
                    mine: self.theirs,
                    theirs: self.mine,
                    fill: self.fill,
                };
            }
            self.fill.subtract(layout.degrees(), spilling);
            spilling.for_each(|cell| {
                let around = layout.neighbours(cell);
                self.mine |= around;
                self.fill.add_bit(0, around);
                observer.spilled(cell, around);
            });
            self.theirs &= !self.mine;
            observer.wave(spilling, &self);
        }
    }
}
