//! A stand-in for a host and the person in front of it.

use bloom_ai::Question;
use bloom_content::{
    Additions, DataFile, Library, Match, MatchRecord, MatchStore, MemoryStore, Record, Store,
};
use bloom_rules::Position;
use bloom_session::*;
use std::cell::Cell;

pub use bloom_tests::pack::edited as built_in_design;

const FRAME: f64 = 1.0 / 60.0;
/// Whatever a test waits for comes within this many seconds of the game's time.
const PATIENCE: f64 = 300.0;
/// 14:05 on 25 December 2026, in a place one hour ahead of UTC.
pub const CHRISTMAS: i64 = 1_798_203_900_000;

/// A match of two people, after its first move.
pub const LINK: &str = "#board=small&amber=human&azure=human&seed=5&moves=c3";

thread_local! {
    /// Every run in a test reads one calendar, which moves on a little at each look.
    static CALENDAR: Cell<i64> = const { Cell::new(CHRISTMAS) };
    static HOURS_AHEAD: Cell<i32> = const { Cell::new(1) };
}

pub fn set_calendar(unix_millis: i64) {
    CALENDAR.set(unix_millis);
}

pub fn calendar() -> i64 {
    CALENDAR.get()
}

pub fn set_time_zone(hours_ahead: i32) {
    HOURS_AHEAD.set(hours_ahead);
}

pub fn date() -> Date {
    CALENDAR.set(CALENDAR.get() + 1);
    Date::new(CALENDAR.get(), HOURS_AHEAD.get() * 3600)
}

pub struct Player {
    pub session: Session,
    pub now: f64,
    /// The search that the host would be running.
    pub question: Option<Question>,
    /// Whether searches end within a frame, or hang until the test answers.
    pub computer_answers: bool,
    pub record: Option<Record>,
    pub whole_record: Option<MatchRecord>,
    pub events: Vec<Event>,
    pub sounds: Vec<Cue>,
    /// Each phrase, and an empty one for each hush.
    pub phrases: Vec<Vec<Note>>,
    pub announced: Vec<String>,
    pub has_quit: bool,
    /// What it has been asked to copy, save, paste or open.
    pub errands: Vec<Output>,
    pub log: Vec<String>,
    pub wants_a_retry: bool,
    pub store: MemoryStore,
    pub library: Library,
}

pub fn file(path: &str, text: impl Into<String>) -> DataFile {
    bloom_tests::pack::data_file(path, text.into())
}

/// The files that a host lays over the built-in ones: the packs', and then the single designs.
fn added_files(store: &MemoryStore) -> Vec<DataFile> {
    let mut files = Additions::packs(store).files;
    let single = |name: String| {
        let bytes = store.read(&name).unwrap().unwrap();
        bloom_tests::pack::data_file(name.trim_start_matches("data/"), bytes)
    };
    let singles = store.list("data").unwrap().into_iter().map(single);
    DataFile::lay_over(&mut files, singles.collect());
    files
}

impl Player {
    /// Another run of the game, with the packs and designs that are stored.
    pub fn next_run_with_additions(&self) -> Self {
        Self::on_store(Host::DESKTOP, &added_files(&self.store), self.store.clone())
    }

    /// Reads the stored packs and designs again, as a host does when they have changed.
    pub fn reload_additions(&mut self) {
        self.library = Library::new(&added_files(&self.store));
        self.session.reload(self.library.clone());
        self.collect();
    }

    /// Opens a zip of these files, and takes up what it adds.
    pub fn import_pack(&mut self, files: &[DataFile]) {
        let zip = bloom_tests::pack::zip(files);
        self.session.import("winter.zip", &zip);
        self.reload_additions();
    }

    pub fn with(host: Host, overlay: &[DataFile]) -> Self {
        Self::on_store(host, overlay, MemoryStore::default())
    }

    /// Another run of the game, on what this one has stored so far.
    pub fn next_run(&self) -> Self {
        Self::on_store(Host::DESKTOP, &[], self.store.clone())
    }

    pub fn on_store(host: Host, overlay: &[DataFile], store: MemoryStore) -> Self {
        let library = Library::new(overlay);
        assert_eq!(library.problems(), []);
        let mut player = Self {
            session: Session::with_store(
                library.clone(),
                host.at(date()),
                1,
                Box::new(store.clone()),
            )
            .unwrap(),
            now: 0.0,
            question: None,
            computer_answers: true,
            record: None,
            whole_record: None,
            events: Vec::new(),
            sounds: Vec::new(),
            phrases: Vec::new(),
            announced: Vec::new(),
            has_quit: false,
            errands: Vec::new(),
            log: Vec::new(),
            wants_a_retry: false,
            store,
            library,
        };
        player.resize(900.0, 700.0, 1.0);
        player
    }

    pub fn at_menu() -> Self {
        Self::with(Host::DESKTOP, &[])
    }

    /// In the match that a link leads to, before any time has passed.
    pub fn in_match(link: &str) -> Self {
        let mut player = Self::at_menu();
        player
            .session
            .launch(&Launch::from_link(link).unwrap())
            .unwrap();
        player.collect();
        player
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Intent::Date(date()));
        self.session.follow_link(link);
        self.collect();
    }

    /// A run on a store of its own, in the match that a link leads to.
    pub fn following(link: &str) -> Self {
        let mut player = Self::at_menu();
        player.follow(link);
        player
    }

    pub fn paste(&mut self, text: &str) {
        self.session.paste(text);
        self.collect();
    }

    pub fn import(&mut self, name: &str, text: &str) {
        self.session.import(name, text.as_bytes());
        self.collect();
    }

    pub fn send(&mut self, intent: Intent) {
        self.session.handle(Intent::Date(date()));
        self.session.handle(intent);
        self.collect();
    }

    pub fn collect(&mut self) {
        for output in self.session.take_outputs() {
            match output {
                Output::Think(question) => {
                    assert!(self.question.replace(question).is_none(), "two searches")
                }
                Output::StopThinking => self.question = None,
                Output::Save(record) => self.record = Some(record),
                Output::SaveWhole(record) => self.whole_record = Some(record),
                Output::Sound(cue) => self.sounds.push(cue),
                Output::Phrase(notes) => self.phrases.push(notes),
                Output::Hush => self.phrases.push(Vec::new()),
                Output::Event(event) => self.events.push(event),
                Output::Announce(text) => self.announced.push(text),
                Output::Quit => self.has_quit = true,
                Output::Problem(_) => {}
                Output::Log(text) => self.log.push(text),
                Output::RetryLater => self.wants_a_retry = true,
                errand => self.errands.push(errand),
            }
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.now += FRAME;
            self.session.advance(self.now);
            self.collect();
            if let Some(question) = self.question.take_if(|_| self.computer_answers) {
                self.send(Intent::Answer(question.answer(&|| false)));
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_so: impl FnMut(&Self) -> bool) {
        let deadline = self.now + PATIENCE;
        while !is_so(self) {
            assert!(self.now < deadline, "it never came about");
            self.wait(FRAME);
        }
    }

    /// The stage is the window less a bar at the top and at the bottom.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let size = Vec2::new(width, height) * scale_factor;
        self.send(Intent::Resize(Viewport::new(size, scale_factor)));
        if size.min_element() > 0.0 {
            let stage = Rect {
                corner: size * Vec2::new(0.02, 0.12),
                size: size * Vec2::new(0.96, 0.76),
            };
            self.send(Intent::Arrange(Places {
                stage,
                ..Places::default()
            }));
        }
    }

    pub fn centre(&self, name: &str) -> Vec2 {
        let layout = self.session.layout();
        layout.centre(layout.board().parse_cell(name).unwrap())
    }

    pub fn point(&mut self, source: Source, phase: Phase, at: Vec2) {
        self.send(Intent::Pointer(Pointer {
            source,
            phase,
            at,
            over: None,
        }));
    }

    pub fn point_at(&mut self, source: Source, phase: Phase, name: &str) {
        self.point(source, phase, self.centre(name));
    }

    pub fn point_over(&mut self, source: Source, phase: Phase, control: Control) {
        self.send(Intent::Pointer(Pointer {
            source,
            phase,
            at: Vec2::ZERO,
            over: Some(control),
        }));
    }

    pub fn click(&mut self, name: &str) {
        self.point_at(Source::Mouse, Phase::Down, name);
        self.point_at(Source::Mouse, Phase::Up, name);
    }

    pub fn press(&mut self, control: Control) {
        assert!(
            self.session.panel().control(control).is_some(),
            "{control:?} is not shown"
        );
        self.point_over(Source::Mouse, Phase::Down, control);
        self.point_over(Source::Mouse, Phase::Up, control);
    }

    /// Presses buttons by their names, each of which must be able to act.
    #[track_caller]
    pub fn tap(&mut self, names: &'static str) {
        for control in names.split(' ').map(Control::named) {
            assert!(
                self.can(control),
                "{control:?} can't be pressed on {:?}",
                self.session.screen()
            );
            self.press(control);
        }
    }

    /// Plays cells by their names, each once the board is at rest.
    pub fn play(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            self.wait(2.0);
            self.click(cell);
        }
    }

    #[track_caller]
    pub fn text(&self, name: &'static str) -> String {
        self.label(Label::named(name))
            .unwrap_or_else(|| panic!("{name} is not shown"))
    }

    /// The players and the status of each row of the Matches screen, which it opens.
    pub fn listed(&mut self) -> Vec<String> {
        self.key("l");
        let rows = self.session.panel().rows.into_iter();
        rows.map(|row| format!("{}: {}", row.labels[0].1, row.labels[1].1))
            .collect()
    }

    /// The moves of every stored match, the one played last first.
    pub fn stored(&self) -> Vec<String> {
        let matches = MatchStore::new(Box::new(self.store.clone())).all().matches;
        let moves = |kept: &Match| {
            let name = |&cell| kept.position().board().cell_name(cell);
            Vec::from_iter(kept.moves().iter().map(name)).join(" ")
        };
        matches.iter().map(moves).collect()
    }

    pub fn key(&mut self, key: &str) {
        self.send(Intent::Key(key.into()));
    }

    pub fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.key(key));
    }

    pub fn press_all(&mut self, controls: &[Control]) {
        controls.iter().for_each(|&control| self.press(control));
    }

    pub fn click_any_legal_cell(&mut self) {
        let position = self.position();
        self.click(&position.board().cell_name(position.legal_moves()[0]));
    }

    pub fn play_to_the_end(&mut self) {
        for _ in 0..2000 {
            if self.session.screen() == Screen::Result {
                return;
            }
            if self.label(Label::Turn).as_deref() == Some("Your turn") {
                self.click_any_legal_cell();
            }
            self.wait(1.0);
        }
        panic!("the match doesn't end");
    }

    pub fn position(&self) -> Position {
        self.record.as_ref().unwrap().position().unwrap()
    }

    pub fn moves(&self) -> Vec<String> {
        let record = self.record.as_ref().unwrap();
        record
            .moves
            .iter()
            .map(|&cell| record.board.board.cell_name(cell))
            .collect()
    }

    pub fn label(&self, label: Label) -> Option<String> {
        self.session.panel().label(label).map(str::to_owned)
    }

    pub fn can(&self, control: Control) -> bool {
        self.session
            .panel()
            .control(control)
            .is_some_and(|state| state.enabled)
    }
}
