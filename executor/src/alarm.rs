//! Wakes a resting game at a time that it has asked for.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, wishes) = mpsc::channel();
        thread::spawn(move || {
            let mut pause = Duration::MAX;
            loop {
                pause = match wishes.recv_timeout(pause) {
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

    /// In place of the last time set.
    pub fn set(&self, seconds: f64) {
        // The thread lasts as long as this does.
        let _ = self.0.send(Duration::from_secs_f64(seconds));
    }
}
