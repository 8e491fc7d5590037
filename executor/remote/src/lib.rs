//! The server and the page behind `bloom --serve`, which plays the desktop game in a browser.
//!
//! A [`Server`] listens on threads of its own. The game's thread takes each [`PageEvent`] from it,
//! and hands it frames, sounds and [`ToPage`] messages. This crate needs no engine.
//!
//! ```
//! let server = bloom_remote::Server::start("127.0.0.1:0".parse()?, || {})?;
//! assert!(server.url().contains("/?token="));
//! // Nobody is watching, so there is nothing to draw.
//! assert_eq!(server.time_to_next_frame(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clips;
mod codec;
pub mod limits;
mod listener;
mod page;
mod protocol;
mod routes;
mod server;
mod socket;

pub use protocol::{PageEvent, ToPage};
pub use server::{Server, StartError};
