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
//! let chosen = Thinker::new(7).think(&start, &player, Limits::default(), &|| false, &mut |_| {});
//! assert!(start.legal_moves().contains(&chosen.best.unwrap()));
//! # Ok::<(), bloom_rules::BoardError>(())
//! ```
//!
//! The game asks through a [`Task`], which a [`Question`] carries to a thread or a Web Worker.
//! [`Challenge`] proves, grades and defends puzzles.

mod attention;
mod baseline;
mod bench;
mod eval;
mod hash;
mod learnt_weights;
pub mod network;
mod node_counter;
mod patterns;
mod proof;
mod puzzle;
mod question;
mod rng;
mod score;
mod search;
mod solver;
mod strategy;
mod survey;
mod swap;
mod task;
mod thinker;
mod tier_search;

pub use bench::bench;
pub use eval::{BlocksWeights, BloomWeights};
pub use learnt_weights::LearntWeights;
pub use network::Network;
pub use patterns::Patterns;
pub use proof::{PROOF_NODES, Proof, can_offer_play_out, is_cheap_to_prove_every_move};
pub use puzzle::{
    Challenge, Grade, Idea, OutOfNodes, PUZZLE_NODES, Prover, PuzzleError, Verdict,
    with_turn_passed,
};
pub use question::{Answer, Question};
pub use score::Score;
pub use strategy::{Mistakes, Strategy, StrategyError, Style};
pub use survey::Survey;
pub use task::{Finding, Task};
pub use thinker::{ChosenMove, Limits, Player, Progress, Solution, Thinker};
