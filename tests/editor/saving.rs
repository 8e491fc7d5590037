//! In the game's own data, edits reach the right file: through renames, text edits and restarts.

use crate::desk::Desk;
use bloom_tests::eventually;

const POLAR: &str = "data/themes/polar.theme";
const COPY: &str = "data/themes/polar_Copy.theme";
const SNOW: &str = "data/themes/snow.theme";
const SMALL: &str = "data/boards/small.board";

#[test]
fn edits_survive_a_rename_a_text_edit_and_a_restart() {
    let desk = Desk::new();
    for file in bloom_content::files::built_in() {
        desk.write(&format!("data/{}", file.path), file.bytes);
    }
    let editor = desk.open();
    editor.create("data/themes", "Theme", "winter");
    editor.wait_for_text("Notice", "winter.theme exists already");
    editor.fill("Resource Creator", "polar");
    editor.click("Resource Creator > OK");
    desk.wait_for(POLAR, "name: \"Polar\"");
    editor.find("Bloom > polar.theme");

    editor.file_menu(POLAR, "Duplicate");
    desk.wait_for(&format!("{COPY}.meta"), "resource_id");
    editor.rename(COPY, "snow");
    editor.find("Bloom > snow.theme");
    desk.write(
        SNOW,
        desk.read(SNOW).replace("\"Polar\",", "\"Snow\", // Mine."),
    );
    editor.set_property("backdrop.top", "#123");
    desk.wait_for(SNOW, "top: \"#112233\"");
    assert!(desk.read(SNOW).contains("\"Snow\", // Mine.") && !desk.path(COPY).exists());

    editor.select(SMALL);
    editor.click("Measure its balance");
    editor.wait_for_text("Verdict", "Ruthless");
    let original = desk.read(SMALL);
    desk.write(SMALL, original.replace("game:", "gmae:"));
    editor.set_property("margin", "9");
    editor.wait_for_text("Notice", "9 is too much, so it is now 6.");
    editor.wait_for_text("Status", "Your edits wait");
    desk.write(SMALL, original);
    editor.click("Tab > Board");
    desk.wait_for(SMALL, "margin: 6");
    editor.wait_for_text("Staleness", "Stale");
    assert_eq!(
        editor.wait_until("the count of unsaved scenes", |state| Some(
            state.unsaved_scenes
        )),
        0
    );
    editor.quit();

    let editor = desk.open();
    editor.find("Bloom > small.board");
    editor.file_menu(SMALL, "Delete");
    editor.click("Yes");
    editor.find("Bloom > classic.board");
    eventually("the board's .meta file to be deleted", || {
        (!desk.path(&format!("{SMALL}.meta")).exists()).then_some(())
    });
    editor.undo("deleting small.board");
    desk.wait_for(SMALL, "margin: 6");
    editor.click("Tab > Theme");
    editor.find("Bloom > snow.theme");
}
