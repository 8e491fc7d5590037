//! A fake host, and the person in front of it.

use crate::prelude::*;
use bloom_ai::Question;
use bloom_content::shipped::LATE_SCREENS;
use bloom_matches::{Match, link::Link, record::Record};
use bloom_rules::Position;
use bloom_session::input::{Phase, Pointer, Source};
use bloom_session::{Session, SessionConfig, online::SocketCommand, output::Shared};
use bloom_session::{notifier::Attention, panel::ControlState, panel::Label, stage::Places};
use bloom_storage::Storage;
use bloom_view::sound::{Note, SoundCommand};
use bloom_view::{paint::Shape, viewport::Viewport};

const FRAME: f64 = 1.0 / 60.0;
/// The most seconds of game time that [`Player::wait_until`] waits.
const TIMEOUT: f64 = 300.0;

/// A match of two people, after its first move.
pub const LINK: &str = "#board=small&amber=human&azure=human&seed=5&moves=c3";

/// One run of the game, with all that it has asked of its host. Widgets and cells go by name.
pub struct Player {
    pub session: Session,
    pub store: MemoryStore,
    pub library: Library,
    pub now: f64,
    /// The search that the host would be running.
    pub question: Option<Question>,
    /// Whether searches end within a frame, or hang until the test answers.
    pub computer_answers: bool,
    /// The record from the last [`Output::MatchChanged`].
    pub record: Option<Record>,
    pub sounds: Vec<SoundCommand>,
    pub announced: Vec<String>,
    pub log: Vec<String>,
    /// The outputs that share, save, paste, open, reload or quit.
    pub requests: Vec<Output>,
    pub socket_commands: Vec<SocketCommand>,
    pub attention: Attention,
    pub wants_retry: bool,
    pub wants_alarm: bool,
}

impl Player {
    pub fn new(host: Host, overlay: &[DataFile], store: MemoryStore) -> Self {
        let library = Library::new(overlay);
        assert_eq!(library.problems(), []);
        let config = SessionConfig {
            host: host.at(date()),
            storage: Storage::new(store.clone()),
            languages: Vec::new(),
            seed: 1,
        };
        let mut player = Self {
            session: Session::new(library.clone(), config).unwrap(),
            store,
            library,
            now: 0.0,
            question: None,
            computer_answers: true,
            record: None,
            sounds: Vec::new(),
            announced: Vec::new(),
            log: Vec::new(),
            requests: Vec::new(),
            socket_commands: Vec::new(),
            attention: Attention::default(),
            wants_retry: false,
            wants_alarm: false,
        };
        player.resize(900.0, 700.0, 1.0);
        player
    }

    pub fn at_menu() -> Self {
        Self::with_files(&[])
    }

    pub fn on_host(host: Host) -> Self {
        Self::new(host, &[], MemoryStore::default())
    }

    pub fn on_store(store: &MemoryStore) -> Self {
        Self::new(Host::DESKTOP, &[], store.clone())
    }

    /// A player at the menu, with `overlay` laid over the built-in files.
    pub fn with_files(overlay: &[DataFile]) -> Self {
        Self::new(Host::DESKTOP, overlay, MemoryStore::default())
    }

    /// A player who has just added a pack of these files, and is on the pack's screen.
    pub fn with_pack(files: &[DataFile]) -> Self {
        let mut player = Self::at_menu();
        player.import_pack(files);
        player
    }

    /// A player whose command line has started the match that `link` names.
    pub fn in_match(link: &str) -> Self {
        let mut player = Self::at_menu();
        player.launch(link);
        player
    }

    /// A player who has just followed a link.
    pub fn following(link: &str) -> Self {
        let mut player = Self::at_menu();
        player.follow(link);
        player
    }

    /// Another run, or another window, on the same store. It doesn't load the stored addons.
    pub fn next_run(&self) -> Self {
        Self::on_store(&self.store)
    }

    /// Another run on the same store, with the stored packs and designs.
    pub fn next_run_with_addons(&self) -> Self {
        Self::new(Host::DESKTOP, &addon_files(&self.store), self.store.clone())
    }

    /// Another run on the same store, after these buttons have been pressed in it.
    #[track_caller]
    pub fn next_run_at(&self, buttons: &'static str) -> Self {
        let mut next = self.next_run();
        next.press(buttons);
        next
    }

    pub fn launch(&mut self, link: &str) {
        let launch = Link::parse(link).unwrap().launch;
        self.session.launch(&launch).unwrap();
        self.collect();
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Intent::Date(date()));
        self.follow_with(link, Session::follow_link);
    }

    pub fn follow_address(&mut self, fragment: &str) {
        self.follow_with(fragment, Session::follow_address);
    }

    /// A link may be a browser's first frame, so it must not lead to a screen that is fetched later.
    fn follow_with(&mut self, link: &str, follow: fn(&mut Session, &str)) {
        let before = self.screen();
        follow(&mut self.session, link);
        self.collect();
        let after = self.screen();
        assert!(after == before || !LATE_SCREENS.contains(&after.as_ref()));
    }

    pub fn paste(&mut self, text: &str) {
        self.session.paste(text);
        self.collect();
    }

    pub fn import(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.session.import(name, bytes.as_ref());
        self.collect();
        self.finish_work();
    }

    /// Waits for an import, an export or other long work to end, if any is under way.
    pub fn finish_work(&mut self) {
        let shows_progress =
            |player: &Self| player.label("Remark").is_some_and(|it| it.contains('%'));
        self.wait_until(|player| !shows_progress(player));
    }

    /// Imports a zip of these files, which must be accepted, and loads what it adds.
    #[track_caller]
    pub fn import_pack(&mut self, files: &[DataFile]) {
        self.import("winter.zip", zip(files));
        self.reload_addons_as_asked();
    }

    /// Switches to a library with `overlay` laid over the built-in files.
    pub fn reload(&mut self, overlay: &[DataFile]) {
        self.library = Library::new(overlay);
        self.session.reload(self.library.clone());
        self.collect();
    }

    /// Reads the stored packs and designs again.
    pub fn reload_addons(&mut self) {
        self.reload(&addon_files(&self.store));
    }

    /// Reloads the addons, which must be what the session has last requested.
    #[track_caller]
    pub fn reload_addons_as_asked(&mut self) {
        assert!(matches!(self.requests.pop(), Some(Output::AddonsChanged)));
        self.reload_addons();
    }

    pub fn send(&mut self, intent: Intent) {
        self.session.handle(Intent::Date(date()));
        self.session.handle(intent);
        self.collect();
    }

    fn collect(&mut self) {
        for output in self.session.take_outputs() {
            match output {
                Output::Think(question) => {
                    assert!(self.question.replace(question).is_none(), "two searches")
                }
                Output::StopThinking => self.question = None,
                Output::MatchChanged(record) => self.record = Some(record),
                Output::Sound(command) => self.sounds.push(command),
                Output::Announce(text) => self.announced.push(text),
                Output::Problem(_) => {}
                Output::Log(text) => self.log.push(text),
                Output::Socket(command) => self.socket_commands.push(command),
                Output::RetryLater => self.wants_retry = true,
                Output::WakeIn(_) => self.wants_alarm = true,
                Output::Attention(attention) => self.attention = attention,
                request => self.requests.push(request),
            }
        }
    }

    /// Lets time pass in one step, in which no search ends.
    pub fn advance(&mut self, seconds: f64) {
        self.now += seconds;
        self.session.advance(self.now);
        self.collect();
    }

    /// Lets time pass frame by frame.
    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.advance(FRAME);
            if self.computer_answers && self.question.is_some() {
                self.finish_search();
            }
        }
    }

    /// Answers the question that the computer has been asked.
    #[track_caller]
    pub fn finish_search(&mut self) {
        let question = self.question.take().unwrap();
        self.send(Intent::Answer(question.answer(&|| false)));
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut condition: impl FnMut(&Self) -> bool) {
        let deadline = self.now + TIMEOUT;
        while !condition(self) {
            assert!(self.now < deadline, "the wait has timed out");
            self.wait(FRAME);
        }
    }

    /// Resizes the window. The stage fills it, but for a bar at the top and one at the bottom.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let size = Vec2::new(width, height) * scale_factor;
        self.send(Intent::Resize(Viewport::new(size, scale_factor)));
        if size.min_element() > 0.0 {
            let stage = Rect {
                corner: size * Vec2::new(0.02, 0.12),
                size: size * Vec2::new(0.96, 0.76),
            };
            self.arrange(stage, Vec::new());
        }
    }

    /// Reports where the widgets have put the stage and these controls.
    pub fn arrange(&mut self, stage: Rect, controls: Vec<(Control, Rect)>) {
        self.send(Intent::Arrange(Places {
            stage,
            controls,
            ..Places::default()
        }));
    }

    /// Reports how many rows fit in the list, and that the first is 70 pixels high.
    pub fn fit_list(&mut self, columns: usize, lines: usize) {
        let row = Rect::around(Vec2::ZERO, Vec2::new(300.0, 70.0));
        self.send(Intent::Arrange(Places {
            controls: vec![(Control::named("Row1"), row)],
            list: Some(bloom_session::stage::ListRoom { columns, lines }),
            ..Places::default()
        }));
    }

    /// The first text of each row on view.
    pub fn row_names(&self) -> Vec<String> {
        let rows = self.session.panel().rows.into_iter();
        rows.map(|row| row.labels[0].1.clone()).collect()
    }

    /// Sends a pointer event at a point, which may lie on a button.
    pub fn pointer(&mut self, source: Source, phase: Phase, at: Vec2, on: Option<&'static str>) {
        self.send(Intent::Pointer(Pointer {
            source,
            phase,
            at,
            over: on.map(Control::named),
        }));
    }

    pub fn point(&mut self, source: Source, phase: Phase, at: Vec2) {
        self.pointer(source, phase, at, None);
    }

    pub fn point_at(&mut self, source: Source, phase: Phase, cell: &str) {
        self.point(source, phase, self.centre(cell));
    }

    pub fn point_over(&mut self, source: Source, phase: Phase, button: &'static str) {
        self.pointer(source, phase, Vec2::ZERO, Some(button));
    }

    pub fn click(&mut self, cell: &str) {
        self.point_at(Mouse, Down, cell);
        self.point_at(Mouse, Up, cell);
    }

    pub fn click_any_legal_cell(&mut self) {
        let position = self.position();
        self.click(&position.board().cell_name(position.legal_moves()[0]));
    }

    /// Presses buttons in turn, each once it has been on show for long enough to take a tap.
    #[track_caller]
    pub fn tap(&mut self, buttons: &'static str) {
        for button in buttons.split(' ') {
            self.session.panel();
            self.wait(0.6);
            self.press(button);
        }
    }

    /// Presses buttons in turn, each of which must be enabled.
    #[track_caller]
    pub fn press(&mut self, buttons: &'static str) {
        for button in buttons.split(' ') {
            assert!(self.can(button), "no {button} on {:?}", self.screen());
            self.point_over(Mouse, Down, button);
            self.point_over(Mouse, Up, button);
        }
    }

    #[track_caller]
    pub fn press_disabled(&mut self, button: &'static str) {
        assert!(!self.control(button).enabled, "{button} is enabled");
        self.point_over(Mouse, Down, button);
        self.point_over(Mouse, Up, button);
    }

    /// Presses keys in turn, by their W3C names.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.send(Intent::Key(key.into()));
        }
    }

    /// Clicks cells in turn, each once the board is at rest.
    pub fn play(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            self.wait(2.0);
            self.click(cell);
        }
    }

    /// Takes the last request, which must share a text.
    #[track_caller]
    pub fn take_shared(&mut self) -> (Shared, String) {
        match self.requests.pop() {
            Some(Output::Share(kind, text)) => (kind, text),
            other => panic!("nothing is shared: {other:?}"),
        }
    }

    /// Presses a button that shares a link with a friend, and returns the greeting and the link.
    #[track_caller]
    pub fn message_from(&mut self, button: &'static str) -> String {
        self.press(button);
        let (Shared::LinkForFriend { greeting }, link) = self.take_shared() else {
            panic!("{button} shares no link for a friend");
        };
        let site = link.starts_with('#').then_some("https://example.org/");
        format!("{greeting} {}{link}", site.unwrap_or_default())
    }

    /// Presses Send in a match by link, once the board is at rest, and returns the message.
    #[track_caller]
    pub fn send_link(&mut self) -> String {
        self.wait(4.0);
        self.message_from("Send")
    }

    /// Opens the Matches screen and returns its export.
    pub fn export(&mut self) -> String {
        self.keys("l");
        self.press("Export");
        self.finish_work();
        match self.requests.pop() {
            Some(Output::SaveFile(file)) if file.name() == "bloom.matches" => file.text,
            other => panic!("nothing is exported: {other:?}"),
        }
    }

    /// Opens the Matches screen and returns the players and the status of each row.
    pub fn list_matches(&mut self) -> Vec<String> {
        self.keys("l");
        let rows = self.session.panel().rows.into_iter();
        rows.map(|row| format!("{}: {}", row.labels[0].1, row.labels[1].1))
            .collect()
    }

    /// The results in Bloom and in Blocky Blocks, as another run shows them.
    pub fn tally(&self) -> [String; 2] {
        let mut next = self.next_run_at("Matches Tally");
        ["ChooseBloom", "ChooseBlocks"].map(|game| {
            next.press(game);
            next.text("Results")
        })
    }

    pub fn storage(&self) -> Storage {
        Storage::new(self.store.clone())
    }

    /// Every stored match, the one played last first.
    pub fn stored_matches(&self) -> Vec<Match> {
        self.storage().matches.all().matches
    }

    /// The moves of every stored match, the one played last first.
    pub fn stored(&self) -> Vec<String> {
        let moves = |stored: &Match| cell_names(&stored.record()).join(" ");
        self.stored_matches().iter().map(moves).collect()
    }

    #[track_caller]
    pub fn record(&self) -> Record {
        self.record.clone().expect("no match has been opened")
    }

    pub fn position(&self) -> Position {
        let open = Match::from_record(self.record(), None).unwrap();
        open.position().clone()
    }

    pub fn moves(&self) -> Vec<String> {
        cell_names(&self.record())
    }

    pub fn screen(&self) -> Screen {
        self.session.screen()
    }

    #[track_caller]
    pub fn link(&self) -> String {
        self.session.link().expect("no match is open")
    }

    /// The fragment that a browser's address bar shows.
    #[track_caller]
    pub fn address(&self) -> String {
        self.session.address().fragment.expect("no address")
    }

    pub fn theme_name(&self) -> &str {
        &self.session.theme().name
    }

    /// A label's text, or `None` if it is hidden.
    pub fn label(&self, name: &'static str) -> Option<String> {
        let panel = self.session.panel();
        panel.label(Label::named(name)).map(str::to_owned)
    }

    /// The text of a label that must be shown.
    #[track_caller]
    pub fn text(&self, name: &'static str) -> String {
        let Some(text) = self.label(name) else {
            panic!("{name} is not shown on {:?}", self.screen());
        };
        text
    }

    pub fn texts<const N: usize>(&self, names: [&'static str; N]) -> [String; N] {
        names.map(|name| self.text(name))
    }

    /// The notice's text, which is empty if none is shown.
    pub fn notice(&self) -> String {
        self.label("Notice").unwrap_or_default()
    }

    /// A puzzle's mark for the last move, which is empty before any move.
    pub fn verdict(&self) -> String {
        let marks = ["Right", "Wrong"].map(|name| self.label(name));
        marks.into_iter().flatten().collect()
    }

    /// The state of a button that must be shown.
    #[track_caller]
    pub fn control(&self, button: &'static str) -> ControlState {
        let panel = self.session.panel();
        panel.control(Control::named(button)).expect(button)
    }

    /// Whether a button is shown and enabled.
    pub fn can(&self, button: &'static str) -> bool {
        self.session.panel().is_enabled(Control::named(button))
    }

    pub fn has_announced(&self, words: &str) -> bool {
        self.announced.iter().any(|text| text.contains(words))
    }

    /// Every note that the host has been asked to play.
    pub fn notes(&self) -> Vec<Note> {
        let notes = |command: &SoundCommand| match command {
            SoundCommand::Play(notes) => notes.clone(),
            SoundCommand::Stop => Vec::new(),
        };
        self.sounds.iter().flat_map(notes).collect()
    }

    pub fn voices(&self) -> Vec<Voice> {
        self.notes().iter().map(|note| note.cue.voice).collect()
    }

    pub fn centre(&self, cell: &str) -> Vec2 {
        let layout = self.session.layout();
        layout.centre(layout.board().parse_cell(cell).unwrap())
    }

    /// The name of the cell at a point.
    pub fn cell_at(&self, point: Vec2) -> String {
        let layout = self.session.layout();
        layout.board().cell_name(layout.cell_at(point).unwrap())
    }

    pub fn shapes(&self, layer: Layer) -> Vec<Shape> {
        self.session.picture().shapes(layer).to_vec()
    }

    /// Whether a layer has a shape that is centred on a cell.
    pub fn has_shape(&self, layer: Layer, cell: &str) -> bool {
        let centre = self.centre(cell);
        self.shapes(layer).iter().any(|it| it.centre == centre)
    }
}

fn cell_names(record: &Record) -> Vec<String> {
    let name = |cell| record.board.board.cell_name(cell);
    record.moves().into_iter().map(name).collect()
}
