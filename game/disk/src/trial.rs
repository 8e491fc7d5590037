//! Notes on disk that packs are being tried, so that the next start can tell if the game stopped meanwhile.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// An empty file. Each window that is trying packs holds a lock on it, which ends when the window does.
const MARK: &str = ".trying-packs";

/// A span of time in which the game loads and first shows what packs hold.
///
/// Its mark stays if the program is killed or crashes meanwhile, or if it panics at any time.
/// Where the folder can't be written there is no mark, and the game just starts as usual.
#[derive(Debug)]
pub struct Trial {
    path: PathBuf,
    held: Option<File>,
    /// Whether there are any packs in use to blame.
    has_packs: bool,
}

impl Trial {
    /// For the store in a folder.
    pub fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(MARK),
            held: None,
            has_packs: false,
        }
    }

    /// Whether an earlier run stopped in its trial. Only one start hears of that.
    pub fn take_failure(&self) -> bool {
        let is_abandoned = File::open(&self.path).is_ok_and(|mark| mark.try_lock().is_ok());
        is_abandoned && fs::remove_file(&self.path).is_ok()
    }

    /// Says whether any packs are in use. Without them nothing is noted.
    pub fn set_has_packs(&mut self, has_packs: bool) {
        self.has_packs = has_packs;
    }

    /// Begins or ends the trial.
    pub fn set(&mut self, is_on: bool) {
        if is_on && self.has_packs && self.held.is_none() {
            let mark = File::create(&self.path).ok();
            self.held = mark.inspect(|mark| mark.try_lock_shared().unwrap_or_default());
        } else if !is_on && self.held.is_some() {
            // In this order, so that no start finds the mark unlocked.
            fs::remove_file(&self.path).unwrap_or_default();
            self.held = None;
        }
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.set(std::thread::panicking());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_packs(folder: &Path) -> Trial {
        let mut trial = Trial::new(folder);
        trial.set_has_packs(true);
        trial
    }

    #[test]
    fn only_a_run_that_stops_in_its_trial_counts_as_a_failure_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, second) = (with_packs(folder.path()), Trial::new(folder.path()));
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
                let mut trial = Trial::new(folder.path());
                trial.set_has_packs(has_packs);
                std::panic::resume_unwind(Box::new(()));
            });
            assert!(outcome.is_err());
            assert_eq!(Trial::new(folder.path()).take_failure(), has_packs);
        }
    }
}
