//! Runs a job's steps on all cores, with progress and cancellation.

use rayon::{ThreadPoolBuilder, prelude::*};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Lets another thread read a job's progress, and cancel the job.
#[derive(Debug, Default)]
pub struct Monitor {
    is_cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Monitor {
    /// Ends the job, even in the middle of a search.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Returns the steps done and the steps in all, which are 0 of 0 until the job starts.
    pub fn progress(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub(crate) fn begin(&self, total_steps: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total_steps as u64, Relaxed);
    }

    /// Adds steps that the job had not foreseen.
    pub(crate) fn extend(&self, steps: usize) {
        self.total.fetch_add(steps as u64, Relaxed);
    }

    /// Counts steps that the job leaves out as done.
    pub(crate) fn skip(&self, steps: usize) {
        self.done.fetch_add(steps as u64, Relaxed);
    }

    /// Counts a step as done. Returns its result, unless cancelling may have cut the step short.
    pub(crate) fn step<R>(&self, result: R) -> Option<R> {
        self.done.fetch_add(1, Relaxed);
        (!self.is_cancelled()).then_some(result)
    }

    /// Does a step for each item in parallel. Returns the results in order, unless it is cancelled.
    pub(crate) fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Option<R> + Sync,
    ) -> Option<Vec<R>> {
        let step = |item| self.step(work(item)?);
        // In the global pool, the editor's frames would queue behind these steps.
        match ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.install(|| items.par_iter().with_max_len(1).map(step).collect()),
            Err(_) => items.iter().map(step).collect(),
        }
    }
}
