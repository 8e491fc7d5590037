//! Work in the background, which the editor never waits for.

use bloom_lab::Watch;
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

/// Dropping it cancels it.
pub struct Job<T> {
    watch: Arc<Watch>,
    thread: Option<JoinHandle<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Watch) -> Option<T> + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = watch.clone();
        Self {
            watch,
            thread: Some(thread::spawn(move || work(&shared))),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let (done, total) = self.watch.progress();
        done as f32 / total.max(1) as f32
    }

    /// Takes a job that has ended, and gives its result unless it broke down.
    pub fn finish(job: &mut Option<Self>) -> Option<Option<T>> {
        let mut ended = job.take_if(|job| job.thread.iter().all(JoinHandle::is_finished))?;
        Some(ended.thread.take()?.join().ok().flatten())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
