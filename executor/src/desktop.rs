//! The desktop's clock, thinker and files.

use crate::{
    sharing::{self, Sharing},
    shelf::{Contents, Shelf},
    thinker::Search,
};
use bloom_content::{DataFile, Problem};
use bloom_game::Platform;
use bloom_session::{Intent, Output, Session};
use fyrox::event_loop::EventLoopProxy;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
    time::Instant,
};

pub struct Desktop {
    /// When the game first asked for the time, which is once it has loaded.
    started: Option<Instant>,
    search: Option<Search>,
    record: Option<PathBuf>,
    /// A record that can't be written is reported once, not at every move.
    record_fails: bool,
    sharing: Sharing,
    event_loop: EventLoopProxy<()>,
    shelf: Shelf,
    changes: Receiver<()>,
    /// What is wrong on the shelf, so that each problem is shown once, until it is mended.
    problems: Vec<Problem>,
    /// The shelf's files, from a change until the plugin takes them.
    assets: Option<Vec<DataFile>>,
}

pub fn waker(event_loop: &EventLoopProxy<()>) -> impl Fn() + Send + Sync + use<> {
    let event_loop = event_loop.clone();
    // A failure means that the game is closing.
    move || event_loop.send_event(()).unwrap_or_default()
}

impl Desktop {
    pub fn new(
        record: Option<PathBuf>,
        shelf: Shelf,
        problems: Vec<Problem>,
        event_loop: EventLoopProxy<()>,
    ) -> Self {
        let changes = shelf.watch(waker(&event_loop));
        Self {
            started: None,
            search: None,
            record,
            record_fails: false,
            sharing: Sharing::default(),
            event_loop,
            shelf,
            changes,
            problems,
            assets: None,
        }
    }

    fn reload(&mut self, session: &mut Session) {
        let Contents {
            library,
            files,
            problems,
        } = self.shelf.read();
        self.problems
            .iter()
            .filter(|old| !problems.contains(old))
            .for_each(|mended| session.withdraw(mended));
        problems
            .iter()
            .filter(|new| !self.problems.contains(new))
            .for_each(|new| session.report(new));
        session.reload(library);
        (self.problems, self.assets) = (problems, Some(files));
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
            (Output::CopyLink(fragment), _) => {
                self.sharing.copy("Link", format!("#{fragment}"), session)
            }
            (Output::CopyText(text), _) => self.sharing.copy("Record", text, session),
            (Output::Paste, _) => self.sharing.paste(session),
            (Output::Open, _) => self.sharing.pick(waker(&self.event_loop)),
            (Output::Export(record), _) => match sharing::export(&record) {
                Ok(path) => session.tip(&format!("Saved as {}", path.display())),
                Err(problem) => session.report(problem),
            },
            (Output::Problem(problem), _) => eprintln!("bloom: {problem}"),
            _ => {}
        }
    }

    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        self.assets.take()
    }

    fn take_dropped(&mut self, path: &Path, session: &mut Session) {
        match bloom_disk::read_file(path).and_then(|file| {
            if file.is_design() {
                self.shelf.keep(path)
            } else {
                Ok(file)
            }
        }) {
            Ok(file) if file.is_design() => {
                self.reload(session);
                session.present(&file);
            }
            Ok(file) => session.import(&file.origin, &file.bytes),
            Err(problem) => session.report(problem),
        }
    }

    fn poll(&mut self, session: &mut Session) {
        if let Some(path) = self.sharing.picked(session) {
            self.take_dropped(&path, session);
        }
        if self.changes.try_iter().count() > 0 {
            self.reload(session);
        }
        if let Some(answer) = self.search.as_mut().and_then(Search::answer) {
            session.handle(Intent::Answer(answer));
        }
    }

    fn fail(&mut self, reason: &str) {
        crate::window::give_up(reason);
    }
}
