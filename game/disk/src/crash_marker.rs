//! Marks on disk that packs are being loaded, so that the next start can tell if they crashed the
//! game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The empty marker file. Each window that is trying packs locks it, and the lock ends with the
/// window.
const MARKER_FILE: &str = ".trying-packs";

/// A file that exists while the game loads and first shows what packs hold.
///
/// The file stays if the program is killed or crashes meanwhile, or if it panics at any time. If
/// the folder can't be written there is no file, and the game starts as usual.
#[derive(Debug)]
pub struct CrashMarker {
    path: PathBuf,
    held: Option<File>,
    /// Whether there are any packs in use to blame.
    has_packs: bool,
}

impl CrashMarker {
    /// The marker for the store in `folder`, not yet set.
    pub fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(MARKER_FILE),
            held: None,
            has_packs: false,
        }
    }

    /// Whether an earlier run ended with the marker set. The marker is removed, so only one start
    /// learns of it.
    pub fn take_failure(&self) -> bool {
        let is_abandoned = File::open(&self.path).is_ok_and(|mark| mark.try_lock().is_ok());
        is_abandoned && fs::remove_file(&self.path).is_ok()
    }

    /// Says whether any packs are in use. Without packs the marker is never set.
    pub fn set_has_packs(&mut self, has_packs: bool) {
        self.has_packs = has_packs;
    }

    /// Sets or clears the marker.
    pub fn set(&mut self, is_on: bool) {
        if is_on && self.has_packs && self.held.is_none() {
            let mark = File::create(&self.path).ok();
            self.held = mark.inspect(|mark| mark.try_lock_shared().unwrap_or_default());
        } else if !is_on && self.held.is_some() {
            // Removed before it is unlocked, so that no other window takes it for a crash.
            fs::remove_file(&self.path).unwrap_or_default();
            self.held = None;
        }
    }
}

impl Drop for CrashMarker {
    fn drop(&mut self) {
        self.set(std::thread::panicking());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_packs(folder: &Path) -> CrashMarker {
        let mut marker = CrashMarker::new(folder);
        marker.set_has_packs(true);
        marker
    }

    #[test]
    fn only_a_run_that_ends_with_the_marker_set_is_a_failure_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, second) = (with_packs(folder.path()), CrashMarker::new(folder.path()));
        first.set(true);
        assert!(!second.take_failure(), "the first is still starting");
        first.set(false);
        assert!(!second.take_failure());
        first.set(true);
        // As the system does when a program is killed.
        first.held = None;
        assert!(second.take_failure() && !second.take_failure());
        first.set(true);
        drop(first);
        assert!(!second.take_failure(), "the window was closed");
    }

    #[test]
    fn a_panic_counts_at_any_time_but_only_with_packs() {
        for has_packs in [true, false] {
            let folder = tempfile::tempdir().unwrap();
            let outcome = std::panic::catch_unwind(|| {
                let mut marker = CrashMarker::new(folder.path());
                marker.set_has_packs(has_packs);
                std::panic::resume_unwind(Box::new(()));
            });
            assert!(outcome.is_err());
            assert_eq!(CrashMarker::new(folder.path()).take_failure(), has_packs);
        }
    }
}
