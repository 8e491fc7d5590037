//! All that the search needs to know about a game, beyond its rules.

mod blocks;
mod bloom;
mod learnt;
mod spread;

use std::borrow::Borrow;

use bloom_rules::Cell;
use bloom_rules::packed::{CellSet, Layout, State};

pub(crate) use blocks::BlocksJudge;
pub use blocks::BlocksWeights;
pub(crate) use bloom::BloomJudge;
pub use bloom::BloomWeights;
pub(crate) use learnt::LearntJudge;
pub(crate) use spread::Spread;

use crate::dice::mix;

/// Scores positions for the side to move, in hundredths of a cell.
pub(crate) trait Judge<const W: usize> {
    type State: State<W>;
    /// A position, with whatever the judge keeps up to date about it.
    type Node: Copy + Borrow<Self::State>;

    /// Whether every game lasts exactly [`Judge::moves_left`] more moves.
    const FIXED_LENGTH: bool;

    fn play(&self, node: &Self::Node, cell: Cell) -> Self::Node;

    /// A guess at an unfinished position.
    fn estimate(&self, node: &Self::Node) -> i32;

    /// The score of a move for its mover, without looking further. It ends `ply` moves in.
    #[inline(always)]
    fn glance(&self, layout: &Layout<W>, node: &Self::Node, cell: Cell, ply: u32) -> i32 {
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

    /// Tells positions apart in the transposition table.
    fn key(node: &Self::Node) -> u64;
}

#[inline(always)]
pub(crate) fn hash<const W: usize>(sets: &[CellSet<W>]) -> u64 {
    sets.iter().flat_map(|set| set.words()).fold(0, mix)
}

#[inline(always)]
pub(crate) fn difference<const W: usize>(mine: CellSet<W>, theirs: CellSet<W>) -> i32 {
    mine.size() - theirs.size()
}
