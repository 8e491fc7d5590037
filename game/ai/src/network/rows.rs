//! The rows of weights that stand for a cell's code. Tiers' files depend on their order.

use bloom_rules::{Board, Cell, Game, Grid, Terrain};

use super::codes::{OWNERS, REACHES, ROOMS, SHAPES, Shape};

/// The ways to share out at most six, and at most four, neighbours between the sides and nobody.
const COUNTS: [usize; 2] = [84, 35];
/// A lead beyond this, either way, is seen as this.
const MAX_LEAD: usize = 3;
/// For 0 to 6 empty neighbours, and in all, how many pairs of lead and empty neighbours come before.
const LEADS_BEFORE: [usize; 8] = [0, 7, 14, 21, 28, 33, 36, 37];
/// The group of rows for each first margin up to 3, and each chain margin up to 2.
const MARGIN_GROUPS: [[usize; 3]; 4] = [[0, 0, 0], [1, 2, 2], [3, 4, 5], [6, 6, 6]];
const RICH_GROUP: usize = 7;
/// The pairs of degree and room on hexes, and on squares.
const DEGREE_ROOMS: [usize; 2] = [21, 10];

pub(super) fn count(game: Game) -> usize {
    OWNERS
        * match game {
            Game::Bloom => {
                SHAPES[0] + SHAPES[1] + COUNTS[0] + COUNTS[1] + (RICH_GROUP + 1) * LEADS_BEFORE[7]
            }
            Game::Blocks => ROOMS * REACHES + DEGREE_ROOMS[0] + DEGREE_ROOMS[1] * REACHES,
        }
}

/// All that never changes about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellKind {
    game: Game,
    grid: Grid,
    degree: u8,
    margin_group: u8,
    is_rich: bool,
}

impl CellKind {
    pub const COUNT: usize = 2 * RICH_GROUP * 7 * 2;

    pub fn of(board: &Board, cell: Cell) -> CellKind {
        let [first, chain] = board.margins(cell).map(usize::from);
        CellKind {
            game: board.game(),
            grid: board.grid(),
            degree: board.neighbours(cell).len() as u8,
            margin_group: MARGIN_GROUPS[first.min(3)][chain.min(2)] as u8,
            is_rich: board.terrain(cell) == Terrain::Rich,
        }
    }

    /// The kind's number among those of its game, below [`CellKind::COUNT`].
    #[inline]
    pub fn index(self) -> usize {
        let ground = 2 * usize::from(self.margin_group) + usize::from(self.is_rich);
        (ground * 7 + usize::from(self.degree)) * 2 + usize::from(self.grid == Grid::Square)
    }

    /// One more than the largest code that a cell of this kind can have.
    pub fn codes(self) -> u16 {
        (OWNERS
            * match self.game {
                Game::Bloom => SHAPES[usize::from(self.grid == Grid::Square)],
                Game::Blocks => usize::from(self.degree) * REACHES,
            }) as u16
    }

    /// The rows that add up for a cell of this kind. There are none for a code that it can't have.
    pub fn rows(self, code: u16) -> [Option<u16>; 4] {
        let (rest, owner) = (usize::from(code) / OWNERS, usize::from(code) % OWNERS);
        let indices = match self.game {
            Game::Bloom => self.bloom_indices(rest),
            Game::Blocks => self.blocks_indices(rest),
        };
        indices.map(|index| Some((OWNERS * index? + owner) as u16))
    }

    /// One row is for the neighbours' shape, one for their counts, and the others for what those
    /// mean on this ground.
    fn bloom_indices(self, shape: usize) -> [Option<usize>; 4] {
        let Shape { mine, theirs } = Shape::of(self.grid, shape);
        let (degree, owned) = (usize::from(self.degree), mine + theirs);
        let Some(empty) = degree.checked_sub(owned) else {
            return [None; 4];
        };
        let on_squares = |offset| usize::from(self.grid == Grid::Square) * offset;
        let earlier_degrees = degree * (degree + 1) * (degree + 2) / 6;
        let counts = on_squares(COUNTS[0]) + earlier_degrees + owned * (owned + 1) / 2 + mine;
        let most = MAX_LEAD.min(6 - empty);
        let lead = LEADS_BEFORE[empty] + (most + mine).saturating_sub(theirs).min(2 * most);
        let shapes = SHAPES[0] + SHAPES[1];
        let in_group =
            |group: usize| shapes + COUNTS[0] + COUNTS[1] + group * LEADS_BEFORE[7] + lead;
        [
            Some(on_squares(SHAPES[0]) + shape),
            Some(shapes + counts),
            Some(in_group(self.margin_group.into())),
            self.is_rich.then(|| in_group(RICH_GROUP)),
        ]
    }

    /// One row is for the tile's room and the cascades that reach it, and the other for its degree.
    fn blocks_indices(self, code: usize) -> [Option<usize>; 4] {
        let degree = usize::from(self.degree);
        let degree_room = degree * (degree - 1) / 2 + code / REACHES;
        let of_degree = match self.grid {
            Grid::Hex => degree_room,
            Grid::Square => DEGREE_ROOMS[0] + degree_room * REACHES + code % REACHES,
        };
        [Some(code), Some(ROOMS * REACHES + of_degree), None, None]
    }
}
