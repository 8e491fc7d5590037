//! Simplifies Bloom endgames by their stable cells: those that can never flip again.

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellCounts, CellSet, Layout, State};

use crate::eval::NeighbourTable;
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
    pub fn stable_margin(&self, layout: &Layout<W>) -> i32 {
        layout.lead(
            self.state.mine() & !self.unstable,
            self.state.theirs() & !self.unstable,
        )
    }
}

/// Finds what can no longer change on one board.
pub(super) struct Simplifier<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
    is_thorough: bool,
}

impl<'a, const W: usize> Simplifier<'a, W> {
    /// A thorough simplifier follows each side's cascades apart, and so finds more stable cells.
    /// That can change which of two perfect moves the solver meets first, so it is for tiers with
    /// a network: the others must play the same moves in every release.
    pub fn new(layout: &'a Layout<W>, is_thorough: bool) -> Self {
        Simplifier {
            layout,
            neighbour_table: NeighbourTable::new(layout),
            is_thorough,
        }
    }

    /// Narrows `endgame` to what matters, and returns its key. Endgames with one key differ only by
    /// their [stable margin](Endgame::stable_margin).
    #[inline(always)]
    pub fn simplify(&self, endgame: &mut Endgame<W>) -> u64 {
        let beside_open = self.neighbour_table.around(endgame.open);
        let unstable = self.unstable(endgame, beside_open);
        let beside_unstable = self.neighbour_table.around(unstable);
        endgame.unstable = unstable;

        // An empty cell with nothing live around it counts for whoever takes it. Either side can
        // answer one of an equal pair with the other, so only an odd one out of each worth matters.
        let idle = endgame.open & !beside_open & !beside_unstable;
        let contested = endgame.open ^ idle;
        let rich = self.layout.rich();
        let (odd_plain, odd_rich) = (odd_one_out(idle & !rich), odd_one_out(idle & rich));
        endgame.open = contested | odd_plain | odd_rich;

        // Stable cells act on the rest only through its counts of neighbours.
        let live = contested | unstable;
        let [ones, twos, fours, signs] = endgame.state.lead().planes().map(|plane| plane & live);
        let mine = endgame.state.mine() & unstable;
        let odd_ones = u64::from(odd_plain.is_empty()) | u64::from(!odd_rich.is_empty()) << 1;
        hash(&[contested, unstable, mine, ones, twos, fours, signs]) ^ odd_ones
    }

    /// The owned cells that some wave could reach and flip, if everything went the attacker's way.
    #[inline(always)]
    fn unstable(&self, endgame: &Endgame<W>, beside_open: CellSet<W>) -> CellSet<W> {
        let (layout, state) = (self.layout, &endgame.state);
        let (mine, theirs) = (
            state.mine() & endgame.unstable,
            state.theirs() & endgame.unstable,
        );
        let reached = if self.is_thorough {
            CellSet::EMPTY
        } else {
            beside_open
        };
        let attack = |lead, enemies| Attack {
            lead,
            enemies,
            reached,
            flipped: CellSet::EMPTY,
        };
        let (mut my, mut their) = (
            attack(*state.lead(), theirs),
            attack(state.lead().negated(), mine),
        );
        endgame.open.for_each(|cell| {
            my.lead.add_bit(0, layout.neighbours(cell));
            their.lead.add_bit(0, layout.neighbours(cell));
        });
        // A seed that is yet to come may be either side's.
        let seeds = if self.is_thorough {
            endgame.open
        } else {
            CellSet::EMPTY
        };
        loop {
            let mine = my.spread(self, seeds | their.flipped, beside_open);
            let theirs = their.spread(self, seeds | my.flipped, beside_open);
            if (mine | theirs).is_empty() {
                return (my.flipped & my.enemies) | (their.flipped & their.enemies);
            }
            if !self.is_thorough {
                my.reached |= their.reached;
                their.reached = my.reached;
            }
        }
    }
}

/// The most that one side's waves could do in the rest of a game.
struct Attack<const W: usize> {
    /// The side's lead at each cell, if it owned every cell that it could come to own.
    lead: CellCounts<W>,
    /// The enemy's cells that are not yet known to be stable.
    enemies: CellSet<W>,
    /// The cells that a wave after a move's first could touch.
    reached: CellSet<W>,
    flipped: CellSet<W>,
}

impl<const W: usize> Attack<W> {
    /// Adds one wave, and returns its cells. `future_enemies` may come to be the enemy's.
    #[inline(always)]
    fn spread(
        &mut self,
        on: &Simplifier<W>,
        future_enemies: CellSet<W>,
        beside_open: CellSet<W>,
    ) -> CellSet<W> {
        let by_seed = beside_open & on.layout.margins().reached_by(&self.lead);
        let by_chain = self.reached & on.layout.chain_margins().reached_by(&self.lead);
        let wave = (self.enemies | future_enemies) & !self.flipped & (by_seed | by_chain);
        self.flipped |= wave;
        self.reached |= on.neighbour_table.around(wave);
        (wave & self.enemies).for_each(|cell| self.lead.add_bit(1, on.layout.neighbours(cell)));
        wave
    }
}

/// The last of `cells` if their number is odd, and else nothing.
#[inline(always)]
fn odd_one_out<const W: usize>(cells: CellSet<W>) -> CellSet<W> {
    cells.fold(CellSet::EMPTY, |odd, cell| match odd.is_empty() {
        true => CellSet::of(cell),
        false => CellSet::EMPTY,
    })
}
