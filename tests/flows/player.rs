//! A stand-in for a host and the person in front of it.

use bloom_ai::Question;
use bloom_content::{DataFile, Library, MemoryStore, Record};
use bloom_rules::Position;
use bloom_session::*;

const FRAME: f64 = 1.0 / 60.0;

pub struct Player {
    pub session: Session,
    pub now: f64,
    /// The search that the host would be running.
    pub question: Option<Question>,
    /// Whether searches end within a frame, or hang until the test answers.
    pub computer_answers: bool,
    pub record: Option<Record>,
    pub events: Vec<Event>,
    pub sounds: Vec<Cue>,
    pub announced: Vec<String>,
    pub has_quit: bool,
    /// What it has been asked to copy, save, paste or open.
    pub errands: Vec<Output>,
    pub store: MemoryStore,
}

pub fn file(path: &str, text: impl Into<String>) -> DataFile {
    DataFile {
        path: path.into(),
        origin: path.into(),
        bytes: text.into().into_bytes().into(),
    }
}

impl Player {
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
            session: Session::with_store(library, host, 1, Box::new(store.clone())).unwrap(),
            now: 0.0,
            question: None,
            computer_answers: true,
            record: None,
            events: Vec::new(),
            sounds: Vec::new(),
            announced: Vec::new(),
            has_quit: false,
            errands: Vec::new(),
            store,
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

    pub fn send(&mut self, intent: Intent) {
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
                Output::Sound(cue) => self.sounds.push(cue),
                Output::Event(event) => self.events.push(event),
                Output::Announce(text) => self.announced.push(text),
                Output::Quit => self.has_quit = true,
                Output::Problem(_) => {}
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

/// A built-in file with one edit.
pub fn built_in_design(path: &str, old: &str, new: &str) -> DataFile {
    file(path, bloom_tests::built_in_text(path).replacen(old, new, 1))
}
