//! Keeps the window and the full-screen setting in step, whichever of them changes.

use crate::Platform;
use bloom_session::{Intent, Session};
use fyrox::window::Window;

#[derive(Default)]
pub(crate) struct FullScreen {
    is_asked_for: bool,
    was_full: bool,
}

impl FullScreen {
    pub fn follow(&mut self, platform: &mut dyn Platform, window: &Window, session: &mut Session) {
        let is_full = platform.is_filling_screen(window);
        let has_left = self.was_full && !is_full;
        self.was_full = is_full;
        if has_left && self.is_asked_for {
            session.handle(Intent::LeftFullScreen);
        }
        let is_wanted = session.wants_full_screen();
        let has_changed = is_wanted != self.is_asked_for;
        self.is_asked_for = is_wanted;
        if has_changed && is_wanted != is_full {
            platform.fill_screen(window, is_wanted);
        }
    }
}
