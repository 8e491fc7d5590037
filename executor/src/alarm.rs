//! Wakes a resting game at a time that it has asked for.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

/// A timer on a thread of its own, which ends when the alarm is dropped.
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, delays) = mpsc::channel();
        thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Sets the alarm to go off in this many seconds, replacing any earlier setting.
    pub fn set(&self, seconds: f64) {
        let _ = self.0.send(Duration::from_secs_f64(seconds));
    }
}
