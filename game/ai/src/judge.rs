//! All that the search needs to know about a game, beyond its rules.

mod blocks;
mod bloom;
mod spread;

use bloom_rules::packed::{CellSet, State};

pub(crate) use blocks::BlocksJudge;
pub use blocks::BlocksWeights;
pub(crate) use bloom::BloomJudge;
pub use bloom::BloomWeights;

use crate::dice::mix;

/// Scores positions for the side to move, in hundredths of a cell.
pub(crate) trait Judge<const W: usize> {
    type State: State<W>;

    /// Whether every game lasts exactly [`Judge::moves_left`] more moves.
    const FIXED_LENGTH: bool;

    /// A guess at an unfinished position.
    fn estimate(&self, state: &Self::State) -> i32;

    /// The score of a game that ends by `margin`, `ply` moves into the search.
    fn final_score(margin: i32, ply: u32) -> i32;

    /// The margin that a search's `score` proves, if any.
    fn proven_margin(score: i32, searched_to_the_end: bool) -> Option<i32>;

    /// The most moves that the game can still last.
    fn moves_left(&self, state: &Self::State) -> u32;

    /// Tells positions apart in the transposition table.
    fn key(state: &Self::State) -> u64;
}

#[inline(always)]
fn hash<const W: usize>(sets: &[CellSet<W>]) -> u64 {
    sets.iter().flat_map(|set| set.words()).fold(0, mix)
}

#[inline(always)]
fn difference<const W: usize>(mine: CellSet<W>, theirs: CellSet<W>) -> i32 {
    mine.size() - theirs.size()
}
