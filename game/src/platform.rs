//! What differs between the desktop, the browser and remote play.

use bloom_content::DataFile;
use bloom_session::{Frame, Insets, Intent, Output, Reading, Session, Sounding};
use fyrox::{
    event::WindowEvent,
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Window},
};
use std::{path::Path, time::Duration};

/// The executor's side of the game: its clock, its thinker and its store.
pub trait Platform: 'static {
    /// Seconds since the session began.
    fn now(&mut self) -> f64;

    /// Does what the session asks, except for sounds and quitting, which the plugin sees to.
    fn carry_out(&mut self, output: Output, session: &mut Session);

    /// Hands the session whatever has arrived, such as the computer's answer.
    fn poll(&mut self, session: &mut Session);

    /// The user's data files, once after each change to them.
    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        None
    }

    /// The game begins to load and show files that may be a pack's, or has come through that. If it
    /// stops in between, the next start should leave the packs out.
    fn set_trial(&mut self, _is_on: bool) {}

    /// A file has been dropped on the window.
    fn take_dropped(&mut self, _path: &Path, _session: &mut Session) {}

    /// Makes the window's drawing surface match its size, where the engine doesn't, just before
    /// a frame is drawn.
    fn fit_surface(&mut self, _window: &Window) {}

    /// Whether the game fills the screen.
    fn is_filling_screen(&mut self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    /// Has it do so, or no longer.
    fn fill_screen(&mut self, window: &Window, is_wanted: bool) {
        window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
    }

    /// How far notches and system bars reach into the window.
    fn insets(&mut self) -> Insets {
        Insets::default()
    }

    /// Called for each frame that shows the game. Returns the share of the window's resolution,
    /// up to 1, at which the picture behind the widgets is drawn.
    fn frame(&mut self, _session: &mut Session) -> f32 {
        1.0
    }

    /// The game can't go on, and can't draw the reason.
    fn fail(&mut self, reason: &str);

    /// Whoever takes the window's place, for the whole run. Sounds then go to [`Self::carry_out`].
    fn viewer(&mut self) -> Option<&mut dyn Viewer> {
        None
    }

    /// The way to the system's screen readers, if there is one.
    fn screen_reader(&mut self) -> Option<&mut dyn ScreenReader> {
        None
    }
}

/// Hands what is on show to the system's screen readers. What they do comes in [`Platform::poll`].
pub trait ScreenReader {
    /// Whether one may be listening. While none is, no reading is made.
    fn is_listening(&mut self) -> bool {
        true
    }

    /// Something has changed, and this is what is on show now.
    fn present(&mut self, reading: Reading);

    /// Reads a text out. Takes the place of [`Output::Announce`].
    fn announce(&mut self, text: &str);

    /// The window has been made.
    fn attach(&mut self, _event_loop: &ActiveEventLoop, _window: &Window) {}

    /// Sees each of the window's events before the game does.
    fn hear(&mut self, _window: &Window, _event: &WindowEvent) {}
}

/// A player elsewhere, who sends intents and gets frames.
pub trait Viewer {
    /// What they have done since the last call. The plugin finds what each pointer is over.
    fn take_intents(&mut self) -> Vec<Intent>;

    /// How long until they can take a frame. If that isn't known, the event loop is woken then.
    fn next_frame(&self) -> Option<Duration>;

    /// Hands them a frame, and says whether they took it.
    fn show(&mut self, frame: Frame) -> bool;

    /// Tells them of a sound that starts or stops. This covers every [`Output::Sound`] too.
    fn hear(&mut self, _sounding: Sounding) {}
}
