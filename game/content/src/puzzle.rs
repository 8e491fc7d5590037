//! Puzzles: their files, the day's puzzle, and a player's progress.

mod daily;
mod design;
mod file;
mod likeness;
mod progress;
mod set;

pub use daily::Day;
pub use design::{Answer, PuzzleDesign, Solved};
pub use file::{Chapter, PuzzleEntry, PuzzleFile};
pub use likeness::Likeness;
pub use progress::{Deed, Effort, PuzzleProgress};
pub use set::{Puzzle, PuzzleSet};
