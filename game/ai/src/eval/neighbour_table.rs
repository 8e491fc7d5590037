//! The neighbours of many cells at once.

use bloom_rules::Board;
use bloom_rules::packed::{CellSet, Layout};

/// In reading order, no neighbour is more than a row's length away.
const REACH: usize = Board::MAX_SPAN as usize;
const _: () = assert!(REACH + 8 + REACH <= 64, "a byte's neighbours fit in a word");

/// For each byte of a set and each value of that byte, the neighbours of those cells, as the 64
/// bits from [`NeighbourTable::window`] on.
///
/// Unlike shifting whole sets, this serves any shape of board without padding.
pub(crate) struct NeighbourTable<const W: usize>(Vec<[u64; 256]>);

impl<const W: usize> NeighbourTable<W> {
    pub(crate) fn new(layout: &Layout<W>) -> Self {
        let mut tables = vec![[0; 256]; 8 * W];
        for cell in layout.all() {
            let (byte, bit) = (cell.index() / 8, 1 << (cell.index() % 8));
            let start = Self::window(byte);
            let around: u64 = layout
                .neighbours(cell)
                .map(|near| 1 << (near.index() - start))
                .sum();
            for lower in 0..bit {
                tables[byte][bit | lower] = tables[byte][lower] | around;
            }
        }
        NeighbourTable(tables)
    }

    /// The cells that touch any of `cells`.
    #[inline(always)]
    pub(crate) fn around(&self, cells: CellSet<W>) -> CellSet<W> {
        let mut around = [0; W];
        // Written out, so that every shift is by a constant: the compiler leaves a loop rolled.
        self.add_word::<0>(cells, &mut around);
        self.add_word::<1>(cells, &mut around);
        self.add_word::<2>(cells, &mut around);
        self.add_word::<3>(cells, &mut around);
        CellSet::from_words(around)
    }

    /// The tiles that get a pip when `spilling` and every brimming tile joined to it spill.
    #[inline(always)]
    pub(crate) fn cascade(&self, mut spilling: CellSet<W>, mut brimming: CellSet<W>) -> CellSet<W> {
        let mut reached = CellSet::EMPTY;
        while !spilling.is_empty() {
            brimming &= !spilling;
            reached |= self.around(spilling);
            spilling = reached & brimming;
        }
        reached
    }

    #[inline(always)]
    fn add_word<const WORD: usize>(&self, cells: CellSet<W>, around: &mut [u64; W]) {
        let Some(bytes) = cells.words().get(WORD).map(|word| word.to_le_bytes()) else {
            return;
        };
        let tables = &self.0[..8 * W];
        for (offset, value) in bytes.into_iter().enumerate() {
            let byte = 8 * WORD + offset;
            let found = tables[byte][usize::from(value)];
            let (word, shift) = (Self::window(byte) / 64, Self::window(byte) % 64);
            around[word] |= found << shift;
            if shift > 0 {
                around[word + 1] |= found >> (64 - shift);
            }
        }
    }

    /// The first cell of the 64 that hold all neighbours of the cells in `byte`.
    #[inline(always)]
    fn window(byte: usize) -> usize {
        (8 * byte).saturating_sub(REACH).min(64 * (W - 1))
    }
}

#[cfg(test)]
mod tests {
    use bloom_rules::packed::{Blocks, Bloom, Visitor};
    use bloom_rules::{BoardSpec, Grid};

    use super::*;

    struct CheckEveryRun;

    impl Visitor for CheckEveryRun {
        type Output = ();

        fn bloom<const W: usize>(self, _: &Layout<W>, _: Bloom<W>) {
            unreachable!("the boards are of Blocky Blocks");
        }

        fn blocks<const W: usize>(self, layout: &Layout<W>, _: Blocks<W>) {
            let neighbour_table = NeighbourTable::new(layout);
            for first in 0..layout.all().count() {
                let cells = || layout.all().skip(first).take(1 + first % 9);
                let expected = cells().flat_map(|cell| layout.neighbours(cell)).collect();
                assert_eq!(neighbour_table.around(cells().collect()), expected);
            }
        }
    }

    #[test]
    fn neighbours_are_found_even_on_the_widest_boards() {
        for grid in [Grid::Hex, Grid::Square] {
            for cells in [30, 64, 65, 128, 129, 256] {
                let mut spec = BoardSpec {
                    grid,
                    ..BoardSpec::blocks_square(26)
                };
                spec.cells.truncate(cells);
                Board::new(spec).unwrap().start().visit(CheckEveryRun);
            }
        }
    }
}
