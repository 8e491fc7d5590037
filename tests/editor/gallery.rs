//! The gallery of a picker, in a large project.

use crate::desk::Desk;
use bloom_tests::built_in_text;

#[test]
fn among_many_boards_the_gallery_shows_the_first_and_finds_any_other_by_its_name() {
    let desk = Desk::new();
    for number in 10..70 {
        let board =
            built_in_text("boards/small.board").replace("Small", &format!("Field {number}"));
        desk.write(&format!("data/boards/field-{number}.board"), board);
    }
    let editor = desk.open();
    editor.click("Tab > Board");
    editor.click("InHand > Pick");
    editor.find("Gallery > These are 48 of 60. Type part of a name to find another.");
    editor.wait_until("no last board", |state| {
        state
            .matching("Gallery > Field 69")
            .next()
            .is_none()
            .then_some(())
    });
    editor.fill("Gallery > Find", "69");
    editor.wait_until("one board", |state| {
        (state.matching("Gallery > Yours").count() == 1
            && state.matching("Gallery > Field 16").count() == 0)
            .then_some(())
    });
    editor.click("Gallery > Field 69");
    editor.find("InHand > Field 69");
}
