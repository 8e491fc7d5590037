//! Remote play without the engine: a server, its page, and what passes between them.
//!
//! A [`Server`] listens on threads of its own. The game's thread asks it for the player's
//! [`News`], and hands it frames, sounds and words.
//!
//! ```
//! let server = bloom_remote::Server::start("127.0.0.1:0".parse()?, || {})?;
//! assert!(server.url().contains("/?token="));
//! // Nobody is watching, so there is nothing to draw.
//! assert_eq!(server.next_frame(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codec;
mod http;
pub mod limits;
mod listener;
mod lobby;
mod page;
mod protocol;
mod server;
mod socket;
mod tones;

pub use protocol::{News, ToPage};
pub use server::{Server, StartError};
