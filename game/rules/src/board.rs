//! A checked board: its cells and which of them touch.

use std::{fmt, sync::Arc};

use crate::packed::AnyLayout;
use crate::{BoardSpec, Cell, Coord, Game, Grid, Position, Side, Tile};

/// A board that can be played on. Clones share their data.
#[derive(Clone)]
pub struct Board {
    shared: Arc<Shared>,
    head_start: i32,
}

struct Shared {
    /// Its cells are in reading order, so that a [`Cell`] indexes them.
    spec: BoardSpec,
    chain_margin: u8,
    lowest: Coord,
    neighbours: Vec<Vec<Cell>>,
    layout: AnyLayout,
}

/// Why a board is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has this many cells: too few or too many.
    #[error("a board needs 2 to {max} cells, and this has {0}", max = Board::MAX_CELLS)]
    CellCount(usize),
    /// It is too wide or too tall.
    #[error(
        "a board spans at most {max} columns and {max} rows, and this spans {columns} and {rows}",
        max = Board::MAX_SPAN
    )]
    Span {
        /// The columns that it spans.
        columns: u64,
        /// The rows that it spans.
        rows: u64,
    },
    /// The named cell is listed twice.
    #[error("cell {0} is listed twice")]
    Duplicate(String),
    /// No path joins the two named cells.
    #[error("the board is not connected: no path joins {0} and {1}")]
    Disconnected(String, String),
    /// A Bloom board with this even number of cells could end in a tie.
    #[error("a Bloom board needs an odd number of cells, and this has {0}")]
    EvenCellCount(usize),
    /// The margin is 0, or more than a cell has neighbours.
    #[error("the margin must be 1 to {most}, not {margin}")]
    Margin {
        /// The margin that was asked for.
        margin: u8,
        /// The largest that the grid allows.
        most: u8,
    },
    /// The game is over before it starts.
    #[error("there is no legal first move")]
    NoFirstMove,
    /// As `Disconnected`, on a board that is too large for its cells to have names.
    #[error("the board is not connected")]
    Split,
    /// The chain margin is more than a cell has neighbours.
    #[error("the chain margin must be 0 to {most}, not {margin}")]
    ChainMargin {
        /// The chain margin that was asked for.
        margin: u8,
        /// The largest that the grid allows.
        most: u8,
    },
    /// The head start is odd, or too large.
    #[error("a head start is an even number from -{most} to {most}, not {cells}")]
    HeadStart {
        /// The head start that was asked for.
        cells: i32,
        /// The largest that the board allows.
        most: i32,
    },
    /// The game is not won by counting cells.
    #[error("only Bloom has a head start")]
    NoHeadStart,
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 256;
    /// The most columns, and the most rows, that a board may span.
    pub const MAX_SPAN: u64 = 26;

    /// Checks `spec`, and makes its board.
    pub fn new(spec: BoardSpec) -> Result<Board, BoardError> {
        let chain_margin = spec.margin;
        Board::with_chain_margin(spec, chain_margin)
    }

    /// As [`Board::new`], with a margin of its own for every wave after a move's first.
    pub fn with_chain_margin(mut spec: BoardSpec, chain_margin: u8) -> Result<Board, BoardError> {
        if let Some(error) = spec.errors().into_iter().next() {
            return Err(error);
        }
        spec.grid.check_chain_margin(chain_margin)?;
        spec.sort();
        let neighbours: Vec<Vec<Cell>> = (spec.cells.iter())
            .map(|&(at, _)| spec.around(at).map(|index| Cell(index as u8)).collect())
            .collect();
        let shared = Arc::new(Shared {
            layout: AnyLayout::new(&neighbours, spec.margin, chain_margin),
            chain_margin,
            lowest: spec.lowest(),
            neighbours,
            spec,
        });
        Ok(Board {
            shared,
            head_start: 0,
        })
    }

    /// This board with `cells` added to azure's count, or to amber's if negative, in place of any
    /// head start that it has. They must be even, so that a draw stays impossible.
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

    /// This board as its file describes it.
    pub fn without_head_start(&self) -> Board {
        Board {
            head_start: 0,
            ..self.clone()
        }
    }

    /// What is added to azure's count, or to amber's if negative.
    pub fn head_start(&self) -> i32 {
        self.head_start
    }

    /// What is added to the count of `side`.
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
            true => self.cell_count() as i32 - 1,
            false => 0,
        }
    }

    /// A description that, with its chain margin and head start, makes this board again. The cells are
    /// in reading order.
    pub fn spec(&self) -> BoardSpec {
        self.shared.spec.clone()
    }

    /// The rules it is played by.
    pub fn game(&self) -> Game {
        self.shared.spec.game
    }

    /// The shape of its cells.
    pub fn grid(&self) -> Grid {
        self.shared.spec.grid
    }

    /// By how many neighbours a Bloom cell must be outnumbered to flip.
    pub fn margin(&self) -> u8 {
        self.shared.spec.margin
    }

    /// The margin in every wave after a move's first. At 0, ties flip there.
    pub fn chain_margin(&self) -> u8 {
        self.shared.chain_margin
    }

    /// How many cells it has.
    pub fn cell_count(&self) -> usize {
        self.shared.spec.cells.len()
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_count()).map(|index| Cell(index as u8))
    }

    /// Where `cell`, which must be of this board, lies.
    pub fn coord(&self, cell: Cell) -> Coord {
        self.shared.spec.cells[cell.index()].0
    }

    /// The cell at `coord`, if there is one.
    pub fn cell_at(&self, coord: Coord) -> Option<Cell> {
        self.shared.spec.find(coord).map(|index| Cell(index as u8))
    }

    /// The cells that touch `cell`, which must be of this board, in reading order.
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.shared.neighbours[cell.index()]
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
        let terms = |board: &Board| (board.chain_margin(), board.head_start);
        terms(self) == terms(other)
            && (Arc::ptr_eq(&self.shared, &other.shared) || self.shared.spec == other.shared.spec)
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BoardSpec {
            game, grid, margin, ..
        } = &self.shared.spec;
        write!(
            f,
            "Board({game:?}, {grid:?}, margin {margin} then {}, {})",
            self.chain_margin(),
            self.start()
        )
    }
}
