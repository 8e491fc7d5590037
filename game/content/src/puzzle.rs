//! Puzzles: their files and the day's puzzle.

mod canonical;
mod daily;
mod file;
mod set;
mod set_file;

pub use canonical::CanonicalForm;
pub use daily::Day;
pub use file::{PuzzleFile, Solution, Solved};
pub use set::{Puzzle, PuzzleSet};
pub use set_file::{Chapter, PuzzleEntry, PuzzleSetFile};
