//! A small number for every cell, stored so that one instruction works on 64 cells.

use std::array::from_fn;

use super::CellSet;
use crate::Cell;

const BITS: usize = 4;

/// A number from -8 to 7 for every cell, in two's complement: set `i` holds every number's bit `i`.
///
/// Counting a whole neighbourhood in or out is then a few logic instructions, with no loop over
/// cells and no need for a processor that counts bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellCounts<const W: usize>([CellSet<W>; BITS]);

impl<const W: usize> CellCounts<W> {
    /// Stores `value(cell)` for each of `cells`, and 0 elsewhere.
    pub(super) fn new(cells: CellSet<W>, value: impl Fn(Cell) -> i32) -> Self {
        let mut planes = [CellSet::EMPTY; BITS];
        for cell in cells {
            let value = value(cell);
            for (bit, plane) in planes.iter_mut().enumerate() {
                if value >> bit & 1 == 1 {
                    *plane |= CellSet::of(cell);
                }
            }
        }
        CellCounts(planes)
    }

    pub fn get(&self, cell: Cell) -> i32 {
        let bit = |index: usize| i32::from(self.0[index].contains(cell)) << index;
        bit(0) + bit(1) + bit(2) - bit(3)
    }

    /// The bit planes, lowest bit first.
    #[inline(always)]
    pub fn planes(&self) -> [CellSet<W>; BITS] {
        self.0
    }

    /// The cells whose number is `least` (-8 to 7) or more, as a mask.
    #[inline(always)]
    pub fn at_least(&self, least: i32) -> CellSet<W> {
        let mut enough = !CellSet::EMPTY;
        for bit in 0..BITS - 1 {
            enough = if least >> bit & 1 == 1 {
                enough & self.0[bit]
            } else {
                enough | self.0[bit]
            };
        }
        let not_negative = !self.0[BITS - 1];
        if least < 0 {
            enough | not_negative
        } else {
            enough & not_negative
        }
    }

    /// The cells whose number is their number in `least` (0 to 7) or more, as a mask.
    #[inline(always)]
    pub(super) fn reaching(&self, least: &Self) -> CellSet<W> {
        let mut enough = !CellSet::EMPTY;
        for bit in 0..BITS - 1 {
            enough = (enough & self.0[bit]) | ((enough | self.0[bit]) & !least.0[bit]);
        }
        enough & !self.0[BITS - 1]
    }

    /// Adds `1 << bit` to each of `cells`.
    #[inline(always)]
    pub fn add_bit(&mut self, bit: usize, cells: CellSet<W>) {
        let mut carry = cells;
        for plane in &mut self.0[bit..] {
            let carried = *plane & carry;
            *plane ^= carry;
            carry = carried;
        }
    }

    /// Subtracts `other`'s number from each of `cells`.
    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &Self, cells: CellSet<W>) {
        let mut borrow = CellSet::EMPTY;
        for (plane, &taken) in self.0.iter_mut().zip(&other.0) {
            let taken = taken & cells;
            let differs = *plane ^ taken;
            *plane = differs ^ borrow;
            borrow = (differs & taken) | (!differs & borrow);
        }
    }

    /// Every number with its sign changed.
    #[inline(always)]
    pub fn negated(&self) -> Self {
        let mut lower = CellSet::EMPTY;
        CellCounts(from_fn(|bit| {
            let plane = self.0[bit] ^ lower;
            lower |= self.0[bit];
            plane
        }))
    }
}
