//! Painting, undo, puzzles, exporting a pack and playing, in one session of the editor.

use crate::driver::Project;
use bloom_content::{board::NamedBoard, pack::Pack};
use bloom_tests::{Window, eventually, pack::edited};
use std::fs;

const THEME: &str = "data/themes/night.theme";
const BOARD: &str = "data/boards/classic.board";
const PUZZLE: &str = "data/puzzles/ice.puzzle";

fn green_pixels(window: &Window) -> usize {
    let picture = window.screenshot();
    picture
        .find(|[red, green, blue]| green > 130 && green / 2 > red.max(blue))
        .len()
}

#[test]
fn a_designer_paints_undoes_makes_a_puzzle_exports_a_pack_and_plays() {
    let project = Project::new();
    // The preview must limit the tier's search, or with this budget it would never appear.
    let slow = edited("tiers/calm.tier", "depth: 1,", "depth: 40,").bytes;
    project.write(
        "data/tiers/calm.tier",
        String::from_utf8_lossy(&slow).replace("10000,", "1000000000,"),
    );
    let (old_theme, old_board) = (project.read(THEME), project.read(BOARD));
    let mut editor = project.open();

    editor.select(BOARD);
    let cells = || {
        NamedBoard::read(BOARD, project.read(BOARD).as_bytes())
            .unwrap()
            .board
            .cell_count()
    };
    editor.drag("Viewport > 9,4", "Viewport > 10,4");
    eventually("two more cells", || (cells() == 63).then_some(()));
    editor.press_with_control("z");
    eventually("one undo to take back the stroke", || {
        (project.read(BOARD) == old_board).then_some(())
    });
    editor.press_with_control("y");
    eventually("the stroke again", || (cells() == 63).then_some(()));

    editor.select(THEME);
    editor.set_property("backdrop.top", "00ff00");
    eventually("the new colour in the viewport", || {
        (green_pixels(&editor.program) > 20_000).then_some(())
    });

    editor.create("data/puzzles", "Puzzle", "ice");
    let solved = editor.wait_for_text("Solution", "Level ");
    let (answer, _) = solved
        .trim_start_matches("Solved only by ")
        .split_once(':')
        .unwrap();
    let original = project.read(PUZZLE);
    editor.click(&format!("Viewport > {answer}"));
    editor.wait_until("another solution", |state| {
        state
            .matching("Solution")
            .all(|it| it.text != solved && it.text != "Solving...")
            .then_some(())
    });
    editor.press_with_control("z");
    editor.wait_for_text("Solution", &solved);
    assert_eq!(project.read(PUZZLE), original);

    editor.click("Tab > Pack");
    editor.fill("Bloom > Name", "Winter");
    editor.click("Export the pack");
    editor.wait_for_text("Task", "Wrote dist/winter.zip");
    let pack = Pack::read(&fs::read(project.path("dist/winter.zip")).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(pack.files.iter().map(|file| &file.path)),
        ["puzzles/ice.puzzle"]
    );

    editor.click("Tab > Puzzle");
    editor.hover("Try it");
    editor.program.xdotool("click 1");
    let game = eventually("the game's window", || {
        project.display.search("--name ^Bloom$")
    });
    eventually("the new colour in the game", || {
        (green_pixels(&game) > 20_000).then_some(())
    });
    project.write(THEME, old_theme);
    eventually("the game to take up a saved change", || {
        (green_pixels(&game) < 2000).then_some(())
    });
    assert!(!editor.program.has_ended(), "{}", editor.program.errors());
}
