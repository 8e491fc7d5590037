//! The computer's players for Bloom and Blocky Blocks.
//!
//! They decide without a clock, a thread or floating point, so a seed gives the same moves on every
//! platform.
//!
//! ```
//! use bloom_ai::{Limits, Player, Strategy, Thinker};
//! use bloom_rules::{Board, BoardSpec};
//!
//! let start = Board::new(BoardSpec::bloom_hexagon(4))?.start();
//! let player = Player::Tier(Strategy::default());
//! let thought = Thinker::new(7).think(&start, &player, Limits::default(), &|| false, &mut |_| {});
//! assert!(start.legal_moves().contains(&thought.best.unwrap()));
//! # Ok::<(), bloom_rules::BoardError>(())
//! ```

mod baseline;
mod bench;
mod dice;
mod judge;
mod meter;
mod patterns;
mod proof;
mod puzzle;
mod question;
mod report;
mod search;
mod solver;
mod strategy;
mod survey;
mod swap;
mod task;
mod thinker;

pub use bench::bench;
pub use judge::{BlocksWeights, BloomWeights};
pub use patterns::{Patterns, Worths};
pub use proof::{PROOF_NODES, is_cheap_to_prove_every_move, is_closing};
pub use puzzle::{Challenge, Flaw, Grade, Idea, OutOfNodes, PUZZLE_NODES, Prover, Verdict};
pub use question::{Answer, Question};
pub use report::{Progress, Score, Solution, Thought};
pub use strategy::{Mistakes, Strategy, StrategyError, Style};
pub use thinker::{Limits, Player, Thinker};
