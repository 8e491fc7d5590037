//! A designer's round trip through the real editor, in a real window.
#![cfg(target_os = "linux")]

use bloom_content::{NamedBoard, Theme, read, theme::Colour};
use bloom_session::Vec2;
use bloom_tests::{Display, Pixel, Program, Window, built_in_text, eventually};
use std::{fs, path::Path, thread::sleep, time::Duration};

/// Places in the layout that the editor first opens with, on a screen of this size.
const SCREEN: &str = "1440x900x24";
const BOARDS_FOLDER: Vec2 = Vec2::new(375.0, 695.0);
const THEMES_FOLDER: Vec2 = Vec2::new(375.0, 863.0);
const FIRST_ASSET: Vec2 = Vec2::new(602.0, 743.0);
const NOTHING: Vec2 = Vec2::new(150.0, 800.0);
const PLAY: Vec2 = Vec2::new(870.0, 65.0);
const INSPECTOR_LEFT: f32 = 1100.0;
/// From a colour's swatch to the green part of its picker's hue bar, which the window's edge pushes up.
const GREEN_HUE: Vec2 = Vec2::new(-42.0, -44.0);

const THEME: &str = "themes/night.theme";
const BOARD: &str = "boards/classic.board";

/// The project's data, with one theme and one board, so that each is its folder's first asset.
fn copy_project(folder: &Path) {
    let is_left_out = |path: &str| {
        ["themes/", "boards/", "guides/", "lessons/", "puzzles/"]
            .iter()
            .any(|kind| path.starts_with(kind))
            && !path.starts_with(THEME)
            && !path.starts_with(BOARD)
    };
    for file in bloom_content::built_in()
        .into_iter()
        .filter(|file| !is_left_out(&file.path))
    {
        let path = folder.join("data").join(&file.path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file.bytes).unwrap();
    }
    // Scenery that drifts would never let the picture settle, and shade and glow hide a tile's colour.
    let still = built_in_text(THEME)
        .replace("drift: 1.0", "drift: 0.0")
        .replace("shade: 0.64", "shade: 0.0")
        .replace("intensity: 1.0", "intensity: 0.1");
    fs::write(folder.join("data").join(THEME), still).unwrap();
}

/// The editor draws only while it has work, so once it settles it has dealt with an event.
fn click(editor: &Program, at: Vec2) {
    editor.point(at);
    editor.settle();
    editor.xdotool("click 1");
    editor.point(at + 2.0);
    editor.settle();
}

/// While a button is held the editor draws without end, so only its picture can settle.
fn drag(editor: &Program, from: Vec2, to: Vec2) {
    let settle_picture = || {
        eventually("the picture to settle", || {
            let before = editor.screenshot();
            sleep(Duration::from_millis(1500));
            (editor.screenshot() == before).then_some(())
        })
    };
    editor.point(from);
    editor.settle();
    editor.xdotool("mousedown 1");
    settle_picture();
    editor.point(to);
    settle_picture();
    editor.xdotool("mouseup 1");
    editor.settle();
}

/// The editor reads the modifiers only when it gets round to a key, so they are held meanwhile.
fn control_key(editor: &Program, key: &str) {
    editor.xdotool(&format!("keydown ctrl key {key}"));
    editor.settle();
    editor.xdotool("keyup ctrl");
}

fn is_green([red, green, blue]: Pixel) -> bool {
    green > 130 && green / 2 > red.max(blue)
}

fn middle(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

#[test]
fn a_designer_changes_a_colour_and_paints_cells_undoes_them_and_plays_the_result() {
    let folder = tempfile::TempDir::with_prefix("désigner's ").unwrap();
    copy_project(folder.path());
    let path = |name: &str| folder.path().join("data").join(name);
    let bytes = |name: &str| fs::read(path(name)).unwrap();
    let (old_theme, old_board) = (bytes(THEME), bytes(BOARD));
    let matte = || read::<Theme>(THEME, &bytes(THEME)).unwrap().amber.matte;
    let cell_count = || {
        NamedBoard::read(BOARD, &bytes(BOARD))
            .unwrap()
            .board
            .cell_count()
    };

    let mut display = Display::start(&["-screen", "0", SCREEN]);
    display.manage_windows();
    let mut command = display.command(env!("CARGO_BIN_EXE_editor"));
    command
        .current_dir(folder.path())
        .env("BLOOM_HOME", folder.path().join("home"));
    let mut editor = Program::start(&display, &mut command, "FyroxEd");
    let cores = |window: &Window| {
        window
            .screenshot()
            .find(|[red, green, blue]| red > 245 && green > 200 && blue < 200)
    };
    eventually("the preview's glowing cores", || {
        (cores(&editor).len() > 500).then_some(())
    });

    click(&editor, THEMES_FOLDER);
    click(&editor, FIRST_ASSET);
    let Colour([red, green, blue, _]) = matte();
    let swatch = eventually("the colour in the Inspector", || {
        let mut points = editor
            .screenshot()
            .find(|pixel| pixel == [red, green, blue]);
        points.retain(|point| point.x > INSPECTOR_LEFT);
        (points.len() > 1000).then(|| middle(&points))
    });
    click(&editor, swatch);
    drag(
        &editor,
        swatch + GREEN_HUE,
        swatch + GREEN_HUE + 2.0 * Vec2::Y,
    );
    eventually("the new colour to be saved", || {
        matte()
            .0
            .first_chunk()
            .copied()
            .is_some_and(is_green)
            .then_some(())
    });
    let greens = |window: &Window| {
        window
            .screenshot()
            .find(is_green)
            .into_iter()
            .filter(|point| point.x < INSPECTOR_LEFT)
            .count()
    };
    eventually("the new colour in the viewport", || {
        (greens(&editor) > 3000).then_some(())
    });
    click(&editor, NOTHING);
    control_key(&editor, "z");
    eventually("the theme as it was", || {
        (bytes(THEME) == old_theme).then_some(())
    });
    control_key(&editor, "y");
    eventually("the colour again", || {
        (bytes(THEME) != old_theme).then_some(())
    });

    click(&editor, BOARDS_FOLDER);
    click(&editor, FIRST_ASSET);
    let seeds = editor.screenshot();
    let in_viewport =
        |point: &Vec2| (310.0..1000.0).contains(&point.x) && (130.0..600.0).contains(&point.y);
    let seed = |fits: fn(Pixel) -> bool| {
        middle(
            &seeds
                .find(fits)
                .into_iter()
                .filter(in_viewport)
                .collect::<Vec<_>>(),
        )
    };
    let (e1, e9) = (
        seed(is_green),
        seed(|[red, _, blue]| blue > 170 && blue / 2 > red),
    );
    let beyond_i5 = |cells: f32| e1.midpoint(e9) + Vec2::X * e1.distance(e9) / 8.0 * (4.0 + cells);
    drag(&editor, beyond_i5(1.0), beyond_i5(2.0));
    eventually("two more cells", || (cell_count() == 63).then_some(()));
    control_key(&editor, "z");
    eventually("one undo to take back the stroke", || {
        (bytes(BOARD) == old_board).then_some(())
    });
    control_key(&editor, "y");
    eventually("the stroke again", || (cell_count() == 63).then_some(()));

    editor.click(PLAY);
    let game = eventually("the game's window", || display.search("--name ^Bloom$"));
    eventually("the new colour in the game", || {
        (greens(&game) > 500).then_some(())
    });
    fs::write(path(THEME), &old_theme).unwrap();
    eventually("the game to take up a saved change", || {
        (greens(&game) == 0).then_some(())
    });
    assert!(!editor.has_ended(), "{}", editor.errors());
}
