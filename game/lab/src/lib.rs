//! Measures players, boards and campaigns, mines puzzles and trains tiers, by playing many games on all cores.
//!
//! A result depends on its seed, and not on the number of cores. Each job takes a
//! [`monitor::Monitor`], and returns `None` if it is cancelled through that.
//!
//! ```
//! use bloom_lab::balance::{SelfPlay, default_tiers};
//! use bloom_lab::monitor::Monitor;
//!
//! let library = bloom_content::library::Library::new(&[]);
//! let self_play = SelfPlay {
//!     board: &library.board("small")?.value.board,
//!     tiers: &default_tiers(&library),
//!     games: 10,
//!     seed: 0,
//! };
//! let report = self_play.balance(false, &Monitor::default()).unwrap();
//! assert_eq!(report.first_moves.len(), 17);
//! println!("{report}");
//! # Ok::<(), bloom_content::library::UnknownId>(())
//! ```

pub mod balance;
pub mod calibration;
pub mod campaign;
pub mod duel;
mod interval;
pub mod monitor;
mod openings;
mod playout;
pub mod puzzles;
pub mod search;
pub mod tuning;
