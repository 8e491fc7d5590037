//! What a designer's prefabs, themes and rearranged screens do to the game.

use super::{LOST, SIZES, lists::with_matches, load, rig::Rig, trees_with};
use crate::ui::{Caption, Flex, Plate, Tree, tree_files};
use crate::{assets::Assets, plugin::headless_engine};
use bloom_content::pack::Pack;
use bloom_content::{
    files::DataFile,
    library::Library,
    theme::{Colour, Edge},
};
use bloom_session::screens::Screen;
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_tests::pack::{self, data_file};
use bloom_tests::{built_in_text, fixtures};
use bloom_view::layout::Rect;
use fyrox::core::{color::Color, pool::Handle, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::gui::{Thickness, UiNode, UserInterface, UserInterfaceResourceExtension};
use fyrox::gui::{brush::Brush, widget::WidgetBuilder};
use std::{path::Path, sync::Arc};

const MATCH: &str = "azure=human&moves=e2,e8";

fn saved(path: &str, mut ui: UserInterface) -> DataFile {
    let mut visitor = Visitor::new();
    ui.visit("Ui", &mut visitor).unwrap();
    data_file(path, visitor.save_ascii_to_string())
}

/// A tree that is opened, changed and saved, as in the editor.
fn changed(overlay: &[DataFile], path: &str, change: impl FnOnce(&mut UserInterface)) -> DataFile {
    let mut ui = load(Assets::new(overlay), &[&Path::new("data").join(path)])
        .unwrap()
        .remove(0);
    change(&mut ui);
    saved(path, ui)
}

fn handle(ui: &UserInterface, name: &str) -> Handle<UiNode> {
    ui.find_by_name_from_root(name).unwrap().0
}

fn named<'a>(ui: &'a mut UserInterface, name: &str) -> &'a mut UiNode {
    ui.node_mut(handle(ui, name))
}

fn playing(files: &[DataFile], size: [f32; 2]) -> Rig {
    let mut rig = Rig::with(files, size);
    rig.act(MATCH);
    rig
}

fn released_screens(release: &str) -> Vec<DataFile> {
    let folder = tempfile::tempdir().unwrap();
    fixtures::unzip(&format!("{release}/data.zip"), folder.path());
    let read = |(path, _): (std::path::PathBuf, _)| {
        let bytes = std::fs::read(folder.path().join(&path)).ok()?;
        Some(data_file(path.strip_prefix("data").ok()?.to_str()?, bytes))
    };
    tree_files().into_iter().filter_map(read).collect()
}

fn drag_strip_above_board(ui: &mut UserInterface) {
    let [strip, stage] = ["Controls", "Stage"].map(|name| handle(ui, name));
    let siblings = &mut ui.node_mut(ui.node(stage).parent()).children;
    let [strip, stage] = [strip, stage].map(|it| siblings.iter().position(|&each| each == it));
    siblings.swap(strip.unwrap(), stage.unwrap());
}

#[test]
fn editing_the_button_changes_every_button_of_every_screen() {
    let square = changed(&[], "ui/prefabs/button.ui", |ui| {
        *named(ui, "Button").cast_mut::<Plate>().unwrap().rounding = 3.0;
    });
    for (ui, (path, widgets)) in trees_with(&[square]).iter().zip(tree_files()) {
        let is_button = |it: &&UiNode| {
            widgets.control(it.name()).is_some() && !["Row1", "Dismiss"].contains(&it.name())
        };
        for button in ui
            .linear_iter()
            .filter(is_button)
            .filter_map(|it| it.cast::<Plate>())
        {
            assert_eq!(*button.rounding, 3.0, "{} of {path:?}", button.name());
        }
    }
}

#[test]
fn a_widget_that_is_added_to_a_prefab_comes_in_its_place_whatever_the_instances_hold() {
    let card = changed(&[], "ui/prefabs/card.ui", |ui| {
        let widget = WidgetBuilder::new()
            .with_name("Trim")
            .build(&ui.build_ctx());
        let trim = Plate {
            widget,
            ..Plate::default()
        };
        let trim = ui.add_node(UiNode::new(trim));
        ui.link_nodes(trim, ui.root(), true);
    });
    let mut menu = trees_with(&[card]).remove(Screen::Menu as usize);
    Tree::bind(&mut menu, Screen::Menu.widgets());
    let inside = menu.node(handle(&menu, "Card")).children().iter();
    assert_eq!(
        Vec::from_iter(inside.map(|&it| menu.node(it).name())),
        ["Trim", "Contents"]
    );
}

#[test]
fn a_prefab_that_was_begun_in_the_editor_takes_the_room_of_its_widgets() {
    let mut own = UserInterface::default();
    let widget = WidgetBuilder::new()
        .with_name("Banner")
        .with_height(40.0)
        .build(&own.build_ctx());
    own.add_node(UiNode::new(Plate {
        widget,
        ..Plate::default()
    }));
    let id = "(resource_id: \"01234567-89ab-4def-8123-456789abcdef\")";
    let mut files = vec![
        saved("ui/banner.ui", own),
        data_file("ui/banner.ui.meta", id),
    ];
    let prefab =
        crate::ui::load_prefabs(Assets::new(&files), &["data/ui/banner.ui".as_ref()]).unwrap();
    files.push(changed(&[], "ui/match.ui", |ui| {
        let (instance, _) = prefab[0].instantiate(ui);
        ui.link_nodes(instance, handle(ui, "Table"), true);
    }));
    let rig = playing(&files, SIZES[1]);
    let [banner, stage] = ["Banner", "Stage"].map(|name| rig.bounds_of(name).unwrap());
    assert_eq!(banner.size, stage.size.with_y(40.0));
    assert!(!banner.overlaps(stage));
}

#[test]
fn the_strip_lies_above_the_board_once_it_is_dragged_there() {
    for files in [Vec::new(), released_screens("d98e08e")] {
        let rig = playing(
            &[changed(&files, "ui/match.ui", |ui| {
                crate::ui::migrate(ui);
                drag_strip_above_board(ui);
            })],
            SIZES[3],
        );
        let [strip, stage] = ["Controls", "Stage"].map(|name| rig.bounds_of(name).unwrap());
        assert!(strip.corner.y + strip.size.y <= stage.corner.y && stage.size.y > 400.0);
        assert_eq!(rig.faults(), [""; 0]);
    }
}

#[test]
fn a_released_file_whose_strip_was_dragged_has_its_board_back() {
    let mut files = released_screens("d98e08e");
    let file = files
        .iter_mut()
        .find(|it| it.path == "ui/match.ui")
        .unwrap();
    // Naming another child as the one that fills is what reordering came to.
    let text = String::from_utf8(file.bytes.to_vec()).unwrap();
    assert!(text.contains("Fill[Id<u32:1>0<u32:1>]"));
    file.bytes = text
        .replace("Fill[Id<u32:1>0<u32:1>]", "Fill[Id<u32:1>0<u32:2>]")
        .into_bytes()
        .into();
    assert!(playing(&files, SIZES[3]).bounds_of("Stage").unwrap().size.y > 400.0);
}

#[test]
fn a_theme_puts_the_strip_at_each_edge_that_the_window_has_room_at() {
    use Edge::*;
    for (size, edges) in [
        (SIZES[1], [Bottom, Top, Bottom, Bottom, Bottom]),
        (SIZES[2], [Right, Right, Right, Left, Right]),
        (SIZES[3], [Bottom, Top, Bottom, Left, Right]),
    ] {
        let mut rig = playing(&[], size);
        let (panel, mut theme) = (rig.session.panel(), rig.session.theme().clone());
        for (wanted, expected) in [Usual, Top, Bottom, Left, Right].into_iter().zip(edges) {
            theme.style.strip_edge = wanted;
            assert_eq!(rig.faults_in_theme(&panel, &theme), [""; 0]);
            let [strip, stage] = ["Controls", "Stage"].map(|name| rig.bounds_of(name).unwrap());
            let offset = strip.centre() - stage.centre();
            let edge = match offset.x.abs() > offset.y.abs() {
                true => [Left, Right][usize::from(offset.x > 0.0)],
                false => [Top, Bottom][usize::from(offset.y > 0.0)],
            };
            assert_eq!(edge, expected, "{wanted:?} at {size:?}");
        }
    }
}

#[test]
fn a_theme_styles_the_plates_and_the_texts_and_the_shipped_styles_all_differ() {
    let mut rig = playing(&[], SIZES[3]);
    let (panel, mut theme) = (rig.session.panel(), rig.session.theme().clone());
    let turn = |rig: &Rig| {
        rig.widget("Turn")
            .cast::<Caption>()
            .unwrap()
            .text_bounds()
            .0
            .size
            .x
    };
    let plain = turn(&rig);
    (
        theme.style.corners,
        theme.style.outline,
        theme.style.text_scale,
    ) = (0.0, 3.0, 1.2);
    rig.show(&panel, &theme);
    let style = &rig.widget("Undo").cast::<Plate>().unwrap().style;
    assert_eq!((style.corners, style.outline), (0.0, 3.0));
    assert!((turn(&rig) / plain - 1.2).abs() < 0.02);

    let library = Library::new(&[]);
    let styles = Vec::from_iter(library.themes().iter().map(|it| &it.value.style));
    assert!((1..styles.len()).all(|index| !styles[..index].contains(&styles[index])));
}

#[test]
fn text_has_a_calm_ground_even_where_a_theme_makes_cards_and_buttons_clear() {
    let mut rig = playing(&[], SIZES[0]);
    rig.act("Hint");
    let (panel, mut theme) = (rig.session.panel(), rig.session.theme().clone());
    let menus = &mut theme.menus;
    (menus.panel, menus.button, menus.chosen) =
        (Colour([0; 4]), Colour([9, 9, 9, 20]), Colour([0; 4]));
    assert_eq!(rig.faults_in_theme(&panel, &theme), [""; 0]);
}

#[test]
fn a_widget_keeps_any_colour_that_it_is_given_and_takes_the_themes_otherwise() {
    let dawn = Library::new(&[]).theme("dawn").unwrap().value.clone();
    let Colour([red, green, blue, _]) = dawn.menus.faint_text;
    let night_accent = Color::opaque(0xf0, 0xa0, 0x4b);
    for colour in [Color::WHITE, night_accent, Color::opaque(50, 50, 50)] {
        let paint = |ui: &mut UserInterface| {
            _ = named(ui, "AmberName").set_foreground(Brush::Solid(colour))
        };
        for path in ["ui/match.ui", "ui/prefabs/score-strip.ui"] {
            let mut rig = playing(&[changed(&[], path, paint)], SIZES[1]);
            rig.show(&rig.session.panel(), &dawn);
            assert_eq!(rig.widget("AmberName").foreground(), Brush::Solid(colour));
            assert_eq!(
                rig.widget("AzureName").foreground(),
                Brush::Solid(Color::opaque(red, green, blue))
            );
        }
    }
}

#[test]
fn a_screen_that_hides_the_board_or_a_needed_button_is_named_once() {
    type Change = fn(&mut UserInterface);
    let cases: [(Change, &str); 5] = [
        (
            |ui| ui.link_nodes(handle(ui, "Controls"), handle(ui, "Stage"), false),
            "the board: `Stage` lies under `Undo`",
        ),
        (
            |ui| named(ui, "Table").cast_mut::<Flex>().unwrap().tall.grows = false,
            "the board: `Stage` has next to no room",
        ),
        (
            |ui| named(ui, "Stage").cast_mut::<Flex>().unwrap().tall.hidden = true,
            "the board: `Stage` is hidden with `Stage`",
        ),
        (
            |ui| ui.link_nodes(handle(ui, "HUD"), handle(ui, "Screen"), false),
            "the board: `Stage` lies under `HUD`",
        ),
        (
            |ui| {
                *named(ui, "Undo").margin = Thickness {
                    top: 900.0,
                    bottom: -900.0,
                    ..Thickness::zero()
                }
            },
            "a button: `Undo` lies outside the window",
        ),
    ];
    for (change, cause) in cases {
        let mut rig = playing(&[changed(&[], "ui/match.ui", change)], SIZES[1]);
        rig.act("Undo");
        let expected = format!("data/ui/match.ui: it hides {cause}");
        assert_eq!(
            rig.problems.iter().filter(|it| **it == expected).count(),
            1,
            "{:?}",
            rig.problems
        );
    }
}

#[test]
fn the_screens_of_both_releases_play_in_the_themes_colours_and_hide_nothing() {
    let dawn = Library::new(&[]).theme("dawn").unwrap().value.clone();
    for (release, screens) in [("681e06b", 9), ("d98e08e", 21)] {
        let files = released_screens(release);
        assert_eq!(files.len(), screens);
        for size in [SIZES[1], SIZES[2], SIZES[3]] {
            let mut rig = Rig::with(&files, size);
            rig.settle();
            for step in [
                "Help", "Back", "Settings", "Back", "More", "Back", LOST, "Review", "Back", MATCH,
                "More", "Back",
            ] {
                rig.act(step);
                assert_eq!(rig.problems, [""; 0], "{release} at {size:?}");
                assert!(
                    rig.bounds_of("Stage")
                        .is_none_or(|it| it.size.min_element() > 150.0),
                    "{release}: {step}"
                );
            }
            rig.show(&rig.session.panel(), &dawn);
            let Colour([red, green, blue, _]) = dawn.menus.button;
            assert_eq!(
                rig.widget("Menu").background(),
                Brush::Solid(Color::opaque(red, green, blue))
            );
        }
    }
}

#[test]
fn a_released_list_shows_as_many_of_its_pasted_rows_as_fit() {
    for (size, rows) in [(SIZES[0], 5), (SIZES[1], 8)] {
        let rig = with_matches(Rig::with(&released_screens("d98e08e"), size), 12);
        assert_eq!(rig.session.panel().rows.len(), rows);
        assert_eq!(rig.faults(), [""; 0]);
    }
}

#[test]
fn an_unusual_rule_is_told_once_whether_or_not_the_screen_has_a_text_for_it() {
    for (files, label) in [
        (Vec::new(), "OddRule"),
        (released_screens("d98e08e"), "Advice"),
    ] {
        let mut rig = Rig::with(&files, SIZES[1]);
        rig.act("board=wildfire");
        let captions = rig.visible_widgets().filter_map(|it| it.cast::<Caption>());
        let telling = captions
            .filter(|it| it.text.contains("ties flip"))
            .map(|it| it.name());
        assert_eq!(Vec::from_iter(telling), [label]);
    }
}

#[test]
fn a_theme_in_a_pack_brings_its_font_and_its_buttons_picture_and_replaces_no_screen() {
    let style = "style: (font: \"mine.ttf\", button_picture: \"mine.png\",";
    let theme = built_in_text("themes/night.theme").replace("style: (", style);
    let zip = pack::zip(&[
        data_file("mine.theme", theme),
        data_file("mine.ttf", notosans::ITALIC_TTF),
        data_file("mine.png", bloom_tests::media::deep_png()),
    ]);
    let store = MemoryStore::default();
    let addons = Storage::new(store.clone()).addons;
    addons
        .add_pack("mine.zip", &zip, &Pack::read(&zip).unwrap())
        .unwrap();
    assert_eq!(addons.all()[0].changes, [""; 0]);
    let mounted = MountedPacks::read(&store).files;
    let theme = Library::new(&mounted).theme("mine").unwrap().value.clone();
    let engine = headless_engine(Arc::new(Assets::new(&mounted)));
    let mut rig = playing(&[], SIZES[1]);
    bloom_tests::eventually("the theme's files", || {
        rig.files.update(&theme, &[], &engine.resource_manager);
        (!rig.files.is_loading()).then_some(())
    });
    assert_eq!(rig.files.problems(), [""; 0]);

    assert_eq!(rig.faults_in_theme(&rig.session.panel(), &theme), [""; 0]);
    for name in ["Turn", "AmberName"] {
        let font = rig.widget(name).cast::<Caption>().unwrap().shown_font();
        assert_eq!(font.cloned(), rig.files.get(&theme.style.font));
    }
    let has_picture = |name| {
        rig.widget(name)
            .cast::<Plate>()
            .unwrap()
            .style
            .picture
            .is_some()
    };
    assert_eq!(["Undo", "HUD"].map(has_picture), [true, false]);
}

#[test]
fn the_picture_is_left_out_only_under_a_card_that_hides_it() {
    let hidden_by = |change: fn(&mut UiNode)| {
        let file = changed(&[], "ui/match.ui", |ui| change(named(ui, "HUD")));
        let mut rig = playing(&[file], SIZES[1]);
        let places = rig.show(&rig.session.panel(), &rig.session.theme().clone());
        let card = rig.bounds_of("HUD").unwrap();
        let is_inside = |it: &&Rect| {
            it.corner.cmpgt(card.corner).all()
                && (it.corner + it.size).cmplt(card.corner + card.size).all()
        };
        assert!(places.hidden.iter().all(|it| is_inside(&it)));
        places.hidden.len()
    };
    assert_eq!(hidden_by(|_| {}), 1);
    assert_eq!(hidden_by(|card| _ = card.set_opacity(Some(0.5))), 0);
    assert_eq!(
        hidden_by(|card| _ = card.set_background(Brush::Solid(Color::from_rgba(9, 9, 9, 250)))),
        0
    );
}
