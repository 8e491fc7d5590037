//! A pack's scenes and pictures are drawn, and a broken pack never keeps the game from starting.

use crate::authoring::{PINK, node, showing, theme_with};
use crate::home::{Home, expect_errors};
use crate::screen::is_near;
use bloom_content::pack::{Manifest, Pack};
use bloom_content::{files::DataFile, schema::write};
use bloom_tests::media::{BOTTOM, TOP, deep_png, turned_photo, wav};
use bloom_tests::pack::{data_file, edited, zip};
use bloom_tests::{Pixel, Program, eventually};
use bloom_view::Vec2;
use fyrox::material::Material;
use fyrox::scene::{Scene, dim2::rectangle::RectangleBuilder};
use std::fs;
use std::process::{Child, Command};

/// Stores a pack without checking its files, and returns its key.
fn add_pack(home: &Home, name: &str, zip: &[u8]) -> String {
    let (addons, pack) = (home.storage().addons, Pack::read(zip).unwrap());
    addons.add_pack(name, zip, &pack).unwrap().0
}

/// Stores a pack, and allows it to change the built-in files.
fn add_trusted_pack(home: &Home, files: &[DataFile]) {
    let key = add_pack(home, "mine.zip", &zip(files));
    home.storage().addons.let_change(&key, true).unwrap();
}

/// Sends a signal to the game, and returns whether that worked.
fn send_signal(game: &Child, signal: &str) -> bool {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("kill {signal} {}", game.id())]);
    shell.status().unwrap().success()
}

#[test]
fn two_packs_with_the_same_files_each_show_their_own_picture() {
    let (home, mut scene, at) = (Home::new(), Scene::new(), Vec2::new(740.0, 300.0));
    let picture = home.add_picture("sky.png", "-size 8x8 xc:rgb(20,200,20)");
    RectangleBuilder::new(node("Sky", at, 1.0, 60.0))
        .with_material(showing(Material::standard_2d(), picture))
        .build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    home.add("mine.theme", write(&theme_with("mine.rgs")));
    let id = fs::read_to_string(home.path("data/sky.png.meta")).unwrap();
    for name in ["Green", "Pink"] {
        let (files, _) = bloom_disk::read_folder(&home.path("data")).unwrap();
        let pack = Pack::gather(
            &["mine.theme".into()],
            &files,
            Some(Manifest::new(name, "", "")),
        );
        add_pack(&home, "a.zip", &pack.unwrap().write().unwrap());
        home.add_picture("sky.png", "-size 8x8 xc:rgb(200,60,140)");
        home.add("sky.png.meta", &id);
    }
    fs::remove_dir_all(home.path("data")).unwrap();
    fs::create_dir(home.path("data")).unwrap();

    let game = home.start("--theme mine-pink --board small");
    eventually("the second pack's picture", || {
        is_near(game.screenshot().at(at), PINK).then_some(())
    });
}

#[test]
fn the_damaged_files_of_a_pack_that_is_stored_already_are_named_and_the_rest_plays() {
    let (home, mut theme) = (Home::new(), theme_with("cycle.rgs"));
    (theme.scenes.flip, theme.scenes.place) = ("lost.rgs".into(), "flood.rgs".into());
    theme.sound.place.file = "mute.wav".into();
    let child = "Item0[Index<u32:1>";
    let scene = |path, old, new| data_file(path, edited("scenes/winter.rgs", old, new).bytes);
    add_trusted_pack(
        &home,
        &[
            data_file("mine.theme", write(&theme)),
            scene("cycle.rgs", child, "Item0[Index<u32:0>"),
            scene("lost.rgs", child, "Item0[Index<u32:44>"),
            scene("flood.rgs", "SpawnRate<u32:22>", "SpawnRate<u32:2000000>"),
            data_file("mute.wav", wav(1, 1, 0, 16)),
            edited("ui/menu.ui", child, "Item0[Index<u32:4444>"),
        ],
    );
    let game = home.start("--theme mine --azure human");
    expect_errors(
        &game,
        &[
            "cycle.rgs, which can't be used: line ",
            "has a child that isn't there",
            "flood.rgs, which can't be used: it would have more than 20000 particles",
            "mute.wav, which can't be used",
            "ui/menu.ui: line ",
        ],
    );
    home.assert_still_plays(&game, 5);
    assert!(!home.path("home/.trying-packs").exists());
}

#[test]
fn after_a_start_that_did_not_finish_the_packs_are_left_out() {
    let home = Home::new();
    add_trusted_pack(&home, &[data_file("mine.theme", write(&theme_with("")))]);
    let mut first = home.command("--theme mine").spawn().unwrap();
    // The game is stopped before it is killed, to make sure that the marker is still there.
    let is_marked = || home.path("home/.trying-packs").exists();
    let stop =
        |game: &Child| send_signal(game, "-STOP") && (is_marked() || !send_signal(game, "-CONT"));
    while !(is_marked() && stop(&first)) {
        assert!(first.try_wait().unwrap().is_none(), "the game has ended");
    }
    first.kill().unwrap();
    first.wait().unwrap();

    let game = home.start("");
    let notice = "The game stopped last time, so your packs are left out.";
    expect_errors(&game, &[notice]);
    assert!(home.path("home/packs/1 mine.zip.left-out").exists());
}

#[test]
fn a_photo_is_drawn_upright_and_a_picture_of_sixteen_bits_is_drawn() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let pictures = [
        ("photo.jpg", turned_photo(), 250.0),
        ("deep.png", deep_png(), 400.0),
    ];
    for (name, bytes, y) in &pictures {
        home.add(name, bytes);
        RectangleBuilder::new(node(name, Vec2::new(740.0, *y), 1.0, 80.0))
            .with_material(showing(Material::standard_2d(), home.register(name)))
            .build(&mut scene.graph);
    }
    home.add_scene("mine.rgs", scene);
    home.set_theme(&theme_with("mine.rgs"));
    let game = home.start("--board small");
    eventually("both pictures", || {
        let shot = game.screenshot();
        let shows = |y: f32, colour| is_near(shot.at(Vec2::new(740.0, y)), colour);
        let is_upright = |y: f32| shows(y - 25.0, TOP) && shows(y + 25.0, BOTTOM);
        pictures.iter().all(|it| is_upright(it.2)).then_some(())
    });
    assert_eq!(game.errors(), "");
}

#[test]
fn a_pack_that_is_added_by_a_flag_shows_its_backdrop_weather_and_portrait() {
    let (home, mut theme) = (Home::new(), theme_with(""));
    home.add_picture("sky.png", "-size 8x8 xc:gray(80)");
    home.add_picture("face.png", "-size 8x8 xc:rgb(200,60,140)");
    theme.backdrop.picture = "sky.png".into();
    let weather = &mut theme.weather;
    (weather.prefab, weather.size) = ("prefabs/weather/petals.rgs".into(), 4.0);
    (weather.recolour, weather.colour.0) = (true, [20, 200, 20, 255]);
    home.add("mine.theme", write(&theme));
    home.add(
        "vulcan.tier",
        edited("tiers/calm.tier", "rank:", "portrait: \"face.png\", rank:").bytes,
    );
    let (files, _) = bloom_disk::read_folder(&home.path("data")).unwrap();
    fs::write(home.path("mine.zip"), zip(&files)).unwrap();
    fs::remove_dir_all(home.path("data")).unwrap();
    fs::create_dir(home.path("data")).unwrap();

    let shows = |game: &Program, what, least, fits: fn(Pixel) -> bool| {
        eventually(what, || {
            (game.screenshot().find(fits).len() > least).then_some(())
        });
    };
    let game = home.start("--add ../mine.zip");
    shows(&game, "the backdrop", 100_000, |pixel| {
        is_near(pixel, [80; 3])
    });
    shows(&game, "the weather", 100, |[red, green, blue]| {
        green / 2 > red.max(blue).max(60)
    });
    // A game that is killed while it first shows a pack leaves the packs out next time.
    eventually("the packs to be trusted", || {
        (!home.path("home/.trying-packs").exists()).then_some(())
    });
    drop(game);
    shows(
        &home.start("--azure vulcan"),
        "the portrait",
        400,
        |pixel| is_near(pixel, PINK),
    );
}
