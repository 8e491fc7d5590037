//! The shipped widget trees, laid out without a window.

mod languages;
mod reading;

use super::{Caption, Screens, Tree, load, tree::STAGE, tree_files};
use crate::Assets;
use bloom_content::{
    Additions, Lettering, Library, MemoryStore,
    online::{Act, Proposal, Seat},
};
use bloom_session::{Control, Host, Intent, Label, Output, Rect, Screen, Session, Vec2, Viewport};
use bloom_tests::{
    pack,
    server::{ADDRESS, Line, Server},
};
use fyrox::{
    graph::SceneGraph,
    gui::{
        RenderMode, UiContainer, UiNode, UserInterface,
        font::{BUILT_IN_BOLD, BUILT_IN_FONT},
    },
};
use std::collections::HashSet;
use strum::IntoEnumIterator;

const SIZES: [[f32; 2]; 5] = [
    [320.0, 568.0],
    [390.0, 844.0],
    [844.0, 390.0],
    [900.0, 700.0],
    [1920.0, 1080.0],
];
const LOST: &str = "board=small&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
const CLOSING: &str = "board=small&head=2&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3";
const WON: &str =
    "board=small&amber=sharp&azure=human&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
const LONG_NOTICE: &str =
    "The storage is full or read-only. You can play on, and all is saved once there is room.";

fn shipped_trees() -> Vec<UserInterface> {
    let files = tree_files();
    let paths: Vec<_> = files.iter().map(|(path, _)| path.as_path()).collect();
    load(Assets::new(&[]), &paths).unwrap()
}

/// A session and its widgets, as the plugin joins them.
struct Rig {
    session: Session,
    store: MemoryStore,
    uis: UiContainer,
    screens: Screens,
    server: Server,
    now: f64,
}

impl Rig {
    fn new(size: [f32; 2]) -> Self {
        let bound = |(ui, (_, widgets))| {
            let tree = Tree::bind(&ui, widgets).unwrap();
            super::ready((ui, tree))
        };
        let trees = shipped_trees().into_iter().zip(tree_files()).map(bound);
        let mut uis = UiContainer::new();
        let store = MemoryStore::default();
        let session =
            Session::with_store(Library::new(&[]), Host::DESKTOP, 1, Box::new(store.clone()));
        let mut session = session.unwrap();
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

    /// A first run with other files, in the same window.
    fn restart(&mut self, library: Library) {
        let viewport = self.session.viewport();
        self.session = Session::new(library, Host::DESKTOP, 1).unwrap();
        self.session.handle(Intent::Resize(viewport));
        self.server = Server::default();
        self.now = 0.0;
        self.settle();
    }

    /// Lets the computer answer, and draws frames until all has come in.
    fn settle(&mut self) {
        for _ in 0..8 {
            self.now += 0.4;
            self.session.advance(self.now);
            for output in self.session.take_outputs() {
                match output {
                    Output::Think(question) => self
                        .session
                        .handle(Intent::Answer(question.answer(&|| false))),
                    Output::DesignsAdded => self
                        .session
                        .reload(Library::new(&Additions::packs(&self.store).files)),
                    Output::Socket(order) => self.server.carry_out(0, order),
                    _ => {}
                }
            }
            for news in self.server.news(0, (self.now * 1000.0) as i64) {
                self.session.handle(Intent::Socket(news));
            }
            let (panel, session) = (self.session.panel(), &self.session);
            let shown = self.screens.show(
                &mut self.uis,
                &panel,
                session.theme(),
                &Default::default(),
                session.viewport(),
            );
            assert_eq!(shown.problems, [""; 0]);
            self.session.handle(Intent::Arrange(shown.places));
        }
    }

    /// A step is a button's name, a link, `@` and a cell, `PACK`, which adds one, `STOP`, which
    /// leaves that out, or `!` and what happens online.
    fn take(&mut self, step: &'static str) {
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
            assert!(Additions::leave_out_packs(&mut self.store));
            self.session.offer_to_remove_packs();
        } else if let Some(event) = step.strip_prefix('!') {
            self.happen_online(event);
        } else if let Some(name) = step.strip_prefix('@') {
            use bloom_session::{Phase, Pointer, Source};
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
            let is_shown = self.on_view().any(|widget| widget.name() == step);
            assert!(is_shown, "{step} is not on {:?}", self.session.screen());
            self.session.handle(Intent::Use(Control::named(step)));
        }
        self.settle();
    }

    fn happen_online(&mut self, event: &str) {
        let now = (self.now * 1000.0) as i64;
        match event {
            "server" => self.session.handle(Intent::Server(ADDRESS.into())),
            "cut" => self.server.set_line(0, Line::Down),
            "mend" => {
                self.server.set_line(0, Line::Up);
                self.now += 5.0;
            }
            "join" => drop(self.server.latest().join(now).unwrap()),
            "ask" => {
                let offer = Act::Offer(Proposal::CallOff);
                self.server.latest().act(Seat::Azure, &offer, now).unwrap();
            }
            other => panic!("{other} can't happen"),
        }
    }

    fn on_view(&self) -> impl Iterator<Item = &UiNode> {
        let drawn = self
            .uis
            .iter()
            .filter(|ui| matches!(ui.render_mode, RenderMode::EveryFrame));
        drawn
            .flat_map(|ui| ui.linear_iter())
            .filter(|widget| widget.is_globally_visible())
    }

    fn place(&self, name: &str) -> Option<Rect> {
        self.on_view()
            .find(|widget| widget.name() == name)
            .map(super::tree::bounds)
    }

    /// Whatever is cut off, touches another text, lies outside the window or is too small to tap.
    fn faults(&self) -> Vec<String> {
        let (size, widgets) = (
            self.session.viewport().size,
            self.session.screen().widgets(),
        );
        let is_inside = |place: Rect| {
            place
                .corner
                .min(size - place.corner - place.size)
                .min_element()
                >= -0.5
        };
        let (mut faults, mut texts) = (self.unread(), Vec::<(&str, Rect)>::new());
        for widget in self.on_view() {
            let (name, place) = (widget.name(), super::tree::bounds(widget));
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
            let (ink, is_whole) = caption.inked();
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
}

#[test]
fn every_screens_file_has_its_widgets() {
    for (ui, (path, widgets)) in shipped_trees().iter().zip(tree_files()) {
        let stage = Some(&STAGE).filter(|stage| widgets.needs(stage));
        for name in widgets.buttons.iter().chain(widgets.texts).chain(stage) {
            let is_there = ui.find_by_name_from_root(name).is_some();
            assert!(is_there, "{} has no widget named {name}", path.display());
        }
    }
}

#[test]
fn what_a_check_takes_for_drawable_is_what_the_fonts_draw() {
    let fonts = [&BUILT_IN_FONT, &BUILT_IN_BOLD].map(|font| font.data_source.as_ref().unwrap());
    let faces = fonts.map(|font| ttf_parser::Face::parse(&font.bytes, 0).unwrap());
    let spare = ttf_parser::Face::parse(Lettering::SPARE, 0).unwrap();
    let lettering = Lettering::new(&[]);
    let is_drawn = |character| {
        faces
            .iter()
            .all(|face| face.glyph_index(character).is_some())
            || spare.glyph_index(character).is_some()
    };
    let private = '\u{e000}'..='\u{f8ff}';
    let characters = (' '..'\u{ffff}').filter(|it| !it.is_control() && !private.contains(it));
    let misjudged = characters.filter(|&it| is_drawn(it) != lettering.draws(it));
    assert_eq!(misjudged.collect::<String>(), "");
}

#[test]
fn every_text_of_every_screen_is_a_message_or_the_games_to_write() {
    let library = Library::new(&[]);
    for (ui, (path, widgets)) in shipped_trees().iter().zip(tree_files()) {
        for widget in ui
            .linear_iter()
            .filter(|widget| widget.cast::<Caption>().is_some())
        {
            let name = widget.name();
            let is_ours = widgets.label(name).is_some() || library.words().ids().contains(&name);
            assert!(
                is_ours,
                "{}: the caption {name:?} has words of its own",
                path.display()
            );
        }
    }
}

#[test]
fn at_every_size_no_text_is_cut_off_or_touches_another_and_every_button_can_be_tapped() {
    let tour = format!(
        "Help Back Options NextTier NextTier Watch TwoPlayers ChooseBlocks Back Help Back Options ChooseBloom Back \
         Matches Back Friend TakeAzure Play Menu Settings Back More Packs Back Back PACK Puzzles Back Lessons Leave Remove Restore STOP Row1 Retry Back Back Back \
         board=classic&azure=ruthless&moves=e2,e8 Hint Hint \
         More Restart Menu Learn @a3 Retry @c2 NextLesson Leave {LOST} Review ShowReply Back \
         friend=azure&azure=human&board=small&moves=c3 @c2 Menu Matches Row2 Share Back Delete Tally Back Back \
         board=large&amber=ruthless&azure=human&swap=1&moves=f2 Swap More Resign Ladder ChooseBlocks Back Menu \
         Options Fairness MoreHeadStart LessHeadStart LessHeadStart SwapOn Back Play Menu \
         board=wildfire {CLOSING} PlayOut Menu {WON} NextTier Menu \
         Puzzles Path Hint @b4 Retry @d1 NextPuzzle @b3 PlayOut Back Daily Hint Back \
         !server Back Friend ByLink Online PreviousClock !cut Play !mend @c3 !join Takeback Withdraw !ask Decline \
         !cut !mend More Back End Resign Rematch Menu Matches Back Puzzles \
         NextChapter PreviousChapter PreviousChapter MoreBlocks Hint"
    );
    let tour = &*tour.leak();
    for size in SIZES {
        let (mut rig, mut seen, mut faults) = (Rig::new(size), HashSet::new(), Vec::new());
        let mut languages = rig.session.words().languages();
        // The others have room to spare.
        if ![SIZES[0], SIZES[2]].contains(&size) {
            languages.truncate(1);
        }
        rig.settle();
        for step in tour.split_whitespace() {
            let screen = rig.session.screen();
            seen.insert(screen);
            faults.extend(
                rig.faults_in(&languages)
                    .into_iter()
                    .map(|fault| format!("{screen:?}: {fault}")),
            );
            rig.take(step);
        }
        seen.insert(rig.session.screen());
        faults.extend(rig.faults_in(&languages));
        faults.dedup();
        assert!(faults.is_empty(), "at {size:?}:\n{}", faults.join("\n"));
        assert_eq!(
            seen,
            Screen::iter().collect(),
            "the tour must reach every screen"
        );
    }
}

#[test]
fn a_notice_covers_neither_the_score_nor_the_turn_nor_a_cell() {
    for size in SIZES {
        let mut rig = Rig::new(size);
        for link in [
            "board=large&moves=f2,f10",
            "board=blocks-8",
            "friend=amber&azure=human&moves=",
            LOST,
        ] {
            rig.take(link);
            rig.session.report(LONG_NOTICE);
            rig.settle();
            assert_eq!(rig.faults(), [""; 0], "{link} at {size:?}");
            let (notice, layout) = (rig.place("Dismiss").unwrap(), rig.session.layout());
            let cell = |cell| Rect {
                corner: layout.centre(cell) - layout.radius(),
                size: Vec2::splat(2.0 * layout.radius()),
            };
            let mut covered = layout
                .board()
                .cells()
                .map(cell)
                .chain(rig.place("ScoreBar"));
            assert!(
                !covered.any(|place| place.overlaps(notice)),
                "{link} at {size:?}"
            );
            assert!(rig.session.panel().label(Label::AmberScore).is_some());
            rig.session.withdraw(LONG_NOTICE);
        }
    }
}

#[test]
fn tab_goes_through_the_buttons_in_reading_order() {
    let mut rig = Rig::new(SIZES[1]);
    rig.settle();
    let next = [(); 3].map(|()| {
        rig.session.handle(Intent::Key("Tab".into()));
        let mut controls = rig.session.panel().controls.into_iter();
        controls.find(|(_, state)| state.focused).unwrap().0
    });
    assert_eq!(next, ["Options", "Puzzles", "Friend"].map(Control::named));
}
