//! The path of the designer's guide, from an empty folder to a pack and its remix.

use crate::desk::{Desk, green_pixels};
use bloom_tests::media::{deep_png, turned_photo};
use bloom_tests::{assert_contains, eventually};

const THEME: &str = "Volcano/data/themes/volcano.theme";
const BOARD: &str = "Volcano/data/boards/crater.board";
const ZIP: &str = "Volcano/dist/volcano.zip";

#[test]
fn a_designer_with_no_cargo_makes_a_pack_tries_it_and_remixes_its_zip() {
    let desk = Desk::new();
    desk.write("art/Big Eruption.JPG", turned_photo());
    desk.write("art/vulcan.png", deep_png());
    desk.write("art/torn.png", &deep_png()[..60]);
    let editor = desk.start(&[]);
    editor.enter("Start > Its name", "Volcano");
    editor.find("Inspector > night.theme");

    editor.make("New theme", "Volcano");
    editor.click("Inspector > backdrop.picture > Pick");
    editor.find("Gallery");
    editor.drop_file("art/torn.png");
    editor.wait_for_text("Notice", "torn.png");
    editor.drop_file("art/Big Eruption.JPG");
    desk.wait_for(THEME, "picture: \"pictures/big-eruption.jpg\"");
    eventually("the backdrop in the viewport", || {
        (green_pixels(&editor.program) > 20_000).then_some(())
    });
    editor.pick("Inspector > weather.prefab", "Embers");
    editor.set_property("amber.name", "Lava");
    editor.set_property("style.corners", "0.25");

    editor.click("Tab > Opponent");
    editor.make("New opponent", "Vulcan");
    editor.drop_file("art/vulcan.png");
    editor.drag(
        "AssetBrowser > data/pictures/vulcan.png",
        "Inspector > portrait > Pick",
    );
    desk.wait_for(
        "Volcano/data/tiers/vulcan.tier",
        "portrait: \"pictures/vulcan.png\"",
    );

    editor.click("Tab > Board");
    editor.make("New board", "Crater");
    let whole = desk.read(BOARD);
    assert_contains(&whole, "theme: \"volcano\"");
    assert_contains(&whole, "opponent: \"vulcan\"");
    editor.drag("Viewport > 9,4", "Viewport > 10,4");
    eventually("the stroke", || (desk.read(BOARD) != whole).then_some(()));

    editor.click("Tab > Puzzle");
    editor.make("New puzzle", "Spark");
    editor.wait_for_text("Solution", "Level ");
    editor.find("Bloom > Lava");

    let game = editor.start_game("Try it as a player");
    eventually("the backdrop in the game", || {
        (green_pixels(&game) > 20_000).then_some(())
    });
    let own = [
        "about.pack",
        "boards/crater.board",
        "pictures/big-eruption.jpg",
        "pictures/big-eruption.jpg.meta",
        "pictures/vulcan.png",
        "pictures/vulcan.png.meta",
        "puzzles/spark.puzzle",
        "themes/volcano.theme",
        "tiers/vulcan.tier",
    ];
    assert_eq!(desk.files_in("Volcano/data"), own);
    let packed = desk.packed(ZIP, "themes/volcano.theme");
    for field in [
        "prefabs/weather/embers.rgs",
        "name: \"Lava\"",
        "corners: 0.25",
    ] {
        assert_contains(&packed, field);
    }
    editor.program.xdotool("windowactivate --sync WINDOW");
    editor.quit();

    let editor = desk.start(&[]);
    editor.find("Recent > Volcano");
    editor.drop_file(ZIP);
    editor.find("Inspector > volcano.theme");
    assert_eq!(desk.files_in("Volcano-2/data"), own);
    editor.pick("Inspector > weather.prefab", "Snow");
    desk.wait_for("Volcano-2/data/themes/volcano.theme", "weather/snow.rgs");
    assert_eq!(desk.read(THEME), packed);
}
