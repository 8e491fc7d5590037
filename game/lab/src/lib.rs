//! Measures players and boards by playing many games, on all cores.
//!
//! A result depends on its seed, and not on the number of cores.
//!
//! ```
//! use bloom_lab::{Watch, balance, default_strengths};
//!
//! let library = bloom_content::Library::new(&[]);
//! let board = &library.board("small")?.value.board;
//! let report = balance(board, &default_strengths(&library), 10, 0, &Watch::default()).unwrap();
//! assert_eq!(report.first_moves.len(), 17);
//! println!("{report}");
//! # Ok::<(), bloom_content::UnknownId>(())
//! ```

mod balance;
mod duel;
mod first_moves;
mod interval;
mod openings;
mod playout;
mod puzzles;
mod report;
mod tuning;
mod watch;

pub use balance::{
    Balance, DEFAULT_GAMES, Strength, balance, balance_with_swap, default_strengths,
};
pub use duel::{Duel, duel};
pub use puzzles::{Wanted, mine, prove_file};
pub use tuning::{Training, tune};
pub use watch::Watch;
