//! A session and its widgets without a window, and the checks on what they show.

use super::shipped_trees;
use crate::ui::tree::{STAGE, bounds};
use crate::ui::{Caption, LazyTree, Screens, Tree, fonts, tree_files};
use bloom_content::library::Library;
use bloom_matches::online::{Act, Proposal, Referee, Seat};
use bloom_session::accessibility::{Reader, Reading};
use bloom_session::input::{Intent, Phase, Pointer, Source};
use bloom_session::panel::{Control, Panel};
use bloom_session::{Session, SessionConfig, output::Output, screens::Screen};
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_tests::pack;
use bloom_tests::server::{ADDRESS, Line, Server};
use bloom_view::{layout::Rect, viewport::Viewport};
use fyrox::graph::SceneGraph;
use fyrox::gui::{RenderMode, UiContainer, UiNode};
use std::collections::HashSet;

/// The shortest side that the board's place may have, in pixels.
const MIN_STAGE_SIDE: f32 = 150.0;

/// A session and its widgets, as the plugin joins them.
pub(super) struct Rig {
    pub session: Session,
    store: MemoryStore,
    uis: UiContainer,
    screens: Screens,
    server: Server,
    now: f64,
}

fn new_session(library: Library, store: &MemoryStore) -> Session {
    let config = SessionConfig {
        storage: Storage::new(store.clone()),
        seed: 1,
        ..Default::default()
    };
    Session::new(library, config).unwrap()
}

impl Rig {
    pub fn new(size: [f32; 2]) -> Self {
        let bound = |(ui, (_, widgets))| {
            let tree = Tree::bind(&ui, widgets).unwrap();
            LazyTree::new(Box::new(|| (ui, tree)))
        };
        let trees = shipped_trees().into_iter().zip(tree_files()).map(bound);
        let mut uis = UiContainer::new();
        let store = MemoryStore::default();
        let mut session = new_session(Library::new(&[]), &store);
        session.handle(Intent::Resize(Viewport::new(size.into(), 1.0)));
        Self {
            screens: Screens::new(trees.collect(), &mut uis),
            session,
            store,
            uis,
            server: Server::default(),
            now: 0.0,
        }
    }

    /// Starts a new session with other files, in the same window.
    pub fn restart(&mut self, library: Library) {
        let viewport = self.session.viewport();
        self.store = MemoryStore::default();
        self.session = new_session(library, &self.store);
        self.session.handle(Intent::Resize(viewport));
        self.server = Server::default();
        self.now = 0.0;
        self.settle();
    }

    /// Lets the computer answer, and draws frames until every screen has faded in.
    pub fn settle(&mut self) {
        for _ in 0..8 {
            self.now += 0.4;
            self.session.advance(self.now);
            for output in self.session.take_outputs() {
                match output {
                    Output::Think(question) => self
                        .session
                        .handle(Intent::Answer(question.answer(&|| false))),
                    Output::AddonsChanged => self
                        .session
                        .reload(Library::new(&MountedPacks::read(&self.store).files)),
                    Output::Socket(order) => self.server.carry_out(0, order),
                    _ => {}
                }
            }
            for news in self.server.news(0, (self.now * 1000.0) as i64) {
                self.session.handle(Intent::Socket(news));
            }
            let (panel, session) = (self.session.panel(), &self.session);
            let (theme, files, viewport) =
                (session.theme(), &Default::default(), session.viewport());
            let shown = self
                .screens
                .show(&mut self.uis, &panel, theme, files, viewport);
            assert_eq!(shown.problems, []);
            self.session.handle(Intent::Arrange(shown.places));
        }
    }

    /// Takes one step of a tour: a button's name, a link, `@` and a cell, `PACK`, which adds a pack,
    /// `STOP`, which leaves packs out, or `!` and an online event.
    pub fn act(&mut self, step: &'static str) {
        if step.contains('=') {
            self.session.follow_link(step);
        } else if step == "PACK" {
            let files = [
                pack::winter(),
                vec![pack::data_file("mine.ftl", "menu-play = Go")],
            ];
            self.session
                .import("winter.zip", &pack::zip(&files.concat()));
        } else if step == "STOP" {
            assert!(MountedPacks::leave_out_packs(&self.store));
            self.session.offer_to_remove_packs();
        } else if let Some(event) = step.strip_prefix('!') {
            self.online_event(event);
        } else if let Some(name) = step.strip_prefix('@') {
            let layout = self.session.layout();
            let at = layout.centre(layout.board().parse_cell(name).unwrap());
            for phase in [Phase::Down, Phase::Up] {
                let (source, over) = (Source::Mouse, None);
                self.session.handle(Intent::Pointer(Pointer {
                    source,
                    phase,
                    at,
                    over,
                }));
            }
        } else {
            let is_shown = self.visible_widgets().any(|widget| widget.name() == step);
            assert!(is_shown, "{step} is not on {:?}", self.session.screen());
            self.session.handle(Intent::Use(Control::named(step)));
        }
        self.settle();
    }

    fn referee(&mut self) -> Referee<'_> {
        Referee::new(self.server.latest()).unwrap()
    }

    fn online_event(&mut self, event: &str) {
        let now = (self.now * 1000.0) as i64;
        match event {
            "server" => self.session.handle(Intent::Server(ADDRESS.into())),
            "cut" => self.server.set_line(0, Line::Down),
            "mend" => {
                self.server.set_line(0, Line::Up);
                self.now += 5.0;
            }
            "join" => drop(self.referee().join(now).unwrap()),
            "ask" => {
                let offer = Act::Offer(Proposal::CallOff);
                self.referee().act(Seat::Azure, &offer, now).unwrap();
            }
            other => panic!("{other} can't happen"),
        }
    }

    pub fn visible_widgets(&self) -> impl Iterator<Item = &UiNode> {
        let drawn = self
            .uis
            .iter()
            .filter(|ui| matches!(ui.render_mode, RenderMode::EveryFrame));
        drawn
            .flat_map(|ui| ui.linear_iter())
            .filter(|widget| widget.is_globally_visible())
    }

    pub fn bounds_of(&self, name: &str) -> Option<Rect> {
        self.visible_widgets()
            .find(|widget| widget.name() == name)
            .map(bounds)
    }

    /// Whatever is cut off, touches another text, lies outside the window or is too small to tap.
    pub fn faults(&self) -> Vec<String> {
        let size = self.session.viewport().size;
        let widgets = self.session.screen().widgets();
        let is_inside = |place: Rect| {
            let margins = place.corner.min(size - place.corner - place.size);
            margins.min_element() >= -0.5
        };
        let (mut faults, mut texts) = (self.screen_reader_faults(), Vec::<(&str, Rect)>::new());
        for widget in self.visible_widgets() {
            let (name, place) = (widget.name(), bounds(widget));
            if widgets.control(name).is_some()
                && (place.size.min_element() < 43.5 || !is_inside(place))
            {
                faults.push(format!("the button {name} lies at {place:?}"));
            }
            let Some(caption) = widget
                .cast::<Caption>()
                .filter(|caption| !caption.text.is_empty())
            else {
                continue;
            };
            let (ink, is_whole) = caption.text_bounds();
            if !is_whole || !is_inside(ink) {
                faults.push(format!("{:?} is cut off", caption.text));
            }
            let touched = texts.iter().filter(|(_, other)| other.overlaps(ink));
            faults
                .extend(touched.map(|(other, _)| format!("{:?} touches {other:?}", caption.text)));
            texts.push((&caption.text, ink));
        }
        faults
    }

    pub fn set_language(&mut self, language: &str) {
        self.session
            .handle(Intent::Languages(vec![language.into()]));
        assert_eq!(self.session.words().language(), language);
    }

    pub fn faults_showing(&mut self, panel: &Panel) -> Vec<String> {
        let (theme, viewport) = (self.session.theme(), self.session.viewport());
        (self.screens).show(&mut self.uis, panel, theme, &Default::default(), viewport);
        let named = |fault| format!("{}: {fault}", panel.words.language());
        let stage = self
            .bounds_of(STAGE)
            .filter(|_| panel.screen.widgets().needs(STAGE));
        let cramped = stage.filter(|stage| stage.size.min_element() < MIN_STAGE_SIDE);
        let cramped = cramped.map(|stage| format!("the board has only {}", stage.size));
        let faults = self
            .faults()
            .into_iter()
            .chain(self.missing_letters())
            .chain(cramped);
        faults.map(named).collect()
    }

    /// The current screen's faults in each language. The first language is tried last, and stays.
    pub fn faults_in(&mut self, languages: &[String]) -> Vec<String> {
        let faults = languages.iter().rev().flat_map(|language| {
            self.set_language(language);
            self.faults_showing(&self.session.panel())
        });
        faults.collect()
    }

    /// The letters on view that their fonts would show as boxes.
    pub fn missing_letters(&self) -> Vec<String> {
        let captions = self
            .visible_widgets()
            .filter_map(|widget| widget.cast::<Caption>());
        let lacking = |caption: &Caption| {
            let font = caption.font.as_ref().unwrap().data_ref();
            let mut letters = caption.text.chars().filter(|letter| *letter != '\n');
            let letter = letters.find(|&letter| !fonts::has_letter(&font, letter))?;
            Some(format!("{:?} has a box for {letter:?}", caption.text))
        };
        captions.filter_map(lacking).collect()
    }

    pub fn reading(&self) -> Reading {
        let widgets = || self.screens.readable_widgets(&self.uis);
        let reading = Reader::default().follow(&self.session, &self.session.panel(), widgets);
        reading.unwrap()
    }

    /// Whatever a screen reader would miss, or would read as a widget's name or a raw message.
    fn screen_reader_faults(&self) -> Vec<String> {
        let (reading, screen) = (self.reading(), self.session.screen());
        let (mut faults, mut ids) = (Vec::new(), HashSet::new());
        if (reading.title == "Bloom") != (screen == Screen::Menu) {
            faults.push("it has no heading of its own".to_owned());
        }
        for item in reading.all() {
            let is_code = item.name == item.id && item.name[1..].contains(char::is_uppercase);
            if !ids.insert(&*item.id) || is_code || item.name.contains('{') {
                faults.push(format!("{} is read as {:?}", item.id, item.name));
            }
        }
        let buttons = self.visible_widgets().map(|widget| widget.name());
        let buttons = buttons.filter(|name| screen.widgets().control(name).is_some());
        let missed =
            buttons.filter(|name| !ids.contains(name) && !["Chart", "List"].contains(name));
        faults.extend(missed.map(|name| format!("{name} is not read")));
        faults
    }
}
