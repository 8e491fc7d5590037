//! Plays packs with damaged files, as the game loads them but without a window.
//!
//! Each pack is played whether or not it passes the checks, since an older game may have stored it.

mod samples;
mod stage;

use bloom_content::{DataFile, Lettering, Pack, Theme, write};
use bloom_tests::{
    built_in_text,
    fuzz::{damage, damage_fields, fuzz},
    media::{self, damaged, damaged_picture, damaged_sound},
    pack::{data_file, id_of, zip},
};
use fastrand::Rng;
use fyrox::{core::visitor::Visitor, gui::font::Font};

/// A pack's theme, whose id is `mine`.
fn theme(dress: impl FnOnce(&mut Theme)) -> DataFile {
    let night = built_in_text("themes/night.theme");
    let mut theme: Theme = bloom_content::read("", night.as_bytes()).unwrap();
    theme.scenes = Default::default();
    dress(&mut theme);
    data_file("mine.theme", write(&theme))
}

/// Returns whether the game would add the pack.
fn play(files: &[DataFile]) -> bool {
    let zip = zip(files);
    stage::play(&zip);
    Pack::read(&zip).is_ok_and(|pack| bloom_media::check_pack(&pack).is_ok())
}

/// In either of the engine's forms.
fn damaged_graph(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let text = damage_fields(sample, dice);
    let binary = || {
        Visitor::load_from_memory(&text)
            .ok()?
            .save_binary_to_vec()
            .ok()
    };
    match dice.u8(..10) {
        0 => damage(sample, dice),
        1 => binary().unwrap_or(text),
        2 => binary().map_or(text, |binary| damaged(&binary, dice)),
        _ => text,
    }
}

#[test]
fn what_the_editor_can_make_passes_the_checks_and_plays() {
    let (scene, tree) = (
        samples::scene_of_every_kind(),
        samples::tree_of_every_kind(),
    );
    let binary = |text: &[u8]| {
        Visitor::load_from_memory(text)
            .unwrap()
            .save_binary_to_vec()
            .unwrap()
    };
    for (scene, tree) in [(binary(&scene), binary(&tree)), (scene, tree)] {
        let zip = zip(&[
            theme(|theme| theme.scenes.scenery = "mine.rgs".into()),
            data_file("mine.rgs", scene),
            data_file("scenes/main.rgs", samples::main_scene_with_effects()),
            data_file("ui/menu.ui", tree),
        ]);
        assert_eq!(bloom_media::check_pack(&Pack::read(&zip).unwrap()), Ok(()));
        let told = stage::play(&zip).join("\n");
        assert!(
            told.contains("is a Terrain") && told.contains("is a CheckBox"),
            "{told}"
        );
        assert!(
            !told.contains("can't be used") && !told.contains("is not a"),
            "{told}"
        );
    }
}

#[test]
fn a_text_with_a_number_that_is_no_letter_is_refused() {
    let tree = String::from_utf8(samples::tree_of_played_kinds()).unwrap();
    let torn = tree.replace("Item0<u32:65>", "Item0<u32:55296>");
    assert_ne!(torn, tree);
    assert!(!play(&[theme(|_| {}), data_file("ui/overlay.ui", torn)]));
}

#[test]
fn scenes() {
    let shipped = [
        "scenes/winter.rgs",
        "scenes/title.rgs",
        "scenes/night.rgs",
        "prefabs/sparks.rgs",
    ];
    let mut scenes = shipped.map(media::built_in).to_vec();
    scenes.extend([
        samples::scene_of_played_kinds(),
        samples::scene_of_played_kinds(),
    ]);
    scenes.push(samples::scene_of_every_kind());
    let main = samples::main_scene_with_effects();
    fuzz(30, |dice| {
        if dice.u8(..5) == 0 {
            return play(&[
                theme(|_| {}),
                data_file("scenes/main.rgs", damaged_graph(&main, dice)),
            ]);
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
fn widget_trees() {
    let trees = [
        ("ui/overlay.ui", media::built_in("ui/overlay.ui")),
        ("ui/match.ui", media::built_in("ui/match.ui")),
        ("ui/overlay.ui", samples::tree_of_played_kinds()),
        ("ui/overlay.ui", samples::tree_of_played_kinds()),
    ];
    fuzz(20, |dice| {
        let (path, tree) = dice.choice(&trees).unwrap();
        play(&[theme(|_| {}), data_file(path, damaged_graph(tree, dice))])
    });
}

#[test]
fn pictures() {
    let options = "(minification_filter: LinearMipMapLinear, compression: Quality, anisotropy: 16.0, \
        base_level: 0, max_level: 9, min_lod: -1.0, mip_filter: Lanczos, flip_green_channel: true)";
    fuzz(15, |dice| {
        let (extension, picture) = damaged_picture(dice);
        let path = format!("mine.{extension}");
        let theme = theme(|theme| theme.amber.core_picture.clone_from(&path));
        let mut files = vec![theme, data_file(&path, picture)];
        match dice.u8(..4) {
            0 => files.push(data_file(&format!("{path}.options"), options)),
            1 => files.push(data_file(
                &format!("{path}.options"),
                damage(options.as_bytes(), dice),
            )),
            _ => {}
        }
        play(&files)
    });
}

#[test]
fn sounds() {
    let id = "11111111-2222-4333-8444-555555555555";
    let scene = String::from_utf8(samples::scene_of_played_kinds()).unwrap();
    let scene = scene.replace(&id_of("sounds/chime.ogg"), id);
    fuzz(15, |dice| {
        let (extension, sound) = damaged_sound(dice);
        let path = format!("mine.{extension}");
        let theme = theme(|theme| {
            theme.sound.place.file.clone_from(&path);
            theme.scenes.scenery = "mine.rgs".into();
        });
        let meta = data_file(&format!("{path}.meta"), format!("(resource_id: \"{id}\")"));
        play(&[
            theme,
            data_file("mine.rgs", &*scene),
            data_file(&path, sound),
            meta,
        ])
    });
}

#[test]
fn fonts() {
    let id = "11111111-2222-4333-8444-555555555555";
    let stock = fyrox::gui::font::BUILT_IN_FONT.resource().resource_uuid();
    let tree = built_in_text("ui/overlay.ui").replace(&stock.to_string(), id);
    fuzz(15, |dice| {
        let font = damaged(Lettering::SPARE_BOLD, dice);
        let meta = data_file("mine.ttf.meta", format!("(resource_id: \"{id}\")"));
        play(&[
            theme(|_| {}),
            data_file("ui/overlay.ui", &*tree),
            data_file("mine.ttf", font),
            meta,
        ])
    });
}

/// Without a pack about it, this tries many more.
#[test]
fn fonts_alone() {
    fuzz(60, |dice| {
        let Ok(font) = bloom_media::font::for_engine(&damaged(Lettering::SPARE_BOLD, dice)) else {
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
    let mut font = fyrox::gui::font::BUILT_IN_FONT
        .data_source
        .as_ref()
        .unwrap()
        .bytes
        .to_vec();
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
fn words() {
    let names = ["menus", "match", "notices", "sight"];
    fuzz(15, |dice| {
        let (language, name) = (
            dice.choice(["en", "ru"]).unwrap(),
            dice.choice(names).unwrap(),
        );
        let words = damage(
            &media::built_in(&format!("words/{language}/{name}.ftl")),
            dice,
        );
        play(&[theme(|_| {}), data_file("words/en/mine.ftl", words)])
    });
}
