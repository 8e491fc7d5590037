//! A board as the resolver reads it.

use super::{CellCounts, CellSet};
use crate::{Board, Cell};

/// A board's cells and their neighbours, as sets.
pub struct Layout<const W: usize> {
    all: CellSet<W>,
    /// Each cell's neighbours. An entry for every possible [`Cell`] spares the bounds check.
    neighbours: [CellSet<W>; Board::MAX_CELLS],
    degrees: CellCounts<W>,
    margin: i32,
    chain_margin: i32,
}

impl<const W: usize> Layout<W> {
    fn new(lists: &[Vec<Cell>], margin: u8, chain_margin: u8) -> Box<Self> {
        let all: CellSet<W> = (0..lists.len()).map(|index| Cell(index as u8)).collect();
        let mut neighbours = [CellSet::EMPTY; Board::MAX_CELLS];
        for (set, list) in neighbours.iter_mut().zip(lists) {
            *set = list.iter().copied().collect();
        }
        let degrees = CellCounts::new(all, |cell| lists[cell.index()].len() as i32);
        Box::new(Layout {
            all,
            neighbours,
            degrees,
            margin: margin.into(),
            chain_margin: chain_margin.into(),
        })
    }

    /// Every cell of the board.
    #[inline(always)]
    pub fn all(&self) -> CellSet<W> {
        self.all
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: Cell) -> CellSet<W> {
        self.neighbours[cell.index()]
    }

    /// How many neighbours each cell has.
    #[inline(always)]
    pub fn degrees(&self) -> &CellCounts<W> {
        &self.degrees
    }

    /// By how many neighbours a Bloom cell must be outnumbered to flip.
    #[inline(always)]
    pub fn margin(&self) -> i32 {
        self.margin
    }

    /// The margin in every wave after a move's first.
    #[inline(always)]
    pub fn chain_margin(&self) -> i32 {
        self.chain_margin
    }
}

/// A layout of the fewest words that hold the board.
pub(crate) enum AnyLayout {
    One(Box<Layout<1>>),
    Two(Box<Layout<2>>),
    Four(Box<Layout<4>>),
}

impl AnyLayout {
    pub(crate) fn new(neighbours: &[Vec<Cell>], margin: u8, chain_margin: u8) -> AnyLayout {
        match neighbours.len().div_ceil(64) {
            1 => AnyLayout::One(Layout::new(neighbours, margin, chain_margin)),
            2 => AnyLayout::Two(Layout::new(neighbours, margin, chain_margin)),
            _ => AnyLayout::Four(Layout::new(neighbours, margin, chain_margin)),
        }
    }
}
