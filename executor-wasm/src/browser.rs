//! The browser's clock, thinker and surface.

use crate::{Mailbox, Page, mailbox::Letter, observer, page, storage::Storage};
use bloom_ai::Answer;
use bloom_content::{Additions, DataFile, MatchStore, Message, Problem, Record, Words, printable};
use bloom_game::{Platform, ScreenReader};
use bloom_session::{
    Address, Date, Insets, Intent, Output, Pacer, Reading, Session, SocketOrder, Vec2,
};
use fyrox::{core::instant::Instant, window::Window};

pub(crate) struct Browser {
    page: Page,
    mailbox: Mailbox,
    /// When the game first asked for the time, which is once it has loaded.
    started: Option<Instant>,
    /// That of the question which the worker is busy with.
    ticket: Option<u64>,
    pacer: Pacer,
    /// What the page's address and history were last told.
    address: Option<Address>,
    /// The words that the page was last given.
    words: Option<Words>,
    /// What is wrong with the player's files, so that each problem is shown until it is mended.
    problems: Vec<Problem>,
    /// Those files, from a change until the plugin takes them.
    assets: Option<Vec<DataFile>>,
}

pub(crate) fn date(page: &Page) -> Date {
    Date::new(page.now() as i64, page.utc_offset())
}

impl Browser {
    pub fn new(page: Page, mailbox: Mailbox, problems: Vec<Problem>) -> Self {
        Self {
            page,
            mailbox,
            started: None,
            ticket: None,
            pacer: Pacer::default(),
            address: None,
            words: None,
            problems,
            assets: None,
        }
    }

    fn keep(&mut self, design: &DataFile, session: &mut Session) {
        if let Err(problem) = design.check_design() {
            return session.report(problem);
        }
        if let Err(cause) = Storage(self.page.clone()).keep(design) {
            page::log(&cause);
            let refusal =
                Message::new("kept-design-failed").with("file", printable(&design.origin));
            return session.report(session.words().say(refusal));
        }
        self.reload_designs(session);
        session.present(design);
    }

    fn reload_designs(&mut self, session: &mut Session) {
        let designs = Storage(self.page.clone()).designs();
        session.replace_problems(&self.problems, &designs.problems);
        session.reload(designs.library);
        self.problems = designs.problems;
        self.assets = Some(designs.files);
    }

    fn read(&mut self, letter: Letter, session: &mut Session) {
        // The history has moved, and must be told where the game now is even if that is no change.
        if matches!(
            letter,
            Letter::Link(_) | Letter::Address(_) | Letter::Back(_)
        ) {
            self.address = None;
        }
        match letter {
            Letter::Answer(reply) => self.hear(reply, session),
            Letter::Link(fragment) => session.follow_link(&fragment),
            Letter::Address(fragment) => session.follow_address(&fragment),
            Letter::Back(screens) => (0..screens).for_each(|_| session.handle(Intent::Back)),
            Letter::Pasted(text) => session.paste(&text),
            Letter::StoreChanged => session.handle(Intent::StoreChanged),
            Letter::DesignsChanged => self.reload_designs(session),
            Letter::File(file) if file.is_design() => self.keep(&file, session),
            Letter::File(file) => session.import(&file.origin, &file.bytes),
            Letter::Problem(text) => session.report(text),
            Letter::Tip(text) => session.tip(&text),
            Letter::Intent(intent) => session.handle(intent),
        }
    }

    /// The page has only the built-in words, and a pack may bring others.
    fn pass_on_words(&mut self, words: &Words) {
        if self.words.as_ref() != Some(words) {
            let texts = serde_json::json!(bloom_template::texts(words));
            self.page.speak(words.language(), &texts.to_string());
        }
        // Even if equal, since only clones compare cheaply.
        self.words = Some(words.clone());
    }

    fn hear(&mut self, reply: Result<String, String>, session: &mut Session) {
        let Some(ticket) = self.ticket else { return };
        let read = |json: String| serde_json::from_str(&json).map_err(|error| error.to_string());
        let answer = reply
            .and_then(read)
            .unwrap_or_else(|cause| Answer::failed(ticket, cause));
        session.handle(Intent::Answer(answer));
    }
}

impl Platform for Browser {
    fn now(&mut self) -> f64 {
        self.started
            .get_or_insert_with(Instant::now)
            .elapsed()
            .as_secs_f64()
    }

    fn carry_out(&mut self, output: Output, session: &mut Session) {
        match output {
            Output::Think(question) => {
                self.ticket = Some(question.ticket);
                match serde_json::to_string(&question) {
                    Ok(json) => self.page.think(&json),
                    Err(error) => self.hear(Err(error.to_string()), session),
                }
            }
            Output::StopThinking => {
                self.ticket = None;
                self.page.stop_thinking();
            }
            Output::CopyLink(fragment) => self.page.copy_link(&session.url(&fragment)),
            Output::SendLink { fragment, greeting } => {
                self.page.send_link(&session.url(&fragment), &greeting);
            }
            Output::ExportAll(text) => {
                self.page
                    .save(&format!("bloom.{}", MatchStore::ARCHIVE_EXTENSION), &text);
            }
            Output::DesignsAdded => self.reload_designs(session),
            Output::RetryLater => self.page.retry_later(),
            Output::Socket(SocketOrder::Open(socket, url)) => self.page.open_socket(socket, &url),
            Output::Socket(SocketOrder::Send(socket, text)) => {
                self.page.send_over_socket(socket, &text)
            }
            Output::Socket(SocketOrder::Close(socket)) => self.page.close_socket(socket),
            Output::WakeIn(seconds) => self.page.wake_in(seconds),
            Output::Log(text) => page::log(&text),
            Output::CopyText(text) => self.page.copy("Record", &text),
            Output::ShareResult(text) => self.page.share_result(&text),
            Output::ExportWhole(whole) => self.page.save(
                &format!("{}.{}", whole.record.id, Record::EXTENSION),
                &whole.to_string(),
            ),
            Output::Paste => self.page.paste(),
            Output::Open => self.page.open(),
            _ => {}
        }
    }

    fn poll(&mut self, session: &mut Session) {
        session.handle(Intent::Date(date(&self.page)));
        let mut letters = self.mailbox.take();
        // An import in another tab writes thousands of files, and one look sees them all.
        letters.dedup_by(|a, b| matches!((a, b), (Letter::StoreChanged, Letter::StoreChanged)));
        for letter in letters {
            self.read(letter, session);
        }
        self.pass_on_words(session.words());
        let address = session.address();
        if self.address.as_ref() != Some(&address) {
            self.page
                .show_address(address.fragment.clone(), address.depth);
            self.address = Some(address);
        }
    }

    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        self.assets.take()
    }

    fn set_trial(&mut self, is_on: bool) {
        let has_packs = || Additions::has_packs_in_use(&Storage(self.page.clone()));
        self.page.set_trial(is_on && has_packs());
    }

    fn fit_surface(&mut self, window: &Window) {
        let size = window.inner_size();
        self.page.fit(size.width.max(1), size.height.max(1));
    }

    fn is_filling_screen(&mut self, _: &Window) -> bool {
        self.page.is_filling_screen()
    }

    /// The window would have the canvas alone do it, which leaves a screen reader nothing to read.
    fn fill_screen(&mut self, _: &Window, is_wanted: bool) {
        self.page.fill_screen(is_wanted);
    }

    fn insets(&mut self) -> Insets {
        match self.page.insets()[..] {
            [left, top, right, bottom] => Insets {
                near: Vec2::new(left, top),
                far: Vec2::new(right, bottom),
            },
            _ => Insets::default(),
        }
    }

    fn frame(&mut self, session: &mut Session) -> f32 {
        if self.pacer.is_straining() {
            session.rest_soon();
        }
        let (now, is_resting) = (self.now(), session.is_resting());
        let resolution = self
            .pacer
            .frame(now, session.viewport().scale_factor, is_resting);
        self.page.drawing(is_resting);
        if self.page.is_observed() {
            page::tell_observer(&observer::describe(session, resolution));
        }
        resolution
    }

    fn fail(&mut self, reason: &str) {
        self.page.fail(reason);
    }

    fn screen_reader(&mut self) -> Option<&mut dyn ScreenReader> {
        Some(&mut self.page)
    }
}

/// A page can't tell whether a screen reader is listening, so it always has the elements.
impl ScreenReader for Page {
    fn announce(&mut self, text: &str) {
        Page::announce(self, text);
    }

    fn present(&mut self, reading: Reading) {
        match serde_json::to_string(&reading) {
            Ok(json) => self.show_reading(&json),
            Err(error) => page::log_error(&error.to_string()),
        }
    }
}
