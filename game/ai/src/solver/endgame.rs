//! Simplifies Bloom endgames by their stable cells: those that can never flip again.

use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use bloom_rules::{Board, Cell};

use crate::eval::{NeighbourTable, difference};
use crate::hash::hash;

/// A position with the cells that still matter to it.
#[derive(Clone, Copy)]
pub(super) struct Endgame<const W: usize> {
    pub state: Bloom<W>,
    /// The empty cells that are still to be played.
    pub open: CellSet<W>,
    /// Every owned cell that could yet flip, and perhaps some that can't.
    pub unstable: CellSet<W>,
}

impl<const W: usize> Endgame<W> {
    pub fn new(layout: &Layout<W>, state: Bloom<W>) -> Self {
        Endgame {
            state,
            open: state.moves(layout),
            unstable: state.mine() | state.theirs(),
        }
    }

    #[inline(always)]
    pub fn play(&self, layout: &Layout<W>, cell: Cell) -> Self {
        Endgame {
            state: self.state.play(layout, cell),
            open: self.open ^ CellSet::of(cell),
            unstable: self.unstable | CellSet::of(cell),
        }
    }

    /// The mover's margin in the cells that are theirs or the enemy's for good.
    #[inline(always)]
    pub fn stable_margin(&self) -> i32 {
        difference(
            self.state.mine() & !self.unstable,
            self.state.theirs() & !self.unstable,
        )
    }
}

/// Finds what can no longer change on one board.
pub(super) struct Simplifier<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
    /// For each cell, how many stable friends guard it in any wave, and in all but a move's first.
    guards: [[i8; 2]; Board::MAX_CELLS],
}

impl<'a, const W: usize> Simplifier<'a, W> {
    pub fn new(layout: &'a Layout<W>) -> Self {
        let mut guards = [[0; 2]; Board::MAX_CELLS];
        for cell in layout.all() {
            let degree = layout.degrees().get(cell);
            let enough = |margin: i32| ((degree - margin).div_euclid(2) + 1) as i8;
            let chain = layout.chain_margin();
            guards[cell.index()] = [chain.min(layout.margin()), chain].map(enough);
        }
        Simplifier {
            layout,
            neighbour_table: NeighbourTable::new(layout),
            guards,
        }
    }

    /// Narrows `endgame` to what matters, and returns its key. Endgames with one key differ only by
    /// their [stable margin](Endgame::stable_margin).
    #[inline(always)]
    pub fn simplify(&self, endgame: &mut Endgame<W>) -> u64 {
        let beside_open = self.neighbour_table.around(endgame.open);
        let (unstable, beside_unstable) = self.unstable(endgame, beside_open);
        endgame.unstable = unstable;

        // An empty cell with nothing live around it is a point for whoever takes it. Either side
        // can answer one of a pair with the other, so only an odd one out counts.
        let idle = endgame.open & !beside_open & !beside_unstable;
        let contested = endgame.open ^ idle;
        let odd_one = idle.fold(CellSet::EMPTY, |odd: CellSet<W>, cell| {
            if odd.is_empty() {
                CellSet::of(cell)
            } else {
                CellSet::EMPTY
            }
        });
        endgame.open = contested | odd_one;

        // Stable cells act on the rest only through its counts of neighbours.
        let live = contested | unstable;
        let [ones, twos, fours, signs] = endgame.state.lead().planes().map(|plane| plane & live);
        let mine = endgame.state.mine() & unstable;
        hash(&[contested, unstable, mine, ones, twos, fours, signs]) ^ u64::from(odd_one.is_empty())
    }

    /// The cells that a wave could reach and flip, if all their unstable neighbours were enemies;
    /// and the cells beside those.
    #[inline(always)]
    fn unstable(&self, endgame: &Endgame<W>, beside_open: CellSet<W>) -> (CellSet<W>, CellSet<W>) {
        let (mine, theirs) = (endgame.state.mine(), endgame.state.theirs());
        let (mut unstable, mut beside_unstable) = (CellSet::EMPTY, CellSet::EMPTY);
        let mut to_check = endgame.unstable & beside_open;
        while let Some(cell) = to_check.next() {
            let around = self.layout.neighbours(cell);
            let friends = if mine.contains(cell) { mine } else { theirs };
            let friends = (around & friends & !unstable).size() as i8;
            let [any, chain] = self.guards[cell.index()];
            let falls = (beside_open.contains(cell) & (friends < any))
                | (beside_unstable.contains(cell) & (friends < chain));
            if falls {
                unstable |= CellSet::of(cell);
                beside_unstable |= around;
                to_check |= around & endgame.unstable & !unstable;
            }
        }
        (unstable, beside_unstable)
    }
}
