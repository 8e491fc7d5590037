//! The desktop's clock, thinker and record file.

use crate::thinker::Search;
use bloom_game::Platform;
use bloom_session::{Intent, Output, Session};
use std::{path::PathBuf, time::Instant};

pub struct Desktop {
    /// When the game first asked for the time, which is once it has loaded.
    started: Option<Instant>,
    search: Option<Search>,
    record: Option<PathBuf>,
    /// A record that can't be written is reported once, not at every move.
    record_fails: bool,
}

impl Desktop {
    pub fn new(record: Option<PathBuf>) -> Self {
        Self {
            started: None,
            search: None,
            record,
            record_fails: false,
        }
    }
}

impl Platform for Desktop {
    fn now(&mut self) -> f64 {
        crate::window::note_open();
        self.started
            .get_or_insert_with(Instant::now)
            .elapsed()
            .as_secs_f64()
    }

    fn carry_out(&mut self, output: Output, session: &mut Session) {
        match (output, &self.record) {
            (Output::Think(question), _) => self.search = Some(Search::start(question)),
            (Output::StopThinking, _) => self.search = None,
            (Output::Save(record), Some(path)) => {
                let outcome = bloom_disk::write_atomically(path, record.to_string().as_bytes());
                let failed_before = std::mem::replace(&mut self.record_fails, outcome.is_err());
                if let (Err(problem), false) = (outcome, failed_before) {
                    session.report(problem);
                }
            }
            (Output::Problem(problem), _) => eprintln!("bloom: {problem}"),
            _ => {}
        }
    }

    fn poll(&mut self, session: &mut Session) {
        if let Some(answer) = self.search.as_mut().and_then(Search::answer) {
            session.handle(Intent::Answer(answer));
        }
    }

    fn fail(&mut self, reason: &str) {
        crate::window::give_up(reason);
    }
}
