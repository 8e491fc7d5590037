//! What passes between two windows: the clipboard, and the files of one home folder.

use crate::home::Home;
use crate::screen::{Cells, main_button, press, still_picture};
use bloom_tests::Program;
use std::fs;

const PHONE: &str = "--size 390x600";

#[test]
fn a_link_goes_from_one_window_to_another_by_the_clipboard_and_the_keyboard() {
    let home = Home::still();
    let sender = home.start(&format!(
        "{PHONE} --board small --azure human --moves c3,c2"
    ));
    let sent = home.record_with_moves(2);
    still_picture(&sender);
    sender.xdotool("key c");
    still_picture(&sender);

    // With a home folder of its own, the receiver shares nothing but the clipboard.
    let mut command = home.command(&format!("{PHONE} --azure human"));
    command.env("BLOOM_HOME", home.path("other home"));
    let receiver = Program::start(&home.display, &mut command, "Bloom");
    home.record_with_moves(0);
    still_picture(&receiver);
    receiver.xdotool("key v");
    assert_eq!(home.record_with_moves(2), sent);
    receiver.xdotool("key Right Right Return");
    assert_eq!(home.record_with_moves(3).move_words()[2], "d3");
    assert_eq!(sender.errors() + &receiver.errors(), "");
}

#[test]
fn a_window_catches_up_with_another_and_no_temporary_file_outlives_a_start() {
    let home = Home::still();
    let leftovers = ["home/.bloom-writing-abc123", ".bloom-writing-abc123"].map(|it| home.path(it));
    fs::create_dir(home.path("home")).unwrap();
    for path in &leftovers {
        fs::write(path, "half").unwrap();
    }
    let first = home.start(&format!("{PHONE} --board small --azure human"));
    let cells = Cells::of_hexagon(2, &still_picture(&first));
    assert!(leftovers.iter().all(|path| !path.exists()));
    first.click(cells.centre("c2"));
    home.matches(|all| all.len() == 1);

    let mut command = home.command_without_record(PHONE);
    let second = Program::start(&home.display, &mut command, "Bloom");
    second.xdotool("windowmove WINDOW 900 0");
    main_button(&second);
    press(&second, "Return");
    second.settle();
    second.click(cells.centre("c3"));
    // Only the first window writes the record.
    home.record_with_moves(2);
    first.settle();
    first.click(cells.centre("c4"));
    assert_eq!(home.matches(|all| all[0].moves().len() == 3).len(), 1);
}
