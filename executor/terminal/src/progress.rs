//! A progress bar for a long job.

use bloom_lab::monitor::Monitor;
use indicatif::ProgressBar;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// Runs a job to its end, with a progress bar on standard error if that is a terminal.
pub fn with_bar<T>(job: impl FnOnce(&Monitor) -> Option<T>) -> T {
    let monitor = &Monitor::default();
    let result = thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = ProgressBar::no_length();
            while ended.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = monitor.progress();
                bar.set_length(total);
                bar.set_position(done);
            }
            bar.finish_and_clear();
        });
        job(monitor)
    });
    result.expect("nothing cancels this monitor")
}
