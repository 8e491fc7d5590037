//! Puzzles: what one asks, its proof, its defence, how hard it is and what it teaches.

mod challenge;
mod defence;
mod grade;
mod idea;
mod prover;
#[cfg(test)]
mod tests;
mod validation;

pub use challenge::Challenge;
pub use defence::Verdict;
pub use grade::Grade;
pub use idea::{Idea, with_turn_passed};
pub use prover::{OutOfNodes, PUZZLE_NODES, Prover};
pub use validation::PuzzleError;
