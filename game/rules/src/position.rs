//! A position, tile by tile.

use std::fmt;

use crate::packed::{Layout, State, StateVisitor};
use crate::{Board, Cell, Side, Tile};

/// A board's tiles and the side to move. It displays as its notation.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    board: Board,
    turn: Side,
    tiles: Vec<Tile>,
}

impl Position {
    pub(crate) fn new(board: Board, turn: Side, tiles: Vec<Tile>) -> Position {
        Position { board, turn, tiles }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move. It changes after every move, the last included.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The tile on `cell`, which must be on this board.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    /// How many cells `side` owns.
    pub fn count(&self, side: Side) -> usize {
        self.tiles
            .iter()
            .filter(|tile| tile.owner == Some(side))
            .count()
    }

    /// What the cells of `side` count for.
    pub fn points(&self, side: Side) -> usize {
        let owned = |&cell: &Cell| self.tile(cell).owner == Some(side);
        self.board.points_of(self.board.cells().filter(owned))
    }

    /// The points of `side`, with any head start that it has.
    pub fn score(&self, side: Side) -> usize {
        self.points(side) + self.board.bonus(side)
    }

    /// What the head start adds to the margin of the side to move.
    pub fn movers_head_start(&self) -> i32 {
        self.board.bonus(self.turn) as i32 - self.board.bonus(self.turn.other()) as i32
    }

    /// The side that has won; `Some` exactly when the game is finished.
    pub fn winner(&self) -> Option<Side> {
        match self.turn.wins_by(self.final_margin()?) {
            true => Some(self.turn),
            false => Some(self.turn.other()),
        }
    }

    /// In a finished game, the margin for the side to move: points in Bloom, the head start
    /// included, and 1 or -1 in Blocky Blocks.
    pub fn final_margin(&self) -> Option<i32> {
        Some(self.run(FinalMargin)? + self.movers_head_start())
    }

    /// The cells that the side to move may play, in reading order; none once the game is finished.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.run(LegalMoves)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

struct FinalMargin;

impl StateVisitor for FinalMargin {
    type Output = Option<i32>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Option<i32> {
        state.final_margin(layout)
    }
}

struct LegalMoves;

impl StateVisitor for LegalMoves {
    type Output = Vec<Cell>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Vec<Cell> {
        match state.final_margin(layout) {
            Some(_) => Vec::new(),
            None => state.moves(layout).collect(),
        }
    }
}
