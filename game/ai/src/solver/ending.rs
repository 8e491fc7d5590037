//! A Bloom position, less all that can no longer change.

use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use bloom_rules::{Board, Cell};

use crate::judge::{Spread, difference, hash};

/// A position with the cells that still matter to it.
#[derive(Clone, Copy)]
pub(super) struct Ending<const W: usize> {
    pub state: Bloom<W>,
    /// The empty cells that are still to be played.
    pub open: CellSet<W>,
    /// Every owned cell that could yet flip, and perhaps some that can't.
    pub loose: CellSet<W>,
}

impl<const W: usize> Ending<W> {
    pub fn new(layout: &Layout<W>, state: Bloom<W>) -> Self {
        Ending {
            state,
            open: state.moves(layout),
            loose: state.mine() | state.theirs(),
        }
    }

    #[inline(always)]
    pub fn play(&self, layout: &Layout<W>, cell: Cell) -> Self {
        Ending {
            state: self.state.play(layout, cell),
            open: self.open ^ CellSet::of(cell),
            loose: self.loose | CellSet::of(cell),
        }
    }

    /// The mover's margin in the cells that are theirs or the enemy's for good.
    #[inline(always)]
    pub fn banked(&self) -> i32 {
        difference(
            self.state.mine() & !self.loose,
            self.state.theirs() & !self.loose,
        )
    }
}

/// Finds what can no longer change on one board.
pub(super) struct Settler<'a, const W: usize> {
    layout: &'a Layout<W>,
    spread: Spread<W>,
    /// For each cell, how many settled friends keep it from any wave, and from all but a move's first.
    guards: [[i8; 2]; Board::MAX_CELLS],
}

impl<'a, const W: usize> Settler<'a, W> {
    pub fn new(layout: &'a Layout<W>) -> Self {
        let mut guards = [[0; 2]; Board::MAX_CELLS];
        for cell in layout.all() {
            let degree = layout.degrees().get(cell);
            let enough = |margin: i32| ((degree - margin).div_euclid(2) + 1) as i8;
            let chain = layout.chain_margin();
            guards[cell.index()] = [chain.min(layout.margin()), chain].map(enough);
        }
        Settler {
            layout,
            spread: Spread::new(layout),
            guards,
        }
    }

    /// Narrows `ending` to what matters, and returns a key to that. Endings with one key differ
    /// only by what is [banked](Ending::banked).
    #[inline(always)]
    pub fn settle(&self, ending: &mut Ending<W>) -> u64 {
        let beside_open = self.spread.around(ending.open);
        let (loose, beside_loose) = self.loose(ending, beside_open);
        ending.loose = loose;

        // An empty cell with nothing live around it is a point for whoever takes it. Either side
        // can answer one of a pair with the other, so only an odd one out counts.
        let idle = ending.open & !beside_open & !beside_loose;
        let contested = ending.open ^ idle;
        let odd_one = idle.fold(CellSet::EMPTY, |odd: CellSet<W>, cell| {
            if odd.is_empty() {
                CellSet::of(cell)
            } else {
                CellSet::EMPTY
            }
        });
        ending.open = contested | odd_one;

        // Settled cells act on the rest only through its counts of neighbours.
        let live = contested | loose;
        let [ones, twos, fours, signs] = ending.state.lead().planes().map(|plane| plane & live);
        let mine = ending.state.mine() & loose;
        hash(&[contested, loose, mine, ones, twos, fours, signs]) ^ u64::from(odd_one.is_empty())
    }

    /// The cells that a wave could reach and flip, if all their unsettled neighbours were enemies;
    /// and the cells beside those.
    #[inline(always)]
    fn loose(&self, ending: &Ending<W>, beside_open: CellSet<W>) -> (CellSet<W>, CellSet<W>) {
        let (mine, theirs) = (ending.state.mine(), ending.state.theirs());
        let (mut loose, mut beside_loose) = (CellSet::EMPTY, CellSet::EMPTY);
        let mut doubted = ending.loose & beside_open;
        while let Some(cell) = doubted.next() {
            let around = self.layout.neighbours(cell);
            let friends = if mine.contains(cell) { mine } else { theirs };
            let friends = (around & friends & !loose).size() as i8;
            let [any, chain] = self.guards[cell.index()];
            let falls = (beside_open.contains(cell) & (friends < any))
                | (beside_loose.contains(cell) & (friends < chain));
            if falls {
                loose |= CellSet::of(cell);
                beside_loose |= around;
                doubted |= around & ending.loose & !loose;
            }
        }
        (loose, beside_loose)
    }
}
