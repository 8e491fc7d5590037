//! Bloom as a Fyrox plugin.
//!
//! The plugin is thin. It turns window events into a [`bloom_session::Session`]'s intents, and
//! copies what the session shows to scene nodes and widgets. An executor supplies the
//! [`Platform`] and the [`Assets`], and calls [`executor`].

mod assets;
mod audio;
mod files;
mod full_screen;
mod idle;
mod inert;
mod input;
mod loaders;
mod loading;
mod platform;
mod plugin;
mod running;
pub mod scene;
pub mod ui;

pub use assets::Assets;
pub use audio::Audio;
pub use files::ThemeFiles;
pub use platform::{Platform, ScreenReader, Viewer};
pub use plugin::{Game, executor};

/// The scene that the game loads, and the editor opens.
pub const MAIN_SCENE: &str = "data/scenes/main.rgs";
