//! Describes the screen to the platform's screen readers, and passes announcements on to them.

use crate::platform::{Platform, ScreenReader};
use bloom_session::accessibility::{ReadableWidget, Reader};
use bloom_session::{Session, output::Output, panel::Panel};

#[derive(Default)]
pub(super) struct Narrator {
    reader: Reader,
    /// Announcements wait for the next frame, whose change of focus would cut them off.
    announcements: Vec<String>,
}

fn listener(platform: &mut dyn Platform) -> Option<&mut dyn ScreenReader> {
    let screen_reader = platform.screen_reader()?;
    screen_reader.is_listening().then_some(screen_reader)
}

impl Narrator {
    /// Makes the next frame describe the screen, even if nothing has changed.
    pub fn reset(&mut self) {
        self.reader = Reader::default();
    }

    /// Whether a screen reader has started, and waits for a frame to read from.
    pub fn needs_first_frame(&mut self, platform: &mut dyn Platform) -> bool {
        let is_listening = listener(platform).is_some();
        if !is_listening {
            self.reset();
        }
        is_listening && !self.reader.has_begun()
    }

    /// Queues an announcement or a problem for the next frame. Returns whether it did.
    pub fn queue(&mut self, output: &Output, platform: &mut dyn Platform) -> bool {
        if let Output::Announce(text) | Output::Problem(text) = output
            && listener(platform).is_some()
        {
            self.announcements.push(text.clone());
            return true;
        }
        false
    }

    /// Describes the frame if it has changed, and then reads out the queued announcements.
    pub fn present(
        &mut self,
        session: &Session,
        panel: &Panel,
        widgets: impl FnOnce() -> Vec<ReadableWidget>,
        platform: &mut dyn Platform,
    ) {
        let Some(screen_reader) = listener(platform) else {
            return;
        };
        if let Some(reading) = self.reader.follow(session, panel, widgets) {
            screen_reader.present(reading);
        }
        for text in self.announcements.drain(..) {
            screen_reader.announce(&text);
        }
    }
}
