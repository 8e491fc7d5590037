//! A board as the resolver reads it.

use super::{CellCounts, CellSet};
use crate::{Board, Cell, Terrain};

/// By how many neighbours each Bloom cell must be outnumbered to flip, in one wave.
pub struct Margins<const W: usize> {
    each: CellCounts<W>,
    are_all_one: bool,
}

impl<const W: usize> Margins<W> {
    fn new(all: CellSet<W>, margin: impl Fn(Cell) -> u8) -> Self {
        Margins {
            each: CellCounts::new(all, |cell| margin(cell).into()),
            are_all_one: all.into_iter().all(|cell| margin(cell) == 1),
        }
    }

    pub fn get(&self, cell: Cell) -> i32 {
        self.each.get(cell)
    }

    /// The cells whose margin `lead` reaches, as a mask.
    #[inline(always)]
    pub fn reached_by(&self, lead: &CellCounts<W>) -> CellSet<W> {
        // Naming the usual margin lets the compiler fold the comparison.
        match self.are_all_one {
            true => lead.at_least(1),
            false => lead.reaching(&self.each),
        }
    }

    /// The cells whose margin `lead` would reach with one more seed beside them, as a mask.
    #[inline(always)]
    pub fn nearly_reached_by(&self, lead: &CellCounts<W>) -> CellSet<W> {
        if self.are_all_one {
            return lead.at_least(0);
        }
        let mut raised = *lead;
        raised.add_bit(0, !CellSet::EMPTY);
        raised.reaching(&self.each)
    }
}

/// A board's cells and their neighbours, as sets.
pub struct Layout<const W: usize> {
    all: CellSet<W>,
    /// Each cell's neighbours. An entry for every possible [`Cell`] spares the bounds check.
    neighbours: [CellSet<W>; Board::MAX_CELLS],
    degrees: CellCounts<W>,
    rich: CellSet<W>,
    margins: Margins<W>,
    chain_margins: Margins<W>,
}

impl<const W: usize> Layout<W> {
    fn new(lists: &[Vec<Cell>], terrain: &[Terrain], margins: [u8; 2]) -> Box<Self> {
        let all: CellSet<W> = (0..lists.len()).map(|index| Cell(index as u8)).collect();
        let mut neighbours = [CellSet::EMPTY; Board::MAX_CELLS];
        for (set, list) in neighbours.iter_mut().zip(lists) {
            *set = list.iter().copied().collect();
        }
        let degrees = CellCounts::new(all, |cell| lists[cell.index()].len() as i32);
        let kind = |cell: Cell| terrain[cell.index()];
        let [margins, chain_margins] =
            margins.map(|plain| Margins::new(all, |cell| kind(cell).margin(plain)));
        Box::new(Layout {
            all,
            neighbours,
            degrees,
            rich: all.filter(|&cell| kind(cell) == Terrain::Rich).collect(),
            margins,
            chain_margins,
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

    /// The cells that count for more than 1.
    #[inline(always)]
    pub fn rich(&self) -> CellSet<W> {
        self.rich
    }

    /// What `cells` count for in the score.
    #[inline(always)]
    pub fn points(&self, cells: CellSet<W>) -> i32 {
        // Counting bits is slow on some processors, and most boards have no rich cell.
        match self.rich.is_empty() {
            true => cells.size(),
            false => {
                cells.size() + (Terrain::Rich.points() as i32 - 1) * (cells & self.rich).size()
            }
        }
    }

    /// How many more points `mine` counts for than `theirs`.
    #[inline(always)]
    pub fn lead(&self, mine: CellSet<W>, theirs: CellSet<W>) -> i32 {
        self.points(mine) - self.points(theirs)
    }

    /// The margins in a move's first wave.
    #[inline(always)]
    pub fn margins(&self) -> &Margins<W> {
        &self.margins
    }

    /// The margins in every wave after a move's first.
    #[inline(always)]
    pub fn chain_margins(&self) -> &Margins<W> {
        &self.chain_margins
    }
}

/// A layout of the fewest words that hold the board.
pub(crate) enum AnyLayout {
    One(Box<Layout<1>>),
    Two(Box<Layout<2>>),
    Four(Box<Layout<4>>),
}

impl AnyLayout {
    /// `margins` are a plain cell's: in a move's first wave, and in every later one.
    pub(crate) fn new(neighbours: &[Vec<Cell>], terrain: &[Terrain], margins: [u8; 2]) -> Self {
        match neighbours.len().div_ceil(64) {
            1 => AnyLayout::One(Layout::new(neighbours, terrain, margins)),
            2 => AnyLayout::Two(Layout::new(neighbours, terrain, margins)),
            _ => AnyLayout::Four(Layout::new(neighbours, terrain, margins)),
        }
    }
}
