//! The window's icon and size, a mouse's second button, and a keyboard of another layout.

use crate::home::Home;
use crate::screen::{Cells, still_picture};
use bloom_tests::{Program, eventually};
use std::fs;

fn size(game: &Program) -> (usize, usize) {
    let picture = game.screenshot();
    (picture.width, picture.height)
}

#[test]
fn a_right_click_cancels_the_aim_and_keys_work_in_russian() {
    let home = Home::still();
    let layout = home.display.command("setxkbmap").arg("ru").status();
    assert!(layout.unwrap().success());
    let game = home.start("--size 500x500 --azure human");
    let cells = Cells::find(&still_picture(&game));
    game.point(cells.centre("e5"));
    game.xdotool("mousedown 1 click 3 mouseup 1");
    game.click(cells.centre("e2"));
    let played = home.record(|record| !record.moves().is_empty());
    assert_eq!(played.move_words(), ["e2"]);

    // Key 52 is Z on an English keyboard.
    game.xdotool("key 52");
    home.record_with_moves(0);
    game.xdotool("key ctrl+shift+52");
    home.record_with_moves(1);
}

#[test]
fn the_window_has_its_icon_and_opens_at_its_last_size_if_the_screen_has_room() {
    let home = Home::still();
    let game = home.start("--size 300x300");
    let mut properties = home.display.command("xprop");
    properties.args(["-name", "Bloom", "WM_CLASS", "_NET_WM_ICON"]);
    let properties = String::from_utf8(properties.output().unwrap().stdout).unwrap();
    assert!(properties.contains(r#""bloom", "bloom""#), "{properties}");
    assert!(properties.contains("Icon (192 x 192)"), "{properties}");

    still_picture(&game);
    game.xdotool("windowsize WINDOW 420 330");
    let file = home.path("home/window.size");
    eventually("the size to be saved", || file.exists().then_some(()));
    drop(game);
    assert_eq!(size(&home.start("")), (420, 330));
    assert_eq!(size(&home.start("--size 300x310")), (300, 310));

    fs::write(file, "4000x200").unwrap();
    let game = home.start("");
    eventually("it to fit", || (size(&game) == (1620, 200)).then_some(()));
}
