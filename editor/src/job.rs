//! Work in the background, which the editor never waits for.

use bloom_lab::monitor::Monitor;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// Work on a thread of its own. Dropping the job cancels the work.
pub struct Job<T> {
    monitor: Arc<Monitor>,
    thread: Option<JoinHandle<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Monitor) -> Option<T> + Send + 'static) -> Self {
        let monitor = Arc::new(Monitor::default());
        let shared = monitor.clone();
        Self {
            monitor,
            thread: Some(thread::spawn(move || work(&shared))),
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let (done, total) = self.monitor.progress();
        done as f32 / total.max(1) as f32
    }

    /// Empties `job` if it has ended. The inner `None` means that it panicked or gave no result.
    pub fn finish(job: &mut Option<Self>) -> Option<Option<T>> {
        let mut ended = job.take_if(|job| job.thread.iter().all(JoinHandle::is_finished))?;
        Some(ended.thread.take()?.join().ok().flatten())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
