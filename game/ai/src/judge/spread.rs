//! The neighbours of many cells at once.

use bloom_rules::packed::{CellSet, Layout};

/// For each byte of a set and each value of that byte, the neighbours of those cells.
///
/// Unlike shifting bits, this serves any shape of board without padding.
pub(super) struct Spread<const W: usize>(Vec<[CellSet<W>; 256]>);

impl<const W: usize> Spread<W> {
    pub(super) fn new(layout: &Layout<W>) -> Self {
        let mut tables = vec![[CellSet::EMPTY; 256]; 8 * W];
        for cell in layout.all() {
            let (table, bit) = (&mut tables[cell.index() / 8], 1 << (cell.index() % 8));
            for lower in 0..bit {
                table[bit | lower] = table[lower] | layout.neighbours(cell);
            }
        }
        Spread(tables)
    }

    /// The cells that touch any of `cells`.
    #[inline(always)]
    pub(super) fn around(&self, cells: CellSet<W>) -> CellSet<W> {
        let tables = &self.0[..8 * W];
        let mut around = CellSet::EMPTY;
        for (index, word) in cells.words().into_iter().enumerate() {
            for (offset, byte) in word.to_le_bytes().into_iter().enumerate() {
                around |= tables[8 * index + offset][usize::from(byte)];
            }
        }
        around
    }
}
