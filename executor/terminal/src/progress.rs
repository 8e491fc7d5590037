//! A progress bar for a long measurement.

use bloom_lab::Watch;
use indicatif::ProgressBar;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

const REDRAW: Duration = Duration::from_millis(100);

/// Measures to the end, with a bar on standard error if that is a terminal.
pub fn with_bar<T>(measure: impl FnOnce(&Watch) -> Option<T>) -> T {
    let watch = &Watch::default();
    let measured = thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = ProgressBar::no_length();
            while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = watch.progress();
                bar.set_length(total);
                bar.set_position(done);
            }
            bar.finish_and_clear();
        });
        measure(watch)
    });
    measured.expect("nothing cancels this watch")
}
