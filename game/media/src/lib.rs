//! Checks scenes, widget trees, pictures, sounds and fonts before the engine reads them.
//!
//! The engine trusts its files: a damaged one can make it panic, hang or run out of memory, and a
//! browser can catch none of those. This crate needs no engine, so the game, the editor and
//! `bloom-cli` all judge a file alike.
//!
//! ```
//! use bloom_content::files::{DataFile, built_in};
//! use bloom_media::Checker;
//!
//! let files = built_in();
//! let scene = files.iter().find(|file| file.path == "scenes/winter.rgs").unwrap();
//! let torn = DataFile { bytes: scene.bytes[..900].to_vec().into(), ..scene.clone() };
//! assert_eq!(Checker::new(&files).check(scene), Ok(()));
//! assert!(Checker::new(&files).check(&torn).is_err());
//! ```

mod checker;
mod fault;
pub mod font;
mod graph;
pub mod kinds;
pub mod limits;
mod pack;
pub mod picture;
pub mod sound;
mod visitor;

pub use checker::Checker;
pub use fault::Fault;
pub use pack::{PackChecker, check_pack};
