//! Notices changes on disk by polling, which sees a folder that doesn't exist yet and works on
//! every file system.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{thread, time::Duration};

const POLL_INTERVAL: Duration = Duration::from_millis(400);
const POLLS_PER_RETRY: usize = 5;

/// A thread that polls for changes until the watcher is dropped.
#[derive(Debug)]
pub struct Watcher(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    has_changed: AtomicBool,
    is_retry_wanted: AtomicBool,
}

impl Watcher {
    /// Calls `wake` whenever the value of `stamp` changes. [`crate::stamp`] and
    /// [`crate::FolderStore::stamp`] give such values.
    pub fn start<T: PartialEq + Send + 'static>(
        stamp: impl Fn() -> T + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let flags = Arc::new(Flags::default());
        let (shared, mut last) = (Arc::downgrade(&flags), stamp());
        thread::spawn(move || {
            for poll in (0..POLLS_PER_RETRY).cycle() {
                thread::sleep(POLL_INTERVAL);
                let Some(flags) = shared.upgrade() else {
                    return;
                };
                let is_retry_due = poll == 0 && flags.is_retry_wanted.swap(false, Relaxed);
                let now = stamp();
                if now != last || is_retry_due {
                    last = now;
                    flags.has_changed.store(true, Relaxed);
                    wake();
                }
            }
        });
        Self(flags)
    }

    /// Reports a change within two seconds even if there is none, so that a failed write is
    /// retried.
    pub fn retry_later(&self) {
        self.0.is_retry_wanted.store(true, Relaxed);
    }

    /// Whether there has been a change since the last call.
    pub fn take_change(&self) -> bool {
        self.0.has_changed.swap(false, Relaxed)
    }
}
