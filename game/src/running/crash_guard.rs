//! Keeps the platform's crash marker set while files that may be a pack's load and are first drawn.

use crate::platform::Platform;

#[derive(Default)]
pub(super) struct CrashGuard {
    is_armed: bool,
    has_undrawn_files: bool,
}

impl CrashGuard {
    /// Whether the marker is set.
    pub fn is_armed(&self) -> bool {
        self.is_armed
    }

    /// Whether the scene or the theme has files that no frame has shown yet.
    pub fn has_undrawn_files(&self) -> bool {
        self.has_undrawn_files
    }

    /// Sets the marker, before files are loaded or first drawn.
    pub fn arm(&mut self, platform: &mut dyn Platform) {
        self.has_undrawn_files = true;
        if !std::mem::replace(&mut self.is_armed, true) {
            platform.set_crash_marker(true);
        }
    }

    pub fn mark_files_drawn(&mut self) {
        self.has_undrawn_files = false;
    }

    pub fn disarm(&mut self, platform: &mut dyn Platform) {
        if std::mem::take(&mut self.is_armed) {
            platform.set_crash_marker(false);
        }
    }
}
