//! What a network sees of a position: a code for each cell, and a few totals.

use std::sync::LazyLock;

use bloom_rules::packed::{Blocks, Bloom, CellSet, Layout, State, Visitor};
use bloom_rules::{Board, Cell, Game, Grid, Position};

use super::{PHASES, TOTALS};
use crate::eval::NeighbourTable;

/// A code is this many times a number that depends on the game, plus 0 for a cell that is nobody's,
/// 1 for the mover's and 2 for the enemy's.
pub(super) const OWNERS: usize = 3;
/// The ways in which a ring of six neighbours, and of four, can be owned, turned and mirrored ones
/// counted once.
pub(super) const SHAPES: [usize; 2] = [92, 21];
/// A tile has room for fewer pips than this.
pub(super) const ROOMS: usize = 6;
/// Each side's cascades miss a tile, reach it through a chain, or touch it.
pub(super) const REACHES: usize = 9;

/// How many cells of a ring each side owns.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub mine: usize,
    pub theirs: usize,
}

/// A grid's shapes, each numbered by its lowest ring.
struct Shapes {
    /// For each ring, with a digit in base 4 for each neighbour's owner, its shape's number.
    by_ring: [u8; 1 << 12],
    counts: Vec<Shape>,
}

impl Shapes {
    fn of(grid: Grid) -> &'static Shapes {
        static ALL: LazyLock<[Shapes; 2]> = LazyLock::new(|| [6, 4].map(Shapes::new));
        &ALL[usize::from(grid == Grid::Square)]
    }

    fn new(sides: usize) -> Shapes {
        let (mut by_ring, mut counts) = ([0; 1 << 12], Vec::new());
        for ring in 0..1 << (2 * sides) {
            let owner = |side: usize| ring >> (2 * (side % sides)) & 3;
            let count = |wanted| (0..sides).filter(|&side| owner(side) == wanted).count();
            if count(OWNERS) > 0 {
                continue;
            }
            let image = |turns, step| {
                (0..sides)
                    .map(|side| owner(turns + step * side) << (2 * side))
                    .sum()
            };
            let images = (0..sides).flat_map(|turns| [image(turns, 1), image(turns, sides - 1)]);
            let lowest = images.fold(ring, usize::min);
            if lowest == ring {
                by_ring[ring] = counts.len() as u8;
                counts.push(Shape {
                    mine: count(1),
                    theirs: count(2),
                });
            }
            by_ring[ring] = by_ring[lowest];
        }
        Shapes { by_ring, counts }
    }
}

impl Shape {
    pub fn of(grid: Grid, number: usize) -> Shape {
        Shapes::of(grid).counts[number]
    }
}

/// What a position's codes are read from.
#[derive(Clone, Copy)]
pub(crate) struct Planes<const W: usize> {
    /// The two sides' cells, and then as many other sets as the game needs.
    sets: [CellSet<W>; 9],
    /// In Bloom, each cell's owner.
    owners: [[[u8; 8]; 8]; W],
}

/// Reads one game's positions.
pub(crate) trait Codes<const W: usize> {
    type State: State<W>;

    fn planes(&self, state: &Self::State) -> Planes<W>;

    /// The cells whose codes may differ between two positions.
    fn changed(&self, old: &Planes<W>, new: &Planes<W>) -> CellSet<W>;

    fn code(&self, planes: &Planes<W>, cell: Cell) -> u16;

    fn totals(&self, planes: &Planes<W>) -> [i16; TOTALS];

    fn phase(&self, state: &Self::State) -> usize;

    /// The part of the worth that needs no learning, in cells.
    fn material(&self, state: &Self::State) -> i32;
}

/// A Bloom cell's code is its owner and its neighbours' shape, in which a missing one is empty.
pub(crate) struct BloomCodes<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
    shapes: &'static Shapes,
    /// For each cell, its neighbours clockwise, and a mask that clears the digits of missing ones.
    rings: Vec<([u8; 6], u16)>,
}

impl<'a, const W: usize> BloomCodes<'a, W> {
    pub fn new(layout: &'a Layout<W>, board: &Board) -> Self {
        let ring = |cell| {
            let (mut neighbours, mut mask) = ([0; 6], 0);
            for (side, near) in board.ring(cell).enumerate() {
                if let Some(near) = near {
                    neighbours[side] = near.index() as u8;
                    mask |= 3 << (2 * side);
                }
            }
            (neighbours, mask)
        };
        BloomCodes {
            layout,
            neighbour_table: NeighbourTable::new(layout),
            shapes: Shapes::of(board.grid()),
            rings: board.cells().map(ring).collect(),
        }
    }
}

/// Each of a byte's bits, as a byte of its own.
#[inline(always)]
fn spread(bits: u8) -> u64 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let in_place = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    (in_place + 0x7f * ONES) >> 7 & ONES
}

impl<const W: usize> Codes<W> for BloomCodes<'_, W> {
    type State = Bloom<W>;

    #[inline(always)]
    fn planes(&self, state: &Bloom<W>) -> Planes<W> {
        let (mut sets, mut owners) = ([CellSet::EMPTY; 9], [[[0; 8]; 8]; W]);
        (sets[0], sets[1]) = (state.mine(), state.theirs());
        for (word, owners) in owners.iter_mut().enumerate() {
            let (mine, theirs) = (
                sets[0].words()[word].to_le_bytes(),
                sets[1].words()[word].to_le_bytes(),
            );
            for (byte, owners) in owners.iter_mut().enumerate() {
                *owners = (spread(mine[byte]) + 2 * spread(theirs[byte])).to_le_bytes();
            }
        }
        Planes { sets, owners }
    }

    #[inline(always)]
    fn changed(&self, old: &Planes<W>, new: &Planes<W>) -> CellSet<W> {
        let differing = (old.sets[0] ^ new.sets[0]) | (old.sets[1] ^ new.sets[1]);
        differing | self.neighbour_table.around(differing)
    }

    #[inline(always)]
    fn code(&self, planes: &Planes<W>, cell: Cell) -> u16 {
        let owners = planes.owners.as_flattened().as_flattened();
        let (neighbours, mask) = &self.rings[cell.index()];
        let mut ring = 0;
        for (side, &near) in neighbours.iter().enumerate() {
            ring |= u16::from(owners[usize::from(near) % (64 * W)]) << (2 * side);
        }
        let shape = self.shapes.by_ring[usize::from(ring & mask) % (1 << 12)];
        OWNERS as u16 * u16::from(shape) + u16::from(owners[cell.index() % (64 * W)])
    }

    /// The empty cells that the mover's joined cells reach first, that the enemy's do, and that both
    /// reach together: in one, two, three and four steps.
    #[inline(always)]
    fn totals(&self, planes: &Planes<W>) -> [i16; TOTALS] {
        let ([mine, theirs, ..], table) = (planes.sets, &self.neighbour_table);
        let mut unreached = self.layout.all() & !(mine | theirs);
        let (mut mine, mut theirs) = (mine & table.around(mine), theirs & table.around(theirs));
        let mut totals = [0; TOTALS];
        for step in totals.as_chunks_mut::<3>().0 {
            (mine, theirs) = (
                table.around(mine) & unreached,
                table.around(theirs) & unreached,
            );
            unreached &= !(mine | theirs);
            let both = (mine & theirs).size();
            *step = [
                (mine.size() - both) as i16,
                (theirs.size() - both) as i16,
                both as i16,
            ];
        }
        totals
    }

    /// Each of the last moves is a phase. Earlier ones are in groups of eight, odd and even apart.
    #[inline(always)]
    fn phase(&self, state: &Bloom<W>) -> usize {
        match state.moves(self.layout).size() as usize {
            empty @ ..16 => empty,
            empty => (12 + empty / 8 * 2).min(PHASES - 2) + empty % 2,
        }
    }

    #[inline(always)]
    fn material(&self, state: &Bloom<W>) -> i32 {
        self.layout.lead(state.mine(), state.theirs())
    }
}

/// A tile's code is its owner, its room for more pips, and how near each side's cascades come.
pub(crate) struct BlocksCodes<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
}

impl<'a, const W: usize> BlocksCodes<'a, W> {
    pub fn new(layout: &'a Layout<W>) -> Self {
        let neighbour_table = NeighbourTable::new(layout);
        BlocksCodes {
            layout,
            neighbour_table,
        }
    }

    /// The tiles that touch `loaded`, and those that a chain of `brimming` tiles reaches from there.
    #[inline(always)]
    fn threats(&self, loaded: CellSet<W>, brimming: CellSet<W>) -> [CellSet<W>; 2] {
        let (touched, others) = (self.neighbour_table.around(loaded), brimming & !loaded);
        [
            touched,
            touched | self.neighbour_table.cascade(touched & others, others),
        ]
    }
}

impl<const W: usize> Codes<W> for BlocksCodes<'_, W> {
    type State = Blocks<W>;

    /// The sets are the two sides, three bits of room, and each side's two threats.
    #[inline(always)]
    fn planes(&self, state: &Blocks<W>) -> Planes<W> {
        let (mine, theirs) = (state.mine(), state.theirs());
        let brimming = self.layout.all() & state.fill().at_least(-1);
        let [my_touch, my_reach] = self.threats(mine & brimming, brimming);
        let [their_touch, their_reach] = self.threats(theirs & brimming, brimming);
        // A fill is -1 less the room, so its bits are the room's, inverted.
        let [ones, twos, fours, _] = state.fill().planes();
        Planes {
            sets: [
                mine,
                theirs,
                !ones,
                !twos,
                !fours,
                my_touch,
                my_reach,
                their_touch,
                their_reach,
            ],
            owners: [[[0; 8]; 8]; W],
        }
    }

    #[inline(always)]
    fn changed(&self, old: &Planes<W>, new: &Planes<W>) -> CellSet<W> {
        (old.sets.iter().zip(&new.sets)).fold(CellSet::EMPTY, |all, (&old, &new)| all | (old ^ new))
    }

    #[inline(always)]
    fn code(&self, planes: &Planes<W>, cell: Cell) -> u16 {
        let bit = |set: usize| u16::from(planes.sets[set].contains(cell));
        let room = bit(2) + 2 * bit(3) + 4 * bit(4);
        let reach = 3 * (bit(5) + bit(6)) + bit(7) + bit(8);
        OWNERS as u16 * (REACHES as u16 * room + reach) + bit(0) + 2 * bit(1)
    }

    /// For each side: its tiles, its brimming ones, and of each those out of the other's reach; the
    /// other's tiles that it touches; and the tiles that it neither owns nor reaches.
    #[inline(always)]
    fn totals(&self, planes: &Planes<W>) -> [i16; TOTALS] {
        let [
            mine,
            theirs,
            ones,
            twos,
            fours,
            my_touch,
            my_reach,
            their_touch,
            their_reach,
        ] = planes.sets;
        let (all, brimming) = (self.layout.all(), !(ones | twos | fours));
        let mut totals = [0; TOTALS];
        let sides = [
            [mine, theirs, my_touch, my_reach, their_reach],
            [theirs, mine, their_touch, their_reach, my_reach],
        ];
        for (totals, [own, other, touch, reach, danger]) in totals.chunks_mut(TOTALS / 2).zip(sides)
        {
            let sets = [
                own,
                own & brimming,
                own & !danger,
                own & brimming & !danger,
                other & touch,
                all & !(own | reach),
            ];
            for (total, set) in totals.iter_mut().zip(sets) {
                *total = set.size() as i16;
            }
        }
        totals
    }

    fn phase(&self, _: &Blocks<W>) -> usize {
        0
    }

    fn material(&self, _: &Blocks<W>) -> i32 {
        0
    }
}

/// All that a network sees of one unfinished position, for a trainer.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// Each cell's code, for [`CellKind::rows`](super::CellKind::rows).
    pub codes: Box<[u16]>,
    pub totals: [i16; TOTALS],
    pub phase: usize,
    /// The part of the worth that needs no learning, in cells.
    pub material: i32,
}

impl Inputs {
    pub fn of(position: &Position) -> Inputs {
        position.visit(ReadInputs(position.board()))
    }

    /// Whether the side to move may play a cell with this code.
    #[inline]
    pub fn is_playable(game: Game, code: u16) -> bool {
        let owner = usize::from(code) % OWNERS;
        match game {
            Game::Bloom => owner == 0,
            Game::Blocks => owner != 2,
        }
    }

    fn read<const W: usize, C: Codes<W>>(layout: &Layout<W>, codes: C, state: C::State) -> Inputs {
        let planes = codes.planes(&state);
        Inputs {
            codes: layout.all().map(|cell| codes.code(&planes, cell)).collect(),
            totals: codes.totals(&planes),
            phase: codes.phase(&state),
            material: codes.material(&state),
        }
    }
}

struct ReadInputs<'a>(&'a Board);

impl Visitor for ReadInputs<'_> {
    type Output = Inputs;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Inputs {
        Inputs::read(layout, BloomCodes::new(layout, self.0), state)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Inputs {
        Inputs::read(layout, BlocksCodes::new(layout), state)
    }
}
