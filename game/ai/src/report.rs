//! What a search tells its caller.

use bloom_rules::Cell;

/// A position's worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A guess, in hundredths of a cell.
    Estimate(i32),
    /// The final margin under best play: cells in Bloom, 1 or -1 in Blocky Blocks.
    Exact(i32),
}

/// The state of a search that has just completed a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many moves ahead it looked.
    pub depth: u32,
    /// The moves resolved so far.
    pub nodes: u64,
    /// The best move at that depth.
    pub best: Cell,
    /// What that move is worth.
    pub score: Score,
}

/// A player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// A legal move, however early the search was stopped; `None` only in a finished game.
    pub best: Option<Cell>,
    /// The moves resolved to find it.
    pub nodes: u64,
}

/// A position's result under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The final margin for the side to move, as [`Score::Exact`]; `None` if stopped before the proof.
    pub margin: Option<i32>,
    /// A move that reaches it, or the best found so far; `None` only in a finished game.
    pub best: Option<Cell>,
    /// The moves resolved.
    pub nodes: u64,
}
