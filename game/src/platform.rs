//! What differs between the desktop, the browser and remote play.

use bloom_content::files::DataFile;
use bloom_session::{Session, accessibility::Reading, input::Intent, output::Output};
use bloom_view::{frame::Frame, sound::RemoteSound, viewport::Insets};
use fyrox::window::{Fullscreen, Window};
use fyrox::{event::WindowEvent, event_loop::ActiveEventLoop};
use std::{path::Path, time::Duration};

/// The executor's side of the game: its clock, its computer player and its files.
pub trait Platform: 'static {
    /// Seconds since the session began.
    fn now(&mut self) -> f64;

    /// Does what the session asks. The plugin itself handles [`Output::Sound`] and
    /// [`Output::Quit`], and [`Output::Announce`] too if there is a [`Self::screen_reader`].
    fn handle_output(&mut self, output: Output, session: &mut Session);

    /// Hands the session whatever has arrived, such as the computer's answer.
    fn poll(&mut self, session: &mut Session);

    /// Hands the session what the player has done in the window, unless that has to wait.
    fn handle_input(&mut self, intent: Intent, session: &mut Session) {
        session.handle(intent);
    }

    /// The user's data files, once after each change to them.
    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        None
    }

    /// The marker is set while the game loads and first draws files that may be a pack's. A start
    /// that finds it still set should leave the packs out.
    fn set_crash_marker(&mut self, _is_set: bool) {}

    /// Opens a file that has been dropped on the window.
    fn handle_dropped_file(&mut self, _path: &Path, _session: &mut Session) {}

    /// Resizes the window's drawing surface before each frame, where the engine doesn't.
    fn fit_surface(&mut self, _window: &Window) {}

    /// Whether the window is to be brought to the front, once after each such wish.
    fn take_wants_focus(&mut self) -> bool {
        false
    }

    /// Whether the game fills the screen.
    fn is_full_screen(&mut self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    /// Enters or leaves full screen.
    fn set_full_screen(&mut self, window: &Window, is_wanted: bool) {
        window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
    }

    /// How far notches and system bars reach into the window.
    fn insets(&mut self) -> Insets {
        Insets::default()
    }

    /// Called for each frame that shows the game. Returns the share of the window's resolution,
    /// up to 1, at which the picture behind the widgets is drawn.
    fn begin_frame(&mut self, _session: &mut Session) -> f32 {
        1.0
    }

    /// Reports a fatal error, which the game can't draw.
    fn fail(&mut self, reason: &str);

    /// The remote player who takes the window's place for the whole run, if there is one.
    fn remote_player(&mut self) -> Option<&mut dyn RemotePlayer> {
        None
    }

    /// The link to the system's screen readers, if there is one.
    fn screen_reader(&mut self) -> Option<&mut dyn ScreenReader> {
        None
    }
}

/// The link to the system's screen readers. Their actions arrive through [`Platform::poll`].
pub trait ScreenReader {
    /// Whether a screen reader may be running. While none is, no [`Reading`] is made.
    fn is_listening(&mut self) -> bool {
        true
    }

    /// Describes the screen, after each change to it.
    fn present(&mut self, reading: Reading);

    /// Reads out the text of an [`Output::Announce`] or an [`Output::Problem`].
    fn announce(&mut self, text: &str);

    /// Connects to the window, once that exists.
    fn attach(&mut self, _event_loop: &ActiveEventLoop, _window: &Window) {}

    /// Sees each of the window's events before the game does.
    fn handle_window_event(&mut self, _window: &Window, _event: &WindowEvent) {}
}

/// A player on another device, who sends intents and gets frames and sounds.
pub trait RemotePlayer {
    /// The player's intents since the last call. The plugin finds what each pointer is over.
    fn take_intents(&mut self) -> Vec<Intent>;

    /// How long until the player can take a frame. With `None`, the platform wakes the event loop.
    fn time_to_next_frame(&self) -> Option<Duration>;

    /// Offers the player a frame, and returns whether it was taken.
    fn send_frame(&mut self, frame: Frame) -> bool;

    /// Tells the player of a sound that starts or stops.
    fn send_sound(&mut self, sound: RemoteSound);
}
