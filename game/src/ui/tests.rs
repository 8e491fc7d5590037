//! The shipped widget trees, laid out without a window.

mod designing;
mod languages;
mod lists;
mod rig;
mod screen_reader;

use super::{Caption, ScoreBar, Tags, load, tree::STAGE, tree_files};
use crate::assets::Assets;
use bloom_content::{files::DataFile, fonts::FontSet, library::Library};
use bloom_session::panel::{Control, Label};
use bloom_session::{ProblemSource, input::Intent, screens::Screen};
use bloom_tests::{pack::edited, server::INVITE};
use bloom_view::{Vec2, layout::Rect};
use fyrox::graph::SceneGraph;
use fyrox::gui::UserInterface;
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};
use rig::Rig;
use std::collections::HashSet;
use strum::IntoEnumIterator;

const SIZES: [[f32; 2]; 5] = [
    [320.0, 568.0],
    [390.0, 844.0],
    [844.0, 390.0],
    [900.0, 700.0],
    [1920.0, 1080.0],
];
/// A small phone on its side, a tablet, a laptop's browser, and the least window of each form.
const OTHER_SIZES: [[f32; 2]; 6] = [
    [667.0, 340.0],
    [768.0, 1024.0],
    [1366.0, 600.0],
    [660.0, 590.0],
    [700.0, 550.0],
    [860.0, 600.0],
];
const LOST: &str = "board=small&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
const CLOSING: &str = "board=small&head=2&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3";

const WON: &str =
    "board=small&amber=sharp&azure=human&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
const LONG_NOTICE: &str =
    "The storage is full or read-only. You can play on, and all is saved once there is room.";

/// The widgets that some screens still serve for the files of earlier releases.
const ONLY_IN_RELEASED_FILES: [&str; 8] = [
    "Learn",
    "CopyRecord",
    "SaveRecord",
    "Paste",
    "Open",
    "Export",
    "Packs",
    "NewMatchLine",
];

fn shipped_trees() -> Vec<UserInterface> {
    trees_with(&[])
}

fn trees_with(overlay: &[DataFile]) -> Vec<UserInterface> {
    let files = tree_files();
    let paths: Vec<_> = files.iter().map(|(path, _)| path.as_path()).collect();
    load(Assets::new(overlay), &paths).unwrap()
}

#[test]
fn every_screens_file_has_its_widgets() {
    for (ui, (path, widgets)) in shipped_trees().iter().zip(tree_files()) {
        let stage = Some(&STAGE).filter(|stage| widgets.needs(stage));
        for name in widgets.buttons.iter().chain(widgets.texts).chain(stage) {
            let is_there = ui.find_by_name_from_root(name).is_some()
                || !widgets.needs(name) && ONLY_IN_RELEASED_FILES.contains(name);
            assert!(is_there, "{} has no widget named {name}", path.display());
        }
    }
}

#[test]
fn the_font_set_knows_exactly_which_letters_the_fonts_draw() {
    let fonts = [&BUILT_IN_FONT, &BUILT_IN_BOLD].map(|font| font.data_source.as_ref().unwrap());
    let faces = fonts.map(|font| ttf_parser::Face::parse(&font.bytes, 0).unwrap());
    let spare = ttf_parser::Face::parse(FontSet::spare(false), 0).unwrap();
    let font_set = FontSet::new(&[]);
    let is_drawn = |character| {
        let has_it = |face: &ttf_parser::Face| face.glyph_index(character).is_some();
        faces.iter().all(has_it) || has_it(&spare)
    };
    let private = '\u{e000}'..='\u{f8ff}';
    let characters = (' '..'\u{ffff}').filter(|it| !it.is_control() && !private.contains(it));
    let misjudged = characters.filter(|&it| is_drawn(it) != font_set.draws(it));
    assert_eq!(misjudged.collect::<String>(), "");
}

#[test]
fn every_caption_is_named_after_a_message_or_a_label() {
    let library = Library::new(&[]);
    for (ui, (path, widgets)) in shipped_trees().iter().zip(tree_files()) {
        for caption in ui
            .linear_iter()
            .filter(|it| it.visibility())
            .filter_map(|it| it.cast::<Caption>())
        {
            let name = caption.name();
            let is_ours = widgets.label(name).is_some() || library.words().ids().contains(&name);
            assert!(is_ours, "{path:?}: {name:?} has words of its own");
        }
    }
}

#[test]
fn at_every_size_and_in_every_style_no_text_is_cut_off_or_touches_another_and_every_button_can_be_tapped()
 {
    let tour = format!(
        "Help Back Options Quick Explosive Row2 Strategic NextBoard NextBoard NextBoard NextBoard NextTier NextTier Watch TwoPlayers ChooseBlocks Back Help Back Options ChooseBloom Back \
         Matches Back Friend TakeAzure Play Menu Settings Back More Packs Back Back PACK Puzzles Back Lessons Leave Remove Restore STOP Row1 Retry Back Back Back \
         board=classic&azure=ruthless&moves=e2,e8 Hint Hint \
         More Restart Menu Help Learn @a3 Retry @c2 NextLesson Leave {LOST} Review THINK SetUp Back NextMove ShowReply ShowPlayed @c4 Return @d1 ShowLine \
         Return NextMove Back Menu Campaign @c2 NextLesson Row5 NextChapter Row4 \
         line=0,a1&position=B000-0000-0000-000b-x&board=blocks-4&moves= SetUp Analyse find=2&board=small&moves=e1,b5,a3 @d4 Retry @d1 Finish \
         Options MatchMe VersusComputer Back \
         friend=azure&azure=human&board=small&moves=c3 @c2 Menu Matches Row2 Files Back Delete Tally Back Back \
         board=large&amber=ruthless&azure=human&swap=1&moves=f2 Swap More Resign Ladder ChooseBlocks Back Menu \
         Options Fairness MoreHeadStart LessHeadStart LessHeadStart SwapOn Back Play Menu \
         board=wildfire {CLOSING} PlayOut Menu {WON} NextTier Menu \
         Puzzles Path Hint @b4 Retry @d1 NextPuzzle @b3 PlayOut Back Daily Hint Back \
         !server Back Friend ByLink Online PreviousClock !cut Play !mend @c3 !join Takeback Withdraw !ask Decline \
         !cut !mend More Label Back Profile Name Save Unlink LinkDevice Back Back Back End Resign Rematch \
         !invited Mine Back device={INVITE} Confirm Skip Back Puzzles \
         NextChapter PreviousChapter PreviousChapter MoreBlocks Hint"
    );
    let tour = &*tour.leak();
    let library = Library::new(&[]);
    let themes = Vec::from_iter(library.themes().iter().map(|it| it.value.clone()));
    let default_theme = vec![library.theme("night").unwrap().value.clone()];
    let mut all_faults = Vec::new();
    for size in SIZES.into_iter().chain(OTHER_SIZES) {
        let themes = if SIZES.contains(&size) {
            &themes
        } else {
            &default_theme
        };
        let (mut rig, mut seen, mut faults) = (Rig::new(size), HashSet::new(), Vec::new());
        let mut languages = rig.session.words().languages();
        // The other sizes have room to spare in every language.
        if ![SIZES[0], SIZES[2]].contains(&size) {
            languages.truncate(1);
        }
        rig.settle();
        for step in tour.split_whitespace() {
            let screen = rig.session.screen();
            seen.insert(screen);
            let found = rig.faults_in(themes, &languages).into_iter();
            faults.extend(found.map(|fault| format!("{screen:?}: {fault}")));
            rig.act(step);
        }
        seen.insert(rig.session.screen());
        faults.extend(rig.faults_in(themes, &languages));
        all_faults.extend(faults.iter().map(|fault| format!("{size:?} {fault}")));
        assert_eq!(
            seen,
            Screen::iter().collect(),
            "the tour must reach every screen"
        );
    }
    all_faults.sort();
    all_faults.dedup();
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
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
            rig.act(link);
            rig.session
                .set_problems(ProblemSource::Assets, &[LONG_NOTICE]);
            rig.settle();
            assert_eq!(rig.faults(), [""; 0], "{link} at {size:?}");
            let (notice, layout) = (rig.bounds_of("Dismiss").unwrap(), rig.session.layout());
            let square = Vec2::splat(2.0 * layout.radius());
            let cell = |cell| Rect::around(layout.centre(cell), square);
            let cells = layout.board().cells().map(cell);
            let mut covered = cells.chain(rig.bounds_of("ScoreBar"));
            assert!(!covered.any(|it| it.overlaps(notice)), "{link} at {size:?}");
            let panel = rig.session.panel();
            assert!(panel.label(Label::named("AmberScore")).is_some());
            rig.session.set_problems(ProblemSource::Assets, &[""; 0]);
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
    assert_eq!(next, ["Map", "Play", "Options"].map(Control::named));
}

#[test]
fn a_widget_of_an_unknown_kind_is_named() {
    let tags = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1b";
    let unknown = "01234567-89ab-4def-8123-456789abcdef";
    let assets = Assets::new(&[edited("ui/overlay.ui", tags, unknown)]);
    let problem = load(assets, &["data/ui/overlay.ui".as_ref()]).unwrap_err();
    assert!(
        problem.cause.contains("`Tags` is of a kind that"),
        "{problem}"
    );
    assert!(problem.cause.ends_with(unknown), "{problem}");
}

#[test]
fn the_score_bar_and_the_tags_follow_while_nothing_else_changes() {
    let mut rig = Rig::new(SIZES[1]);
    rig.settle();
    for step in ["Settings", "Coordinates", "Back", "azure=human&moves=e2"] {
        rig.act(step);
    }
    let (mut panel, theme) = (rig.session.panel(), rig.session.theme().clone());
    panel.shares = [0.25, 0.5];
    panel.tags.truncate(1);
    panel.tags[0].text = "moved".into();
    rig.show(&panel, &theme);
    let bar = rig.widget("ScoreBar").cast::<ScoreBar>().unwrap();
    assert_eq!(bar.sides.map(|(share, _)| share), [0.25, 0.5]);
    let tags = &rig.widget("Tags").cast::<Tags>().unwrap().tags;
    assert_eq!(
        Vec::from_iter(tags.iter().map(|(tag, ..)| &tag.text)),
        ["moved"]
    );
}
