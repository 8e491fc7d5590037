//! Puzzles: what one asks, its proof, its defence, how hard it is and what it teaches.
//!
//! ```
//! use bloom_ai::{Challenge, PUZZLE_NODES, Prover};
//! use bloom_rules::{Board, BoardSpec};
//!
//! let board = Board::new(BoardSpec::bloom_hexagon(2))?;
//! let challenge = Challenge::new(board.parse_position("xxx/xxxx/xx.oo/oooo/ooo x")?, 10)?;
//! let line = challenge.prove(&mut Prover::new(PUZZLE_NODES))?;
//! assert_eq!(line, [board.parse_cell("c3")?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod challenge;
mod defence;
mod grade;
mod idea;
mod proof;
mod prover;
#[cfg(test)]
mod tests;

pub use challenge::Challenge;
pub use defence::Verdict;
pub use grade::Grade;
pub use idea::Idea;
pub use proof::Flaw;
pub use prover::{OutOfNodes, PUZZLE_NODES, Prover};
