//! The whole game without a window.
//!
//! A host hands a [`Session`] each [`input::Intent`] and the time. It carries out each
//! [`output::Output`], shows the [`panel::Panel`] with widgets and draws the picture.
//!
//! ```
//! use bloom_content::library::Library;
//! use bloom_session::{Session, SessionConfig, input::Intent, screens::Screen};
//!
//! let mut session = Session::new(Library::new(&[]), SessionConfig::default())?;
//! session.handle(Intent::Key("Enter".into()));
//! assert_eq!(session.screen(), Screen::Lesson);
//! # Ok::<(), bloom_content::library::UnknownId>(())
//! ```

pub mod accessibility;
mod adding_pack;
mod ai_request;
mod analysis;
mod arrivals;
mod board_in_play;
mod campaign;
mod choices;
mod clock;
mod context;
mod cookie;
mod designs;
mod flow;
pub mod host;
mod importing;
pub mod input;
mod named_cells;
mod notices;
pub mod notifier;
mod notifying;
pub mod online;
mod opening;
pub mod output;
mod pace;
pub mod panel;
mod preferences;
pub mod preview;
mod saves;
pub mod screens;
mod session;
pub mod stage;
mod wording;

pub use notices::ProblemSource;
pub use session::{Address, Session, SessionConfig};
