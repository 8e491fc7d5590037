//! A pack's scenes and pictures show in the game, and a broken pack never keeps the game from starting.

use crate::{
    authoring::{PINK, node, showing, theme_with},
    game::{Cells, Home, is_near, press, settled},
};
use bloom_content::{DataFile, Manifest, Pack, Vault, write};
use bloom_disk::FolderStore;
use bloom_session::Vec2;
use bloom_tests::{
    eventually,
    media::{BOTTOM, TOP, deep_png, turned_photo, wav},
    pack::{data_file, edited, zip},
};
use fyrox::{
    material::Material,
    scene::{Scene, dim2::rectangle::RectangleBuilder},
};
use std::fs;

#[test]
fn two_packs_with_the_same_files_each_show_their_own_picture() {
    let (home, mut scene, at) = (Home::new(), Scene::new(), Vec2::new(60.0, 300.0));
    let picture = home.paint("sky.png", "-size 8x8 xc:rgb(20,200,20)");
    RectangleBuilder::new(node("Sky", at, 1.0, 60.0))
        .with_material(showing(Material::standard_2d(), picture))
        .build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    home.add("mine.theme", &write(&theme_with("mine.rgs")));
    let id = fs::read_to_string(home.path("data/sky.png.meta")).unwrap();
    for name in ["Green", "Pink"] {
        let (files, _) = bloom_disk::read_folder(&home.path("data")).unwrap();
        let pack = Pack::gather(
            &["mine.theme".into()],
            &files,
            Some(Manifest::new(name, "", "")),
        );
        let mut vault = Vault::new(Box::new(FolderStore::new(home.path("home"))));
        vault
            .add_pack("a.zip", &pack.unwrap().write().unwrap())
            .unwrap();
        home.paint("sky.png", "-size 8x8 xc:rgb(200,60,140)");
        home.add("sky.png.meta", &id);
    }
    fs::remove_dir_all(home.path("data")).unwrap();
    fs::create_dir(home.path("data")).unwrap();

    let game = home.start("--theme mine-pink --board small");
    eventually("the second pack's picture", || {
        is_near(game.screenshot().at(at), PINK).then_some(())
    });
}

/// Stores a pack unchecked, and lets it change the game's own.
fn store(home: &Home, files: &[DataFile]) {
    let mut vault = Vault::new(Box::new(FolderStore::new(home.path("home"))));
    let (key, _) = vault.add_pack("mine.zip", &zip(files)).unwrap();
    vault.let_change(&key, true).unwrap();
}

#[test]
fn the_damaged_files_of_a_pack_that_is_stored_already_are_named_and_the_rest_plays() {
    let (home, mut theme) = (Home::new(), theme_with("cycle.rgs"));
    (theme.scenes.flip, theme.scenes.place) = ("lost.rgs".into(), "flood.rgs".into());
    theme.sound.place.file = "mute.wav".into();
    let child = "Item0[Index<u32:1>";
    let scene = |path, old, new| data_file(path, edited("scenes/winter.rgs", old, new).bytes);
    store(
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
    for named in [
        "cycle.rgs, which can't be used: line ",
        "has a child that isn't there",
        "flood.rgs, which can't be used: it would have more than 20000 particles",
        "mute.wav, which can't be used",
        "ui/menu.ui: line ",
    ] {
        eventually(named, || game.errors().contains(named).then_some(()));
    }
    press(&game, &"Escape ".repeat(5));
    game.click(Cells::find(&settled(&game)).centre("e5"));
    home.record(|record| record.moves.len() == 1);
    assert!(!home.path("home/.trying-packs").exists());
}

#[test]
fn after_a_start_that_did_not_finish_the_packs_are_left_out() {
    let home = Home::new();
    store(&home, &[data_file("mine.theme", write(&theme_with("")))]);
    let mut first = home.command("--theme mine").spawn().unwrap();
    // A pause at once, since the start could finish before it is killed.
    let is_marked = || home.path("home/.trying-packs").exists();
    while !(is_marked() && pause(&first, "-STOP") && (is_marked() || !pause(&first, "-CONT"))) {
        assert!(first.try_wait().unwrap().is_none(), "the game has ended");
    }
    first.kill().unwrap();
    first.wait().unwrap();

    let game = home.start("");
    let told = "The game stopped last time, so your packs are left out.";
    eventually(told, || game.errors().contains(told).then_some(()));
    assert!(home.path("home/packs/1 mine.zip.left-out").exists());
}

fn pause(program: &std::process::Child, signal: &str) -> bool {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("kill {signal} {}", program.id())]);
    shell.status().unwrap().success()
}

#[test]
fn a_photo_is_drawn_upright_and_a_picture_of_sixteen_bits_is_drawn() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let pictures = [
        ("photo.jpg", turned_photo(), 200.0),
        ("deep.png", deep_png(), 400.0),
    ];
    for (name, bytes, y) in &pictures {
        fs::write(home.path("data").join(name), bytes).unwrap();
        RectangleBuilder::new(node(name, Vec2::new(60.0, *y), 1.0, 80.0))
            .with_material(showing(Material::standard_2d(), home.register(name)))
            .build(&mut scene.graph);
    }
    home.add_scene("mine.rgs", scene);
    home.set_theme(&theme_with("mine.rgs"));
    let game = home.start("--board small");
    eventually("both pictures", || {
        let shot = game.screenshot();
        let shows = |y: f32, colour| is_near(shot.at(Vec2::new(60.0, y)), colour);
        let is_upright = |y: f32| shows(y - 25.0, TOP) && shows(y + 25.0, BOTTOM);
        pictures.iter().all(|it| is_upright(it.2)).then_some(())
    });
    assert_eq!(game.errors(), "");
}
