//! Keeps the window and the full-screen setting in step, whichever of them changes.

use crate::platform::Platform;
use bloom_session::{Session, input::Intent};
use fyrox::window::Window;

#[derive(Default)]
pub(super) struct FullScreen {
    is_requested: bool,
    was_full: bool,
}

impl FullScreen {
    pub fn sync(&mut self, platform: &mut dyn Platform, window: &Window, session: &mut Session) {
        let is_full = platform.is_full_screen(window);
        let has_left = self.was_full && !is_full;
        self.was_full = is_full;
        if has_left && self.is_requested {
            session.handle(Intent::LeftFullScreen);
        }
        let is_wanted = session.wants_full_screen();
        let has_changed = is_wanted != self.is_requested;
        self.is_requested = is_wanted;
        if has_changed && is_wanted != is_full {
            platform.set_full_screen(window, is_wanted);
        }
    }
}
