//! Evaluation: all that the search needs to know about a game, beyond its rules.

mod blocks;
mod bloom;
mod neighbour_table;
mod network;
mod pattern;

use std::borrow::Borrow;

use bloom_rules::Cell;
use bloom_rules::packed::{CellSet, Layout, State};

pub(crate) use blocks::BlocksEvaluator;
pub use blocks::BlocksWeights;
pub(crate) use bloom::BloomEvaluator;
pub use bloom::BloomWeights;
pub(crate) use neighbour_table::NeighbourTable;
pub(crate) use network::{BlocksNetwork, BloomNetwork, DOUBLING, NetworkEvaluator, NetworkNode};
pub(crate) use pattern::PatternEvaluator;

/// Scores positions for the side to move, in hundredths of a cell.
pub(crate) trait Evaluator<const W: usize> {
    type State: State<W>;
    /// A position, with whatever the evaluator keeps up to date about it.
    type Node: Copy + Borrow<Self::State>;

    /// Whether every game lasts exactly [`Evaluator::moves_left`] more moves.
    const FIXED_LENGTH: bool;

    fn play(&self, node: &Self::Node, cell: Cell) -> Self::Node;

    /// Estimates the score of an unfinished position.
    fn estimate(&self, node: &Self::Node) -> i32;

    /// Scores a move for its mover, without searching. The move ends `ply` moves into the search.
    #[inline(always)]
    fn static_score(&self, layout: &Layout<W>, node: &Self::Node, cell: Cell, ply: u32) -> i32 {
        let child = self.play(node, cell);
        match child.borrow().final_margin(layout) {
            Some(margin) => -Self::final_score(margin, ply),
            None => -self.estimate(&child),
        }
    }

    /// The score of a game that ends by `margin`, `ply` moves into the search.
    fn final_score(margin: i32, ply: u32) -> i32;

    /// The margin that a search's `score` proves, if any.
    fn proven_margin(score: i32, searched_to_the_end: bool) -> Option<i32>;

    /// The most moves that the game can still last.
    fn moves_left(&self, node: &Self::Node) -> u32;

    /// The position's key in the transposition table.
    fn key(node: &Self::Node) -> u64;
}

/// How many more cells `mine` holds than `theirs`.
#[inline(always)]
pub(crate) fn difference<const W: usize>(mine: CellSet<W>, theirs: CellSet<W>) -> i32 {
    mine.size() - theirs.size()
}
