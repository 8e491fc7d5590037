//! A cell's neighbourhood as two numbers, and the feature that each stands for.
//!
//! Its *shape* is what the cell and each of its neighbours hold. Its *crowd* is what it holds, and
//! how many cells each side has one step and two steps away. A seed adds a fixed amount to either.

use std::sync::LazyLock;

use bloom_rules::{Board, Cell, Coord, Grid, Position, Side};

/// A shape's code has a digit in base 4 for each place: the cell, then its neighbours clockwise.
const SHAPES: u16 = 1 << (2 * 7);
const NO_CELL: u16 = 3;
/// What a seed of mine and one of theirs add to a crowd's code, from none, one and two steps away.
const CROWD_STEPS: [[u16; 2]; 3] = [[1, 2], [3, 3 * 7], [3 * 49, 3 * 49 * 13]];
const CROWDS: u16 = 3 * 49 * 169;
/// More cells than this of one side, one and two steps away, make no further difference.
const CROWDED: [u16; 2] = [3, 5];
/// The move has a worth of its own, with an even and with an odd number of empty cells.
const TURNS: usize = 2;

/// What a seed on some cell does to one code. Each cell has two slots: its shape, then its crowd.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub slot: u16,
    /// What a seed of mine adds, and what one of theirs does.
    pub adds: [u16; 2],
}

/// The codes of a board, and how its cells act on them.
pub(crate) struct Neighbourhoods {
    /// Each slot's code on an empty board.
    bare: Vec<u16>,
    /// For each cell, the effects of a seed on it.
    pub effects: Vec<Vec<Effect>>,
}

impl Neighbourhoods {
    pub fn of(board: &Board) -> Self {
        let mut bare = Vec::new();
        let mut effects = vec![Vec::with_capacity(26); board.cell_count()];
        let ring = board.grid().ring();
        for centre in board.cells() {
            let Coord { column, row } = board.coord(centre);
            let cell_at = |(right, down): (i32, i32)| {
                board.cell_at(Coord {
                    column: column.checked_add(right)?,
                    row: row.checked_add(down)?,
                })
            };
            let slot = bare.len() as u16;
            let mut acts =
                |cell: Cell, slot, adds| effects[cell.index()].push(Effect { slot, adds });
            acts(centre, slot, [1, 2]);
            acts(centre, slot + 1, CROWD_STEPS[0]);
            let mut shape = 0;
            for (side, &(right, down)) in ring.iter().enumerate() {
                let digit = 4 << (2 * side);
                match cell_at((right, down)) {
                    Some(near) => {
                        acts(near, slot, [digit, 2 * digit]);
                        acts(near, slot + 1, CROWD_STEPS[1]);
                    }
                    None => shape += NO_CELL * digit,
                }
                let next = ring[(side + 1) % ring.len()];
                let beyond = [(2 * right, 2 * down), (right + next.0, down + next.1)];
                for far in beyond.into_iter().filter_map(cell_at) {
                    acts(far, slot + 1, CROWD_STEPS[2]);
                }
            }
            bare.extend([shape, SHAPES]);
        }
        Neighbourhoods { bare, effects }
    }

    /// The code in each slot, as the side to move sees `position`.
    pub fn codes(&self, position: &Position) -> Vec<u16> {
        let mut codes = self.bare.clone();
        for (cell, effects) in position.board().cells().zip(&self.effects) {
            let whose = |owner: Side| usize::from(owner != position.turn());
            if let Some(whose) = position.tile(cell).owner.map(whose) {
                for effect in effects {
                    codes[usize::from(effect.slot)] += effect.adds[whose];
                }
            }
        }
        codes
    }
}

/// Numbers a grid's features: the shapes, the crowds and then the turns, each by its lowest code.
/// Files depend on this order.
pub(crate) struct Features {
    by_code: [u16; 1 << 16],
    /// For each feature, the one that the other side sees in its place.
    pub opposites: Vec<u16>,
}

impl Features {
    pub fn of(grid: Grid) -> &'static Features {
        static HEX: LazyLock<Box<Features>> = LazyLock::new(|| Features::new(Grid::Hex));
        static SQUARE: LazyLock<Box<Features>> = LazyLock::new(|| Features::new(Grid::Square));
        match grid {
            Grid::Hex => &HEX,
            Grid::Square => &SQUARE,
        }
    }

    fn new(grid: Grid) -> Box<Features> {
        let sides = grid.ring().len();
        let shapes = (0..4 << (2 * sides)).filter(|code| code & 3 != NO_CELL);
        let shapes = shapes.map(|code| (code, lowest_shape(code, sides), opposite_shape(code)));
        let crowds = (SHAPES..SHAPES + CROWDS).map(|code| {
            let (owner, [near, far]) = crowd(code);
            let opposite = crowd_code((3 - owner) % 3, [[near[1], near[0]], [far[1], far[0]]]);
            (code, crowd_code(owner, [near, far]), opposite)
        });
        let (mut by_code, mut firsts) = ([0; 1 << 16], Vec::new());
        for (code, lowest, opposite) in shapes.chain(crowds) {
            if code == lowest {
                by_code[usize::from(code)] = firsts.len() as u16;
                firsts.push((code, opposite));
            }
            by_code[usize::from(code)] = by_code[usize::from(lowest)];
        }
        let turns = (firsts.len()..firsts.len() + TURNS).map(|turn| turn as u16);
        let opposites = firsts
            .iter()
            .map(|&(_, opposite)| by_code[usize::from(opposite)]);
        Box::new(Features {
            opposites: opposites.chain(turns).collect(),
            by_code,
        })
    }

    pub fn count(&self) -> usize {
        self.opposites.len()
    }

    #[inline(always)]
    pub fn of_code(&self, code: u16) -> usize {
        self.by_code[usize::from(code)].into()
    }

    /// The feature for having the move with this many empty cells.
    #[inline(always)]
    pub fn turn(&self, empty: usize) -> usize {
        self.count() - TURNS + empty % TURNS
    }
}

/// The lowest code among a shape's turned and mirrored images.
fn lowest_shape(code: u16, sides: usize) -> u16 {
    let image = |turns: usize, step: usize| {
        let holds = |side| code >> (2 + 2 * ((turns + step * side) % sides)) & 3;
        (0..sides).fold(code & 3, |image, side| {
            image | holds(side) << (2 + 2 * side)
        })
    };
    let images = (0..sides).flat_map(|turns| [image(turns, 1), image(turns, sides - 1)]);
    images.fold(code, u16::min)
}

fn opposite_shape(code: u16) -> u16 {
    const LOW_BITS: u16 = 0x5555;
    (code & LOW_BITS) << 1 | code >> 1 & LOW_BITS
}

/// Decodes a crowd into what its cell holds, and my cells and theirs, one and two steps away.
fn crowd(code: u16) -> (u16, [[u16; 2]; 2]) {
    let code = code - SHAPES;
    let counts = |steps: usize, kinds: u16| CROWD_STEPS[steps].map(|unit| code / unit % kinds);
    (code % 3, [counts(1, 7), counts(2, 13)])
}

/// The lowest code for a crowd with this owner and these counts.
fn crowd_code(owner: u16, counts: [[u16; 2]; 2]) -> u16 {
    let part = |ring: usize, whose: usize| {
        counts[ring][whose].min(CROWDED[ring]) * CROWD_STEPS[ring + 1][whose]
    };
    SHAPES + owner + part(0, 0) + part(0, 1) + part(1, 0) + part(1, 1)
}
