//! Copies of built-in designs, Undo across pages, renaming, puzzles, sets and playing.

use crate::desk::{Desk, green_pixels};
use bloom_content::{board::NamedBoard, puzzle::PuzzleSetFile, schema::read};
use bloom_tests::{eventually, media::built_in, pack::edited};

const THEME: &str = "data/themes/night.theme";
const BOARD: &str = "data/boards/classic.board";
const PUZZLE: &str = "data/puzzles/ice.puzzle";
const SET: &str = "data/puzzles/floes.puzzles";

#[test]
fn undo_takes_back_the_latest_edit_of_any_kind_and_shows_it() {
    let desk = Desk::new();
    // The preview must limit the tier's search, or with this budget it would never appear.
    let slow = edited("tiers/calm.tier", "depth: 1,", "depth: 40,").bytes;
    desk.write(
        "data/tiers/calm.tier",
        String::from_utf8_lossy(&slow).replace("10000,", "1000000000,"),
    );
    desk.write("data/pictures/sky.png", built_in("pictures/snow.png"));
    let editor = desk.open();

    editor.select(BOARD);
    editor.drag("Viewport > 9,4", "Viewport > 10,4");
    let cells = || {
        Some(
            NamedBoard::read(BOARD, desk.read(BOARD).as_bytes())
                .ok()?
                .board
                .cell_count(),
        )
    };
    eventually("a copy with two more cells", || {
        cells().filter(|&it| it == 63)
    });

    editor.click("Tab > Theme");
    editor.pick("Inspector > backdrop.picture", "Sky");
    desk.wait_for(THEME, "pictures/sky.png");
    editor.rename("data/pictures/sky.png", "dusk");
    desk.wait_for(THEME, "pictures/dusk.png");
    editor.undo("renaming pictures/sky.png");
    desk.wait_for(THEME, "pictures/sky.png");

    editor.click("Tab > Opponent");
    editor.undo("the change of Backdrop > Picture in night.theme");
    editor.find("Inspector > backdrop.picture > None");
    editor.undo("a stroke on classic.board");
    editor.find("Inspector > classic.board");
    editor.press_with_control("z");
    editor.wait_for_text("Notice", "There is nothing to undo");
    assert_eq!(
        desk.files_in("data"),
        [
            "pictures/sky.png",
            "pictures/sky.png.meta",
            "tiers/calm.tier"
        ]
    );
    editor.press_with_control("y");
    eventually("the stroke again", || cells().filter(|&it| it == 63));

    editor.click("Tab > Puzzle");
    editor.make("New puzzle", "Ice");
    let solved = editor.wait_for_text("Solution", "Level ");
    let (answer, _) = solved
        .trim_start_matches("Solved only by ")
        .split_once(':')
        .unwrap();
    desk.wait_for(PUZZLE, "answer");
    let original = desk.read(PUZZLE);
    editor.click(&format!("Viewport > {answer}"));
    editor.wait_until("another solution", |state| {
        state
            .matching("Solution")
            .all(|it| it.text != solved && it.text != "Solving...")
            .then_some(())
    });
    editor.press_with_control("z");
    editor.wait_for_text("Solution", &solved);
    assert_eq!(desk.read(PUZZLE), original);

    editor.click("Tab > Set");
    editor.make("New set", "Floes");
    editor.wait_for_text("Task", "Added 5");
    let puzzles = || {
        read::<PuzzleSetFile>(SET, desk.read(SET).as_bytes())
            .unwrap()
            .puzzles
    };
    let mut wanted = puzzles();
    wanted.rotate_left(1);
    editor.click("To the end");
    eventually("the first puzzle to come last", || {
        (puzzles() == wanted).then_some(())
    });

    editor.click("Tab > Theme");
    editor.set_property("backdrop.fronds", "9");
    editor.undo("the change of Backdrop > Fronds");
    editor.find("Inspector > backdrop.fronds > 4");
    editor.set_property("backdrop.top", "00ff00");
    desk.wait_for(THEME, "#00ff00");
    let game = editor.start_game("Bloom > Play");
    eventually("the new colour in the game", || {
        (green_pixels(&game) > 20_000).then_some(())
    });
    desk.write(THEME, built_in("themes/night.theme"));
    eventually("the game to take up a saved change", || {
        (green_pixels(&game) < 2000).then_some(())
    });
}
