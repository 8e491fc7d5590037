//! The rules of Bloom and Blocky Blocks: boards, positions, moves and their notation.
//!
//! ```
//! use bloom_rules::{Board, BoardSpec, Side};
//!
//! let board = Board::new(BoardSpec::bloom_hexagon(4))?;
//! // One attacker takes a lone seed.
//! let played = board.start().play(board.parse_cell("e8")?)?;
//! assert_eq!(played.waves[0].cells, [board.parse_cell("e9")?]);
//! assert_eq!(played.after.count(Side::Amber), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position`] is the convenient, checked view. Searches use [`packed`], which holds the resolver
//! that [`Position::play`] also runs.

mod board;
mod cell;
mod contest;
mod game;
mod notation;
pub mod packed;
mod perft;
mod played;
mod position;
mod replay;
mod side;
mod spec;
mod terrain;
mod validation;

pub use board::Board;
pub use cell::{Cell, Coord, Grid, Tile};
pub use contest::Contest;
pub use game::{ByGame, Game};
pub use notation::NotationError;
pub use perft::Perft;
pub use played::{IllegalMove, Played, Wave};
pub use position::Position;
pub use replay::{ReplayCause, ReplayError};
pub use side::Side;
pub use spec::BoardSpec;
pub use terrain::Terrain;
pub use validation::BoardError;
