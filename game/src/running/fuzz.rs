//! Plays packs with damaged files, as the game loads them but without a window.
//!
//! Each pack is played whether or not it passes the checks, since an older game may have stored it.

mod player;
mod samples;

use bloom_content::{files::DataFile, fonts::FontSet, pack::Pack, schema::write, theme::Theme};
use bloom_tests::fuzz::{damage, damage_fields, fuzz};
use bloom_tests::media::{self, damaged, damaged_picture, damaged_sound};
use bloom_tests::pack::{data_file, id_of, zip};
use bloom_tests::{assert_contains, built_in_text};
use fastrand::Rng;
use fyrox::{core::visitor::Visitor, gui::font::BUILT_IN_FONT, gui::font::Font};

const ID: &str = "11111111-2222-4333-8444-555555555555";

/// A pack's theme with the id `mine`: night without its scenes, as `edit` changes it.
fn theme(edit: impl FnOnce(&mut Theme)) -> DataFile {
    let night = built_in_text("themes/night.theme");
    let mut theme: Theme = bloom_content::schema::read("", night.as_bytes()).unwrap();
    theme.scenes = Default::default();
    edit(&mut theme);
    data_file("mine.theme", write(&theme))
}

/// Plays a pack, and returns whether the game would have added it.
fn play(files: &[DataFile]) -> bool {
    let zip = zip(files);
    player::play(&zip);
    Pack::read(&zip).is_ok_and(|pack| bloom_media::check_pack(&pack).is_ok())
}

fn to_binary(text: &[u8]) -> Option<Vec<u8>> {
    Visitor::load_from_memory(text)
        .ok()?
        .save_binary_to_vec()
        .ok()
}

/// The `.meta` file that gives the file at `path` the id [`ID`].
fn meta(path: &str) -> DataFile {
    data_file(&format!("{path}.meta"), format!("(resource_id: \"{ID}\")"))
}

/// Damages a scene or a widget tree, in the engine's text or binary form.
fn damaged_graph(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let text = damage_fields(sample, dice);
    match dice.u8(..10) {
        0 => damage(sample, dice),
        1 => to_binary(&text).unwrap_or(text),
        2 => to_binary(&text).map_or(text, |binary| damaged(&binary, dice)),
        _ => text,
    }
}

#[test]
fn what_the_editor_can_make_passes_the_checks_and_plays() {
    let scene = samples::scene_of_every_kind();
    let tree = samples::tree_of_every_kind();
    let binary = |text: &[u8]| to_binary(text).unwrap();
    for (scene, tree) in [(binary(&scene), binary(&tree)), (scene, tree)] {
        let zip = zip(&[
            theme(|theme| theme.scenes.scenery = "mine.rgs".into()),
            data_file("mine.rgs", scene),
            data_file("scenes/main.rgs", samples::main_scene_with_effects()),
            data_file("ui/menu.ui", tree),
        ]);
        assert_eq!(bloom_media::check_pack(&Pack::read(&zip).unwrap()), Ok(()));
        let problems = player::play(&zip).join("\n");
        assert_contains(&problems, "is a Terrain");
        assert_contains(&problems, "is a CheckBox");
        let has_failed = problems.contains("can't be used") || problems.contains("is not a");
        assert!(!has_failed, "{problems}");
    }
}

#[test]
fn a_text_with_a_number_that_is_no_letter_is_refused() {
    let tree = String::from_utf8(samples::tree_of_played_kinds()).unwrap();
    let invalid = tree.replace("Item0<u32:65>", "Item0<u32:55296>");
    assert_ne!(invalid, tree);
    assert!(!play(&[theme(|_| {}), data_file("ui/overlay.ui", invalid)]));
}

#[test]
fn a_prefab_that_cannot_be_used_is_named_and_the_screens_take_the_built_in_one() {
    let button = built_in_text("ui/prefabs/button.ui");
    for (broken, cause) in [
        (&button.as_bytes()[..900], "button.ui: "),
        (&samples::crowded_prefab(), "has 303 widgets"),
    ] {
        let problems = player::play(&zip(&[
            theme(|_| {}),
            data_file("ui/prefabs/button.ui", broken),
        ]));
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_contains(&problems[0], cause);
    }
}

#[test]
fn damaged_scenes_play() {
    let shipped = [
        "scenes/winter.rgs",
        "scenes/title.rgs",
        "scenes/night.rgs",
        "prefabs/sparks.rgs",
    ];
    let mut scenes = shipped.map(media::built_in).to_vec();
    scenes.extend(vec![samples::scene_of_played_kinds(); 2]);
    scenes.push(samples::scene_of_every_kind());
    let main = samples::main_scene_with_effects();
    fuzz(30, |dice| {
        if dice.u8(..5) == 0 {
            let main = data_file("scenes/main.rgs", damaged_graph(&main, dice));
            return play(&[theme(|_| {}), main]);
        }
        let scene = damaged_graph(dice.choice(&scenes).unwrap(), dice);
        let theme = theme(|theme| {
            theme.scenes.scenery = "mine.rgs".into();
            theme.scenes.place = "mine.rgs".into();
        });
        play(&[theme, data_file("mine.rgs", scene)])
    });
}

#[test]
fn damaged_widget_trees_play() {
    let trees = [
        ("ui/overlay.ui", media::built_in("ui/overlay.ui")),
        ("ui/match.ui", media::built_in("ui/match.ui")),
        ("ui/overlay.ui", samples::tree_of_played_kinds()),
        ("ui/overlay.ui", samples::tree_of_played_kinds()),
        (
            "ui/prefabs/button.ui",
            media::built_in("ui/prefabs/button.ui"),
        ),
        (
            "ui/prefabs/side-panel.ui",
            media::built_in("ui/prefabs/side-panel.ui"),
        ),
    ];
    fuzz(20, |dice| {
        let (path, tree) = dice.choice(&trees).unwrap();
        play(&[theme(|_| {}), data_file(path, damaged_graph(tree, dice))])
    });
}

#[test]
fn damaged_pictures_play() {
    let options = "(minification_filter: LinearMipMapLinear, compression: Quality, anisotropy: 16.0, \
        base_level: 0, max_level: 9, min_lod: -1.0, mip_filter: Lanczos, flip_green_channel: true)";
    fuzz(15, |dice| {
        let (extension, picture) = damaged_picture(dice);
        let path = format!("mine.{extension}");
        let theme = theme(|theme| theme.amber.core_picture.clone_from(&path));
        let mut files = vec![theme, data_file(&path, picture)];
        let options = match dice.u8(..4) {
            0 => Some(options.into()),
            1 => Some(damage(options.as_bytes(), dice)),
            _ => None,
        };
        files.extend(options.map(|it| data_file(&format!("{path}.options"), it)));
        play(&files)
    });
}

#[test]
fn damaged_sounds_play() {
    let scene = String::from_utf8(samples::scene_of_played_kinds()).unwrap();
    let scene = scene.replace(&id_of("sounds/chime.ogg"), ID);
    fuzz(15, |dice| {
        let (extension, sound) = damaged_sound(dice);
        let path = format!("mine.{extension}");
        let theme = theme(|theme| {
            theme.sound.place.file.clone_from(&path);
            theme.scenes.scenery = "mine.rgs".into();
        });
        play(&[
            theme,
            data_file("mine.rgs", &*scene),
            data_file(&path, sound),
            meta(&path),
        ])
    });
}

#[test]
fn damaged_fonts_play() {
    let stock = BUILT_IN_FONT.resource().resource_uuid();
    let tree = built_in_text("ui/overlay.ui").replace(&stock.to_string(), ID);
    fuzz(15, |dice| {
        let font = damaged(FontSet::spare(true), dice);
        play(&[
            theme(|_| {}),
            data_file("ui/overlay.ui", &*tree),
            data_file("mine.ttf", font),
            meta("mine.ttf"),
        ])
    });
}

/// Without a pack around each font, many more can be tried.
#[test]
fn damaged_fonts_that_load_have_finite_advances() {
    fuzz(60, |dice| {
        let Ok(font) = bloom_media::font::for_engine(&damaged(FontSet::spare(true), dice)) else {
            return false;
        };
        let Ok(mut font) = Font::from_memory(font, 512, Default::default(), Vec::new()) else {
            return false;
        };
        for letter in ('A'..='z').chain('А'..='я') {
            assert!(font.glyph_advance(letter, 40.0).is_finite());
        }
        true
    });
}

#[test]
fn a_font_whose_name_is_damaged_loads() {
    let mut font = BUILT_IN_FONT.data_source.as_ref().unwrap().bytes.to_vec();
    let face = ttf_parser::Face::parse(&font, 0).unwrap();
    let names = face.names().into_iter().filter(|it| it.is_unicode());
    let place_of = |name: &[u8]| name.as_ptr().addr() - font.as_ptr().addr() + name.len() - 2;
    for last_letter in Vec::from_iter(names.map(|it| place_of(it.name))) {
        // The first half of a pair of surrogates.
        font[last_letter] = 0xd8;
    }
    let font = bloom_media::font::for_engine(&font).unwrap();
    assert!(Font::from_memory(font, 512, Default::default(), Vec::new()).is_ok());
}

#[test]
fn damaged_words_play() {
    let names = ["menus", "match", "notices", "sight"];
    fuzz(15, |dice| {
        let language = dice.choice(["en", "ru"]).unwrap();
        let name = dice.choice(names).unwrap();
        let words = media::built_in(&format!("words/{language}/{name}.ftl"));
        let words = damage(&words, dice);
        play(&[theme(|_| {}), data_file("words/en/mine.ftl", words)])
    });
}
