//! A set of cells, one bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::Cell;

/// A set of up to `64 * W` cells. As an iterator it yields them in reading order.
///
/// `!` also sets the bits beyond the board, so its result is for masking other sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const W: usize>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = CellSet([0; W]);

    /// The set of `cell` alone.
    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        let (word, bit) = Self::place(cell);
        CellSet(from_fn(|index| u64::from(index == word) << bit))
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] >> bit & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The number of cells in the set; signed, because counts are mostly subtracted.
    #[inline(always)]
    pub fn size(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// The set's bits: cell `i` is bit `i % 64` of word `i / 64`.
    #[inline(always)]
    pub fn words(self) -> [u64; W] {
        self.0
    }

    /// The set with these [`CellSet::words`].
    #[inline(always)]
    pub fn from_words(words: [u64; W]) -> Self {
        CellSet(words)
    }

    #[inline(always)]
    fn place(cell: Cell) -> (usize, usize) {
        (cell.index() / 64 % W, cell.index() % 64)
    }
}

impl<const W: usize> Iterator for CellSet<W> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        for (index, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Cell((index * 64 + bit) as u8));
            }
        }
        None
    }

    /// Folds word by word, which is quicker than `next` finding its word afresh. `for_each` uses
    /// this.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut folded: B, mut step: F) -> B {
        for (index, word) in self.0.into_iter().enumerate() {
            for Cell(bit) in CellSet([word]) {
                folded = step(folded, Cell(index as u8 * 64 + bit));
            }
        }
        folded
    }
}

impl<const W: usize> FromIterator<Cell> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl<const W: usize> Not for CellSet<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        CellSet(from_fn(|index| !self.0[index]))
    }
}

macro_rules! word_by_word {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<const W: usize> $operator for CellSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                CellSet(from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }

        impl<const W: usize> $assigning for CellSet<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign);
word_by_word!(BitXor bitxor, BitXorAssign bitxor_assign);
