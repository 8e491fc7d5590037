//! Tells when another window has written to the store, or a failed write is to be tried again.

use bloom_disk::FolderStore;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

const POLL: Duration = Duration::from_millis(400);
const POLLS_A_RETRY: usize = 5;

pub struct StoreWatcher {
    changes: Receiver<()>,
    is_retry_wanted: Arc<AtomicBool>,
}

impl StoreWatcher {
    /// Has `wake` called whenever [`Self::has_news`] would say yes.
    pub fn start(store: Option<FolderStore>, wake: impl Fn() + Send + 'static) -> Self {
        let (sender, changes) = mpsc::channel();
        let is_retry_wanted = Arc::new(AtomicBool::new(false));
        let wanted = is_retry_wanted.clone();
        let stamp = move || store.as_ref().map(FolderStore::stamp);
        let mut last = stamp();
        thread::spawn(move || {
            for poll in (0..POLLS_A_RETRY).cycle() {
                thread::sleep(POLL);
                let is_retry_due = poll == 0 && wanted.swap(false, Ordering::Relaxed);
                let now = stamp();
                if now == last && !is_retry_due {
                    continue;
                }
                last = now;
                if sender.send(()).is_err() {
                    return;
                }
                wake();
            }
        });
        Self {
            changes,
            is_retry_wanted,
        }
    }

    pub fn retry_later(&self) {
        self.is_retry_wanted.store(true, Ordering::Relaxed);
    }

    pub fn has_news(&self) -> bool {
        self.changes.try_iter().count() > 0
    }
}
