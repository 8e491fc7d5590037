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
mod manner;
mod openings;
mod playout;
mod puzzles;
mod report;
mod search;
mod tuning;
mod verdict;
mod watch;

pub use balance::{
    Assessment, Balance, DEFAULT_GAMES, Strength, assess, balance, balance_with_swap,
    default_strengths,
};
pub use duel::{Duel, duel};
pub use manner::Manner;
pub use puzzles::{Wanted, mine, prove_file};
pub use search::{Findings, Found, search};
pub use tuning::{Training, tune};
pub use verdict::Fairness;
pub use watch::Watch;
