//! Runs jobs on all cores while another thread looks on.

use rayon::{ThreadPoolBuilder, prelude::*};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Lets another thread follow one measurement, and cancel it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Watch {
    /// Ends the measurement, even in the middle of a search.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The steps done, and the steps in all: 0 of 0 until the measurement starts.
    pub fn progress(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    pub(crate) fn cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(crate) fn begin(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total as u64, Relaxed);
    }

    /// Counts a step as done, and passes its result on unless that may have been cut short.
    pub(crate) fn step<R>(&self, result: R) -> Option<R> {
        self.done.fetch_add(1, Relaxed);
        (!self.cancelled()).then_some(result)
    }

    /// Does a step for each job, and gives the results in order unless it is cancelled.
    pub(crate) fn run<J: Sync, R: Send>(
        &self,
        jobs: &[J],
        work: impl Fn(&J) -> Option<R> + Sync,
    ) -> Option<Vec<R>> {
        let step = |job| self.step(work(job)?);
        // A pool of its own, or an editor's frames would queue behind these jobs in the global one.
        match ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.install(|| jobs.par_iter().with_max_len(1).map(step).collect()),
            Err(_) => jobs.iter().map(step).collect(),
        }
    }
}
