//! The scenes, widget trees and shaders that a designer has copied from an earlier release.

use crate::home::{Home, still_theme};
use crate::screen::{Cells, main_button, press, still_picture};
use bloom_matches::seats::PlayerKind;
use bloom_storage::settings::Settings;
use bloom_tests::{eventually, fixtures};
use std::fs;

#[test]
fn the_first_releases_data_folder_shows_every_screen_without_an_error() {
    let home = Home::new();
    fixtures::unzip("681e06b/data.zip", &home.path(""));
    // This theme lies outside the data folder, and only brings the game to rest sooner.
    let mut theme = still_theme();
    theme.motion.demo_repeats = 0;
    let theme = bloom_content::schema::write(&theme);
    fs::write(home.path("elsewhere/quick.theme"), theme).unwrap();
    let profile = home.storage().profile;
    let expect_settings = |are_ready: fn(&Settings) -> bool| {
        eventually("the settings", || profile.settings().ok().filter(are_ready));
    };

    let game = home.start("--theme quick.theme --size 600x450");
    game.click(main_button(&game));
    home.record_with_moves(0);
    // To the help, the lessons and the list of matches.
    press(&game, "h");
    press(&game, "Tab Return");
    expect_settings(|settings| !settings.offered_lessons.is_empty());
    press(&game, "l");
    game.settle();
    assert_eq!(game.errors(), "");
    drop(game);

    let moves = "c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
    let game = home.start(&format!(
        "--theme quick.theme --size 600x450 --board small --moves {moves}"
    ));
    main_button(&game);
    // From the result to the review and back, to More, to the settings, and to the volume there.
    for (tabs, key) in [
        (4, "Return"),
        (0, "Escape"),
        (3, "Return"),
        (7, "Return"),
        (3, "Return"),
    ] {
        press(&game, &("Tab ".repeat(tabs) + key));
    }
    expect_settings(|settings| settings.volume == 90);
    press(&game, "Escape Escape r");
    home.record(|record| record.seats[1] == PlayerKind::Human && record.moves().len() == 1);
    assert_eq!(game.errors(), "");
}

#[test]
fn the_second_releases_data_folder_plays_without_an_error() {
    let home = Home::new();
    fixtures::unzip("d98e08e/data.zip", &home.path(""));
    let game = home.start("--board small --azure human --moves c3");
    home.record_with_moves(1);
    press(&game, "l");
    game.settle();
    assert_eq!(game.errors(), "");
}

#[test]
fn the_first_releases_shape_shader_draws_stems_as_the_built_in_one_does() {
    let (home, old) = (Home::still(), tempfile::tempdir().unwrap());
    fixtures::unzip("681e06b/data.zip", old.path());
    let count_stem_pixels = || {
        let game = home.start("--azure human");
        let cells = Cells::find(&still_picture(&game));
        game.click(cells.centre("f1"));
        home.record_with_moves(1);
        let between = cells.centre("e1").midpoint(cells.centre("f1"));
        let mut points = still_picture(&game).find(|[red, ..]| red > 200);
        points.retain(|point| point.distance(between) < 0.4 * cells.radius);
        points.len()
    };
    let built_in = count_stem_pixels();
    let shader = fs::read(old.path().join("data/shaders/shapes.shader")).unwrap();
    home.add("shaders/shapes.shader", shader);
    let released = count_stem_pixels();
    assert!(
        built_in > 0 && (1..2 * built_in).contains(&released),
        "{released} pixels against {built_in}"
    );
}
