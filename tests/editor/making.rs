//! From a brush stroke to a pack, and to the game.

use crate::editor::Project;
use bloom_content::{NamedBoard, Pack};
use bloom_tests::{Window, eventually, pack::edited};
use std::fs;

const THEME: &str = "data/themes/night.theme";
const BOARD: &str = "data/boards/classic.board";
const PUZZLE: &str = "data/puzzles/ice.puzzle";

fn greens(window: &Window) -> usize {
    let picture = window.screenshot();
    picture
        .find(|[red, green, blue]| green > 130 && green / 2 > red.max(blue))
        .len()
}

#[test]
fn a_designer_paints_undoes_makes_a_puzzle_exports_a_pack_and_plays() {
    let project = Project::new();
    // With this budget, a preview that searched as Calm does would never come.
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
    editor.control("z");
    eventually("one undo to take back the stroke", || {
        (project.read(BOARD) == old_board).then_some(())
    });
    editor.control("y");
    eventually("the stroke again", || (cells() == 63).then_some(()));

    editor.select(THEME);
    editor.set("backdrop.top", "00ff00");
    eventually("the new colour in the viewport", || {
        (greens(&editor.program) > 20_000).then_some(())
    });

    editor.create("data/puzzles", "Puzzle", "ice");
    let solved = editor.read("Solution", "Level ");
    let (answer, _) = solved
        .trim_start_matches("Solved only by ")
        .split_once(':')
        .unwrap();
    let sound = project.read(PUZZLE);
    editor.click(&format!("Viewport > {answer}"));
    editor.until("another solution", |state| {
        state
            .all("Solution")
            .all(|it| it.text != solved && it.text != "Solving...")
            .then_some(())
    });
    editor.control("z");
    editor.read("Solution", &solved);
    assert_eq!(project.read(PUZZLE), sound);

    editor.click("Tab > Pack");
    editor.fill("Bloom > Name", "Winter");
    editor.click("Export the pack");
    editor.read("Task", "Wrote dist/winter.zip");
    let pack = Pack::read(&fs::read(project.path("dist/winter.zip")).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(pack.files.iter().map(|file| &file.path)),
        ["puzzles/ice.puzzle"]
    );

    editor.click("Tab > Puzzle");
    editor.point("Try it");
    editor.program.xdotool("click 1");
    let game = eventually("the game's window", || {
        project.display.search("--name ^Bloom$")
    });
    eventually("the new colour in the game", || {
        (greens(&game) > 20_000).then_some(())
    });
    project.write(THEME, old_theme);
    eventually("the game to take up a saved change", || {
        (greens(&game) < 2000).then_some(())
    });
    assert!(!editor.program.has_ended(), "{}", editor.program.errors());
}
