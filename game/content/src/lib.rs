//! What designers write: the formats of boards, themes, opponents, lessons, puzzles, campaigns,
//! words and packs, their checks, and the [`library`] of all that can be played.
//!
//! This crate does no I/O: an executor reads the bytes and passes them in.
//!
//! ```
//! use bloom_content::{board::BoardFile, library::Library, schema::read};
//!
//! let library = Library::new(&[]);
//! assert_eq!(library.board("classic")?.value.board.cell_count(), 61);
//!
//! let problem = read::<BoardFile>("mine.board", b"(version: 1, nmae: \"Mine\")").unwrap_err();
//! assert!(problem.to_string().starts_with("mine.board:1:14: unknown field `nmae`"));
//! # Ok::<(), bloom_content::library::UnknownId>(())
//! ```

pub mod board;
pub mod campaign;
pub mod diagnostic;
pub mod files;
pub mod fonts;
pub mod guide;
pub mod keys;
pub mod lesson;
pub mod library;
pub mod pack;
mod parsed;
pub mod puzzle;
pub mod references;
pub mod schema;
pub mod shipped;
pub mod site;
pub mod text;
pub mod theme;
pub mod tier;
pub mod words;
