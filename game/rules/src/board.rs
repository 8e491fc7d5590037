//! A checked board: its cells and which of them touch.

use std::{fmt, sync::Arc};

use crate::packed::AnyLayout;
use crate::{BoardError, BoardSpec, Cell, Coord, Game, Grid, Position, Side, Terrain, Tile};

/// A board that can be played on. Clones share their data.
#[derive(Clone)]
pub struct Board {
    shared: Arc<Shared>,
    head_start: i32,
}

struct Shared {
    /// The spec, with its cells in reading order, so that a [`Cell`] indexes them.
    spec: BoardSpec,
    lowest: Coord,
    neighbours: Vec<Vec<Cell>>,
    terrain: Vec<Terrain>,
    layout: AnyLayout,
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 256;
    /// The most columns, and the most rows, that a board may span.
    pub const MAX_SPAN: u64 = 26;

    /// Makes a board, or returns the first of [`BoardSpec::errors`].
    pub fn new(mut spec: BoardSpec) -> Result<Board, BoardError> {
        if let Some(error) = spec.errors().into_iter().next() {
            return Err(error);
        }
        spec.sort();
        let neighbours: Vec<Vec<Cell>> = (spec.cells.iter())
            .map(|&(at, _)| spec.around(at).map(|index| Cell(index as u8)).collect())
            .collect();
        let mut terrain = vec![Terrain::Plain; spec.cells.len()];
        for &(at, kind) in &spec.terrain {
            terrain[spec.find(at).expect("the terrain has been checked")] = kind;
        }
        let shared = Arc::new(Shared {
            layout: AnyLayout::new(&neighbours, &terrain, [spec.margin, spec.chain_margin]),
            terrain,
            lowest: spec.lowest(),
            neighbours,
            spec,
        });
        Ok(Board {
            shared,
            head_start: 0,
        })
    }

    /// Returns this board with a new head start: `cells` are added to azure's count, or to amber's
    /// if negative. The number must be even, so that it makes no tie where none could be.
    pub fn with_head_start(&self, cells: i32) -> Result<Board, BoardError> {
        let most = self.largest_head_start();
        if cells != 0 && !self.game().is_won_by_count() {
            return Err(BoardError::NoHeadStart);
        }
        if cells % 2 != 0 || !(-most..=most).contains(&cells) {
            return Err(BoardError::HeadStart { cells, most });
        }
        Ok(Board {
            head_start: cells,
            ..self.clone()
        })
    }

    /// Returns this board with no head start, as its file describes it.
    pub fn without_head_start(&self) -> Board {
        Board {
            head_start: 0,
            ..self.clone()
        }
    }

    /// The cells added to azure's count, or to amber's if negative.
    pub fn head_start(&self) -> i32 {
        self.head_start
    }

    /// The cells that the head start adds to the count of `side`.
    pub fn bonus(&self, side: Side) -> usize {
        let cells = match side {
            Side::Amber => -self.head_start,
            Side::Azure => self.head_start,
        };
        cells.max(0) as usize
    }

    /// The largest head start that still leaves the other side a way to win.
    pub fn largest_head_start(&self) -> i32 {
        match self.game().is_won_by_count() {
            true => (self.points() as i32 - 1) / 2 * 2,
            false => 0,
        }
    }

    /// The spec that makes this board again, apart from its head start. Cells are in reading order.
    pub fn spec(&self) -> BoardSpec {
        self.shared.spec.clone()
    }

    pub fn game(&self) -> Game {
        self.shared.spec.game
    }

    pub fn grid(&self) -> Grid {
        self.shared.spec.grid
    }

    /// By how many neighbours a plain Bloom cell must be outnumbered to flip.
    pub fn margin(&self) -> u8 {
        self.shared.spec.margin
    }

    /// The margin in every wave after a move's first. At 0, ties flip there.
    pub fn chain_margin(&self) -> u8 {
        self.shared.spec.chain_margin
    }

    pub fn cell_count(&self) -> usize {
        self.shared.spec.cells.len()
    }

    /// The terrain of `cell`, which must be on this board.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.shared.terrain[cell.index()]
    }

    /// The kinds of terrain that the board has, apart from plain.
    pub fn terrains(&self) -> impl Iterator<Item = Terrain> {
        (Terrain::SPECIAL.into_iter()).filter(|kind| self.shared.terrain.contains(kind))
    }

    pub fn has_terrain(&self) -> bool {
        !self.shared.spec.terrain.is_empty()
    }

    /// The margins that flip `cell`: in a move's first wave, and in every later one.
    pub fn margins(&self, cell: Cell) -> [u8; 2] {
        [self.margin(), self.chain_margin()].map(|plain| self.terrain(cell).margin(plain))
    }

    /// What all the cells count for.
    pub fn points(&self) -> usize {
        self.points_of(self.cells())
    }

    /// What `cells` count for.
    pub fn points_of(&self, cells: impl IntoIterator<Item = Cell>) -> usize {
        let points = |cell| self.terrain(cell).points();
        cells.into_iter().map(points).sum()
    }

    /// Whether the scores can end level, and so give the game to [`Side::TAKES_A_TIE`].
    pub fn can_tie(&self) -> bool {
        self.game().is_won_by_count() && self.cell_count().is_multiple_of(2)
    }

    /// The board's cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_count()).map(|index| Cell(index as u8))
    }

    /// The coordinates of `cell`, which must be on this board.
    pub fn coord(&self, cell: Cell) -> Coord {
        self.shared.spec.cells[cell.index()].0
    }

    pub fn cell_at(&self, coord: Coord) -> Option<Cell> {
        self.shared.spec.find(coord).map(|index| Cell(index as u8))
    }

    /// The cells that touch `cell`, which must be on this board, in reading order.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.shared.neighbours[cell.index()]
    }

    /// What lies at each step of [`Grid::ring`] from `cell`, which must be on this board.
    pub fn ring(&self, cell: Cell) -> impl Iterator<Item = Option<Cell>> {
        let at = self.coord(cell);
        self.grid().ring().iter().map(move |&step| {
            let is_there = |&near: &Cell| {
                let Coord { column, row } = self.coord(near);
                (column - at.column, row - at.row) == step
            };
            self.neighbours(cell).iter().copied().find(is_there)
        })
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        let pips = u8::from(self.game().has_pips());
        let tiles = self
            .cells()
            .map(|cell| self.tile(cell, self.shared.spec.cells[cell.index()].1, pips));
        Position::new(self.clone(), Side::Amber, tiles.collect())
    }

    pub(crate) fn tile(&self, cell: Cell, owner: Option<Side>, pips: u8) -> Tile {
        let brimming = usize::from(pips) >= self.neighbours(cell).len();
        Tile {
            owner,
            pips,
            brimming,
        }
    }

    pub(crate) fn lowest(&self) -> Coord {
        self.shared.lowest
    }

    pub(crate) fn layout(&self) -> &AnyLayout {
        &self.shared.layout
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.head_start == other.head_start
            && (Arc::ptr_eq(&self.shared, &other.shared) || self.shared.spec == other.shared.spec)
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, grid, start) = (self.game(), self.grid(), self.start());
        let (margin, chain) = (self.margin(), self.chain_margin());
        write!(
            f,
            "Board({game:?}, {grid:?}, margin {margin} then {chain}, {start})"
        )
    }
}
