//! Bloom as a Fyrox plugin.
//!
//! The plugin turns window events into a [`bloom_session::Session`]'s intents, and copies what the
//! session shows to [`scene`] nodes and [`ui`] widgets. An executor supplies the
//! [`platform::Platform`] and the [`assets::Assets`], and calls [`plugin::executor`].
//! [`workarounds`] lists each place where the game reaches around the engine.
//!
//! Widgets can be laid out without a window. This finds where the menu puts the board:
//!
//! ```
//! use bloom_content::library::Library;
//! use bloom_game::{assets::Assets, ui};
//! use bloom_session::{Session, SessionConfig};
//!
//! let session = Session::new(Library::new(&[]), SessionConfig::default())?;
//! let menu = ui::load(Assets::new(&[]), &["data/ui/menu.ui".as_ref()])?.remove(0);
//! let (panel, files) = (session.panel(), Default::default());
//! let mut menu = ui::Preview::new(menu, &panel)?;
//! menu.show(&panel, session.theme(), &files, session.viewport());
//! assert!(menu.stage(&panel).size.min_element() > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod assets;
pub mod audio;
mod input;
mod loading;
mod macros;
pub mod platform;
pub mod plugin;
mod running;
pub mod scene;
pub mod theme_files;
pub mod ui;
pub mod workarounds;

/// The scene that the game loads, and the editor opens.
pub const MAIN_SCENE: &str = "data/scenes/main.rgs";
