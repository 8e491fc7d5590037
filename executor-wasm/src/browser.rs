//! The plugin's `Platform` in a browser: outputs go to the page, and its events to the session.

use crate::mailbox::{Mailbox, PageEvent};
use crate::page::{self, Page};
use crate::{observer, store::BrowserStore};
use bloom_ai::Answer;
use bloom_content::words::{Message, Words};
use bloom_content::{files::DataFile, shipped, text::printable};
use bloom_game::platform::{Platform, ScreenReader};
use bloom_session::output::{Output, Shared};
use bloom_session::{Address, ProblemSource, Session, accessibility::Reading};
use bloom_session::{host::Date, input::Intent, notifier::Attention, online::SocketCommand};
use bloom_storage::addons::MountedPacks;
use bloom_view::{Vec2, pacer::Pacer, viewport::Insets};
use fyrox::{core::instant::Instant, window::Window};

pub(crate) struct Browser {
    page: Page,
    store: BrowserStore,
    mailbox: Mailbox,
    /// When the plugin first asked for the time, which is once the game has loaded.
    started: Option<Instant>,
    /// The ticket of the question that the worker was last given.
    ticket: Option<u64>,
    pacer: Pacer,
    /// The address that was last sent to the page.
    sent_address: Option<Address>,
    /// The words that were last sent to the page.
    sent_words: Option<Words>,
    /// The addons' files after a change, until the plugin takes them.
    changed_files: Option<Vec<DataFile>>,
}

pub(crate) fn date(page: &Page) -> Date {
    Date::new(page.now() as i64, page.utc_offset())
}

impl Browser {
    pub fn new(page: Page, mailbox: Mailbox) -> Self {
        Self {
            store: BrowserStore(page.clone()),
            page,
            mailbox,
            started: None,
            ticket: None,
            pacer: Pacer::default(),
            sent_address: None,
            sent_words: None,
            changed_files: None,
        }
    }

    fn handle_event(&mut self, event: PageEvent, session: &mut Session) {
        // Once the history has moved, the page needs the address again even if it is unchanged.
        if let PageEvent::Link(_) | PageEvent::Address(_) | PageEvent::Back(_) = event {
            self.sent_address = None;
        }
        match event {
            PageEvent::Answer(reply) => self.handle_answer(reply, session),
            PageEvent::Link(fragment) => session.follow_link(&fragment),
            PageEvent::Address(fragment) => session.follow_address(&fragment),
            PageEvent::Back(screens) => (0..screens).for_each(|_| session.handle(Intent::Back)),
            PageEvent::Pasted(text) => session.paste(&text),
            PageEvent::StoreChanged => session.handle(Intent::StoreChanged),
            PageEvent::AddonsChanged | PageEvent::Delivered => self.reload_addons(session),
            PageEvent::File(file) if file.is_design() => self.add_design(&file, session),
            PageEvent::File(file) => session.import(&file.origin, &file.bytes),
            PageEvent::Problem(text) => session.report(text),
            PageEvent::Tip(text) => session.tip(&text),
            PageEvent::Intent(intent) => session.handle(intent),
        }
    }

    fn handle_answer(&self, reply: Result<String, String>, session: &mut Session) {
        let Some(ticket) = self.ticket else { return };
        let parse = |json: String| serde_json::from_str(&json).map_err(|error| error.to_string());
        let answer = reply
            .and_then(parse)
            .unwrap_or_else(|cause| Answer::failed(ticket, cause));
        session.handle(Intent::Answer(answer));
    }

    /// Checks and stores a dropped or opened design, and then shows it.
    fn add_design(&mut self, design: &DataFile, session: &mut Session) {
        if let Err(problem) = design.check_design() {
            return session.report(problem);
        }
        if let Err(problem) = self.store.write_design(design) {
            page::log(&problem.to_string());
            let message =
                Message::new("kept-design-failed").with("file", printable(&design.origin));
            return session.report(session.words().say(message));
        }
        self.reload_addons(session);
        session.present(design);
    }

    fn reload_addons(&mut self, session: &mut Session) {
        let addons = self.store.load_addons();
        session.set_problems(ProblemSource::Designs, &addons.problems);
        session.reload(addons.library);
        self.changed_files = Some(addons.files);
    }

    /// Calls `Page::share` with the `ShareKind` of `page/game.d.ts`.
    fn share(&self, shared: Shared, text: &str) {
        let (kind, greeting) = match shared {
            Shared::Link => ("Link", None),
            Shared::LinkForFriend { greeting } => ("LinkForFriend", Some(greeting)),
            Shared::Record => ("Record", None),
            Shared::PuzzleResult => ("Result", None),
        };
        self.page.share(kind, text, greeting);
    }

    /// Sends the page its messages when they change. It has the built-in ones, but not a pack's.
    fn sync_words(&mut self, words: &Words) {
        if self.sent_words.as_ref() != Some(words) {
            let texts = serde_json::json!(bloom_template::texts(words));
            self.page.set_language(words.language(), &texts.to_string());
        }
        // Cloned even when equal, since only clones compare cheaply.
        self.sent_words = Some(words.clone());
    }

    fn sync_address(&mut self, address: Address) {
        if self.sent_address.as_ref() != Some(&address) {
            let fragment = address.fragment.clone();
            self.page.show_address(fragment, address.depth);
            self.sent_address = Some(address);
        }
    }
}

impl Platform for Browser {
    fn now(&mut self) -> f64 {
        self.started
            .get_or_insert_with(Instant::now)
            .elapsed()
            .as_secs_f64()
    }

    fn handle_output(&mut self, output: Output, session: &mut Session) {
        match output {
            // The session asks again when it gets the library that has the networks.
            Output::Think(_) if !shipped::is_complete() => {}
            Output::Think(question) => {
                self.ticket = Some(question.ticket);
                match serde_json::to_string(&question) {
                    Ok(json) => self.page.think(&json),
                    Err(error) => self.handle_answer(Err(error.to_string()), session),
                }
            }
            Output::StopThinking => {
                self.ticket = None;
                self.page.stop_thinking();
            }
            Output::Share(shared, text) => self.share(shared, &text),
            Output::SaveFile(file) => self.page.save_file(&file.name(), &file.text),
            Output::Paste => self.page.paste(),
            Output::Open => self.page.open_file(),
            Output::AddonsChanged => self.reload_addons(session),
            Output::RetryLater => self.page.retry_later(),
            Output::Socket(SocketCommand::Open(socket, url)) => self.page.open_socket(socket, &url),
            Output::Socket(SocketCommand::Send(socket, text)) => {
                self.page.send_over_socket(socket, &text);
            }
            Output::Socket(SocketCommand::Close(socket)) => self.page.close_socket(socket),
            Output::WakeIn(seconds) => self.page.wake_in(seconds),
            Output::AskForName(question) => {
                self.page
                    .ask_for_name(&serde_json::json!(question).to_string());
            }
            Output::AskToNotify => self.page.ask_to_notify(),
            Output::Subscribe(server_key) => self.page.subscribe(server_key),
            Output::Attention(Attention { waiting, on_view }) => {
                self.page.show_attention(waiting, on_view.map(String::from));
            }
            Output::RenewCookie(key) => self.page.renew_cookie(key),
            // A browser's notifications come from the server.
            Output::Notify(_) => {}
            Output::Log(text) => page::log(&text),
            // The plugin handles these.
            Output::Sound(_) | Output::Announce(_) | Output::Quit => {}
            // A page writes no `--record` file, and its console gets only a problem's details.
            Output::MatchChanged(_) | Output::Problem(_) => {}
        }
    }

    fn poll(&mut self, session: &mut Session) {
        session.handle(Intent::Date(date(&self.page)));
        for event in self.mailbox.take() {
            self.handle_event(event, session);
        }
        self.sync_words(session.words());
        self.sync_address(session.address());
    }

    fn handle_input(&mut self, intent: Intent, session: &mut Session) {
        match shipped::is_complete() {
            true => session.handle(intent),
            false => self.mailbox.push(PageEvent::Intent(intent)),
        }
    }

    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        self.changed_files.take()
    }

    fn set_crash_marker(&mut self, is_on: bool) {
        let is_on = is_on && MountedPacks::has_packs_in_use(&self.store);
        self.page.set_crash_marker(is_on);
    }

    fn fit_surface(&mut self, window: &Window) {
        let size = window.inner_size();
        self.page
            .resize_canvas(size.width.max(1), size.height.max(1));
    }

    fn is_full_screen(&mut self, _: &Window) -> bool {
        self.page.is_full_screen()
    }

    /// Uses the whole document. winit would use the canvas alone, without the screen reader's elements.
    fn set_full_screen(&mut self, _: &Window, is_wanted: bool) {
        self.page.set_full_screen(is_wanted);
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

    fn begin_frame(&mut self, session: &mut Session) -> f32 {
        if self.pacer.is_straining() {
            session.rest_soon();
        }
        let (now, is_resting) = (self.now(), session.is_resting());
        let resolution = self
            .pacer
            .frame(now, session.viewport().scale_factor, is_resting);
        self.page.begin_frame(is_resting);
        if self.page.is_observed() {
            page::notify_observer(&observer::describe(session, resolution));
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

/// A page can't detect a screen reader, so it is sent every reading.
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
