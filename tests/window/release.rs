//! What a designer or a player has kept from the first release.

use crate::game::{Cells, Home, main_button, press, settled, still_theme};
use bloom_content::{Seat, Settings, Vault};
use bloom_disk::FolderStore;
use bloom_tests::eventually;
use std::{fs, process::Command};

const RELEASE: &str = "681e06b";

/// Puts that release's `data` folder in place of the test's own.
fn unpack_data(home: &Home) {
    let archive = home.path("release.tar");
    let mut git = Command::new("git");
    git.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let archived = git
        .args(["archive", RELEASE, "data", "--output"])
        .arg(&archive)
        .status();
    assert!(
        archived.unwrap().success(),
        "this test needs a clone whose history has {RELEASE}"
    );
    let mut tar = Command::new("tar");
    let unpacked = tar
        .arg("-xf")
        .arg(&archive)
        .current_dir(home.path(""))
        .status();
    assert!(unpacked.unwrap().success());
}

#[test]
fn the_releases_whole_data_folder_and_its_save_play_without_a_complaint() {
    let home = Home::new();
    unpack_data(&home);
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/content/tests/samples");
    fs::create_dir(home.path("home")).unwrap();
    fs::copy(format!("{samples}/v1.save"), home.path("home/match.save")).unwrap();

    let mut vault = Vault::new(Box::new(FolderStore::new(home.path("home"))));
    // Beside the folder, and only so that the game is soon at rest.
    let mut theme = still_theme();
    theme.motion.demo_repeats = 0;
    fs::write(
        home.path("elsewhere/quick.theme"),
        bloom_content::write(&theme),
    )
    .unwrap();
    let mut once = |is_so: fn(&Settings) -> bool| {
        eventually("the settings", || vault.load_settings().ok().filter(is_so));
    };

    let game = home.start("--theme quick.theme");
    game.click(main_button(&game));
    home.record(|record| record.moves.len() == 4);
    press(&game, "h");
    press(&game, "Tab Return");
    once(|settings| !settings.offered_lessons.is_empty());
    press(&game, "l");
    game.settle();
    assert_eq!(game.errors(), "");
    drop(game);

    let game =
        home.start("--theme quick.theme --board small --moves c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3");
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
    once(|settings| settings.volume == 90);
    press(&game, "Escape Escape r");
    home.record(|record| record.seats[1] == Seat::Human && record.moves.len() == 1);
    assert_eq!(game.errors(), "");
    home.matches(|all| all.len() == 3);
}

#[test]
fn the_releases_shape_shader_draws_stems_as_the_built_in_one_does() {
    let (home, old) = (Home::new(), Home::new());
    unpack_data(&old);
    home.set_theme(&still_theme());
    let cells = Cells::find(&settled(&home.start("--azure human")));
    let between = cells.centre("e1").midpoint(cells.centre("f1"));
    let stem = || {
        let picture = settled(&home.start("--azure human --moves f1,e8"));
        let mut points = picture.find(|[red, ..]| red > 200);
        points.retain(|point| point.distance(between) < 0.4 * cells.radius);
        points.len()
    };
    let built_in = stem();
    let shader = fs::read_to_string(old.path("data/shaders/shapes.shader")).unwrap();
    home.add("shaders/shapes.shader", &shader);
    let released = stem();
    assert!(
        built_in > 0 && (1..2 * built_in).contains(&released),
        "{released} pixels against {built_in}"
    );
}
