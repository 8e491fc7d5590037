//! Runs the computer's search on another thread, so that frames never wait for it.

use bloom_ai::{Answer, Question};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

/// A running search, which stops when it is dropped.
pub struct Search {
    ticket: u64,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Answer>>,
}

impl Search {
    pub fn start(question: Question) -> Self {
        let (ticket, stop) = (question.ticket, Arc::new(AtomicBool::new(false)));
        let stopped = stop.clone();
        let thread = thread::spawn(move || question.answer(&|| stopped.load(Ordering::Relaxed)));
        Self {
            ticket,
            stop,
            thread: Some(thread),
        }
    }

    /// Takes the answer, if the search has ended.
    pub fn take_answer(&mut self) -> Option<Answer> {
        let ended = self.thread.take_if(|thread| thread.is_finished())?.join();
        Some(ended.unwrap_or_else(|_| Answer::failed(self.ticket, "its search broke down")))
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
