//! The whole game without a screen.
//!
//! A host hands a [`Session`] its [`Intent`]s and the time. It carries out the [`Output`]s, shows
//! the [`Panel`] with widgets and draws the [`Picture`]. It never reads state back from either.
//!
//! ```
//! use bloom_content::Library;
//! use bloom_session::{Host, Intent, Output, Screen, Session};
//!
//! let mut session = Session::new(Library::new(&[]), Host::DESKTOP, 7)?;
//! session.handle(Intent::Key("Enter".into()));
//! assert_eq!(session.screen(), Screen::Match);
//! assert!(session.take_outputs().iter().any(|output| matches!(output, Output::Save(_))));
//! # Ok::<(), bloom_session::LaunchError>(())
//! ```

mod ai_request;
mod analysis;
mod badge;
mod board_in_play;
mod choices;
mod clock;
mod context;
mod focus;
mod frame;
mod gesture;
mod host;
mod intent;
mod launch;
mod layout;
mod link;
mod motion;
mod network;
mod notices;
mod pacer;
mod paint;
mod panel;
mod preferences;
mod preview;
mod reading;
mod screens;
mod session;
mod sound;
mod stack;
mod tags;
mod viewport;
mod wording;

pub use frame::Frame;
pub use glam::{Affine2, Vec2, Vec4};
pub use host::{Date, Host};
pub use intent::{Event, Intent, Output, Phase, Pointer, Source};
pub use launch::{Launch, LaunchError};
pub use layout::{Layout, Places, Rect};
pub use network::{SocketNews, SocketOrder};
pub use pacer::Pacer;
pub use paint::{
    Artwork, Burst, Decal, Effects, Happening, Layer, Moment, Picture, SceneState, Shape,
    paint as premultiplied,
};
pub use panel::{Chart, Control, ControlState, Label, Panel, Row};
pub use preview::{ScreenState, Showcase, Sketch, Study};
pub use reading::{Item, ItemKind, Legible, Reading};
pub use screens::{Screen, Widgets};
pub use session::{Address, Keystroke, Reader, Session};
pub use sound::{Clip, Cue, Note, SAMPLE_RATE, Sounding, Strike, Voice, mix};
pub use tags::{Tag, TagKind};
pub use viewport::{Form, Insets, Viewport};
