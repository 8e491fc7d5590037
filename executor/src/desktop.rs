//! The desktop's clock, thinker, sockets and files.

use crate::{
    access::Access,
    alarm::Alarm,
    data_watcher::{Contents, DataWatcher},
    sharing::{self, Sharing},
    sockets::Sockets,
    speaker::Speaker,
    store_watcher::StoreWatcher,
    thinker::Search,
    window_size::WindowSize,
};
use bloom_content::{DataFile, MatchStore, Problem, Record};
use bloom_disk::FolderStore;
use bloom_game::{Platform, ScreenReader};
use bloom_session::{Date, Intent, Output, Session};
use fyrox::{event_loop::EventLoopProxy, window::Window};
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
    speaker: Speaker,
    size: WindowSize,
    pub access: Access,
    store: StoreWatcher,
    sockets: Sockets,
    alarm: Alarm,
    event_loop: EventLoopProxy<()>,
    data: DataWatcher,
    changes: Receiver<()>,
    /// What is wrong with the user's files, so that each problem is shown once, until it is mended.
    problems: Vec<Problem>,
    /// Those files, from a change until the plugin takes them.
    assets: Option<Vec<DataFile>>,
}

/// What the desktop has of the machine around its window.
pub struct Devices {
    pub sharing: Sharing,
    pub speaker: Speaker,
    pub size: WindowSize,
}

pub fn waker(event_loop: &EventLoopProxy<()>) -> impl Fn() + Send + Sync + use<> {
    let event_loop = event_loop.clone();
    // A failure means that the game is closing.
    move || event_loop.send_event(()).unwrap_or_default()
}

/// The name that an export of every match is offered under, before its extension.
pub const EXPORT_STEM: &str = "bloom";

pub fn date() -> Date {
    let now = chrono::Local::now();
    Date::new(now.timestamp_millis(), now.offset().local_minus_utc())
}

impl Desktop {
    pub fn new(
        record: Option<PathBuf>,
        store: Option<FolderStore>,
        data: DataWatcher,
        problems: Vec<Problem>,
        event_loop: EventLoopProxy<()>,
        devices: Devices,
    ) -> Self {
        let changes = data.watch(waker(&event_loop));
        Self {
            started: None,
            search: None,
            record,
            record_fails: false,
            sharing: devices.sharing,
            speaker: devices.speaker,
            size: devices.size,
            access: Access::new(event_loop.clone()),
            store: StoreWatcher::start(store, waker(&event_loop)),
            sockets: Sockets::new(waker(&event_loop)),
            alarm: Alarm::new(waker(&event_loop)),
            event_loop,
            data,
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
        } = self.data.read();
        session.replace_problems(&self.problems, &problems);
        session.reload(library);
        self.problems = problems;
        self.assets = Some(files);
    }
}

impl Platform for Desktop {
    fn now(&mut self) -> f64 {
        self.started
            .get_or_insert_with(Instant::now)
            .elapsed()
            .as_secs_f64()
    }

    fn carry_out(&mut self, output: Output, session: &mut Session) {
        match (output, &self.record) {
            (Output::Think(question), _) => self.search = Some(Search::start(question)),
            (Output::StopThinking, _) => self.search = None,
            (Output::SaveWhole(record), Some(path)) => {
                let outcome = bloom_disk::write_atomically(path, record.to_string().as_bytes());
                if let (Err(problem), false) = (&outcome, self.record_fails) {
                    session.report(problem);
                }
                self.record_fails = outcome.is_err();
            }
            (Output::CopyLink(fragment), _) => {
                self.sharing
                    .copy(session.url(&fragment), "copied-link", session);
            }
            (Output::SendLink { fragment, .. }, _) => {
                let url = session.url(&fragment);
                let done = match url.starts_with('#') {
                    true => "copied-code-for-friend",
                    false => "copied-for-friend",
                };
                self.sharing.copy(url, done, session);
            }
            (Output::CopyText(text), _) => self.sharing.copy(text, "copied-record", session),
            (Output::ShareResult(text), _) => self.sharing.copy(text, "copied-result", session),
            (Output::Paste, _) => {
                for path in self.sharing.paste(session) {
                    self.take_dropped(&path, session);
                }
            }
            (Output::Open, _) => self.sharing.pick(waker(&self.event_loop)),
            (Output::ExportWhole(whole), _) => {
                sharing::export(
                    &whole.record.id,
                    Record::EXTENSION,
                    &whole.to_string(),
                    session,
                );
            }
            (Output::ExportAll(text), _) => {
                sharing::export(EXPORT_STEM, MatchStore::ARCHIVE_EXTENSION, &text, session);
            }
            (Output::DesignsAdded, _) => self.reload(session),
            (Output::RetryLater, _) => self.store.retry_later(),
            (Output::Socket(order), _) => self.sockets.carry_out(order),
            (Output::WakeIn(seconds), _) => self.alarm.set(seconds),
            (Output::Problem(text) | Output::Log(text), _) => eprintln!("bloom: {text}"),
            _ => {}
        }
    }

    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        self.assets.take()
    }

    fn set_trial(&mut self, is_on: bool) {
        // The first trial begins as soon as there is a window to draw in.
        crate::window::note_open();
        self.data.set_trial(is_on);
    }

    fn take_dropped(&mut self, path: &Path, session: &mut Session) {
        match bloom_disk::read_offered(path).and_then(|file| {
            if file.is_design() {
                self.data.keep(path)
            } else {
                Ok(file)
            }
        }) {
            Ok(file) if file.is_design() => {
                self.reload(session);
                session.present(&file);
            }
            Ok(file) => session.import(&file.path, &file.bytes),
            Err(problem) => session.report(problem),
        }
    }

    fn fit_surface(&mut self, window: &Window) {
        self.size.follow(window);
    }

    fn poll(&mut self, session: &mut Session) {
        self.speaker.tell(session.loudness() > 0.0);
        session.handle(Intent::Date(date()));
        self.access.poll(session);
        if self.store.has_news() {
            session.handle(Intent::StoreChanged);
        }
        for news in self.sockets.news() {
            session.handle(Intent::Socket(news));
        }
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

    fn screen_reader(&mut self) -> Option<&mut dyn ScreenReader> {
        Some(&mut self.access)
    }

    fn fail(&mut self, reason: &str) {
        crate::window::give_up(reason);
    }
}
