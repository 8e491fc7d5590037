//! The resolver, on positions packed into bits. Play, preview and search all run it.
//!
//! Everything here is generic over `W`, the 64-bit words that a board's cells need, and sees the
//! game from the side to move: "mine" and "theirs". Nothing is checked, and no margin includes a
//! head start, which changes no move's worth beside another's. [`Position::visit`] packs a
//! position and hands it to a [`Visitor`].

mod blocks;
mod bloom;
mod cell_counts;
mod cell_set;
mod layout;

pub use blocks::Blocks;
pub use bloom::Bloom;
pub use cell_counts::CellCounts;
pub use cell_set::CellSet;
pub(crate) use layout::AnyLayout;
pub use layout::{Layout, Margins};

use crate::{Cell, Game, Position, Side};

/// A position of either game, small enough to copy at every move.
pub trait State<const W: usize>: Copy {
    /// The cells of the side to move.
    fn mine(&self) -> CellSet<W>;

    /// The cells of the other side.
    fn theirs(&self) -> CellSet<W>;

    /// The number that `cell` shows.
    fn pips(&self, layout: &Layout<W>, cell: Cell) -> u8;

    /// In a finished game, the margin for the side to move.
    fn final_margin(&self, layout: &Layout<W>) -> Option<i32>;

    /// The legal moves of an unfinished game; there is at least one.
    fn moves(&self, layout: &Layout<W>) -> CellSet<W>;

    /// Plays a legal move, reports it to `observer`, and returns the other side's view of the
    /// result.
    fn resolve(self, layout: &Layout<W>, cell: Cell, observer: &mut impl Observer<W>) -> Self;

    /// Plays a legal move with no observer, and returns the other side's view of the result.
    #[inline(always)]
    fn play(self, layout: &Layout<W>, cell: Cell) -> Self {
        self.resolve(layout, cell, &mut Unobserved)
    }
}

/// Watches a move being resolved. In the states that it is shown, "mine" is still the mover.
pub trait Observer<const W: usize> {
    /// Called when the seed or pip has landed on `cell`.
    fn placed(&mut self, _cell: Cell, _state: &impl State<W>) {}

    /// Called when neighbours have been counted for a wave, with the cells about to flip. If there
    /// are none, the move is over.
    fn counted(&mut self, _falling: CellSet<W>, _state: &impl State<W>) {}

    /// Called during a wave, when one tile gives a pip to each of its neighbours.
    fn spilled(&mut self, _from: Cell, _onto: CellSet<W>) {}

    /// Called after each wave, with the cells that flipped or spilled.
    fn wave(&mut self, _cells: CellSet<W>, _state: &impl State<W>) {}
}

struct Unobserved;

impl<const W: usize> Observer<W> for Unobserved {}

/// Work on a packed position that depends on the game.
pub trait Visitor {
    type Output;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Self::Output;

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Self::Output;
}

/// Work on a packed position that is the same for both games.
pub(crate) trait StateVisitor {
    type Output;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Self::Output;
}

struct EitherGame<V>(V);

impl<V: StateVisitor> Visitor for EitherGame<V> {
    type Output = V::Output;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> V::Output {
        self.0.run(layout, state)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> V::Output {
        self.0.run(layout, state)
    }
}

impl Position {
    /// Packs this position as tightly as its board allows, and hands it to `visitor`.
    pub fn visit<V: Visitor>(&self, visitor: V) -> V::Output {
        match self.board().layout() {
            AnyLayout::One(layout) => self.visit_on(layout, visitor),
            AnyLayout::Two(layout) => self.visit_on(layout, visitor),
            AnyLayout::Four(layout) => self.visit_on(layout, visitor),
        }
    }

    pub(crate) fn run<V: StateVisitor>(&self, visitor: V) -> V::Output {
        self.visit(EitherGame(visitor))
    }

    fn visit_on<const W: usize, V: Visitor>(&self, layout: &Layout<W>, visitor: V) -> V::Output {
        let owned_by = |side: Side| -> CellSet<W> {
            let is_owned = |&cell: &Cell| self.tile(cell).owner == Some(side);
            layout.all().filter(is_owned).collect()
        };
        let (mine, theirs) = (owned_by(self.turn()), owned_by(self.turn().other()));
        match self.board().game() {
            Game::Bloom => visitor.bloom(layout, Bloom::new(layout, mine, theirs)),
            Game::Blocks => {
                let pips = |cell| self.tile(cell).pips;
                visitor.blocks(layout, Blocks::new(layout, mine, theirs, pips))
            }
        }
    }
}
