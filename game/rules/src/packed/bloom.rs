//! Bloom: a seed flips outnumbered neighbours, wave by wave.

use super::{CellCounts, CellSet, Layout, Observer, State};
use crate::Cell;

/// A packed Bloom position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bloom<const W: usize> {
    mine: CellSet<W>,
    theirs: CellSet<W>,
    lead: CellCounts<W>,
}

impl<const W: usize> Bloom<W> {
    pub(super) fn new(layout: &Layout<W>, mine: CellSet<W>, theirs: CellSet<W>) -> Self {
        let lead = CellCounts::new(layout.all(), |cell| {
            let around = layout.neighbours(cell);
            (around & mine).size() - (around & theirs).size()
        });
        Bloom { mine, theirs, lead }
    }

    /// For every cell, how many of its neighbours are mine, less how many are theirs.
    #[inline(always)]
    pub fn lead(&self) -> &CellCounts<W> {
        &self.lead
    }
}

impl<const W: usize> State<W> for Bloom<W> {
    #[inline(always)]
    fn mine(&self) -> CellSet<W> {
        self.mine
    }

    #[inline(always)]
    fn theirs(&self) -> CellSet<W> {
        self.theirs
    }

    fn pips(&self, _: &Layout<W>, _: Cell) -> u8 {
        0
    }

    #[inline(always)]
    fn final_margin(&self, layout: &Layout<W>) -> Option<i32> {
        self.moves(layout)
            .is_empty()
            .then(|| layout.lead(self.mine, self.theirs))
    }

    #[inline(always)]
    fn moves(&self, layout: &Layout<W>) -> CellSet<W> {
        layout.all() & !(self.mine | self.theirs)
    }

    #[inline(always)]
    fn resolve(mut self, layout: &Layout<W>, cell: Cell, observer: &mut impl Observer<W>) -> Self {
        let mut touched = layout.neighbours(cell);
        self.mine |= CellSet::of(cell);
        self.lead.add_bit(0, touched);
        observer.placed(cell, &self);
        let mut margins = layout.margins();
        loop {
            let flipped = touched & self.theirs & margins.reached_by(&self.lead);
            observer.counted(flipped, &self);
            if flipped.is_empty() {
                return Bloom {
                    mine: self.theirs,
                    theirs: self.mine,
                    lead: self.lead.negated(),
                };
            }
            self.mine ^= flipped;
            self.theirs ^= flipped;
            touched = CellSet::EMPTY;
            for cell in flipped {
                let around = layout.neighbours(cell);
                touched |= around;
                // One more of mine and one fewer of theirs: the lead grows by 2.
                self.lead.add_bit(1, around);
            }
            observer.wave(flipped, &self);
            margins = layout.chain_margins();
        }
    }
}
