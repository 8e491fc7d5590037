//! Edits reach the right file, through renames, text edits, broken files and restarts.

use crate::driver::Project;
use bloom_tests::eventually;

const POLAR: &str = "data/themes/polar.theme";
const COPY: &str = "data/themes/polar_Copy.theme";
const SNOW: &str = "data/themes/snow.theme";
const SMALL: &str = "data/boards/small.board";

#[test]
fn edits_survive_a_rename_a_text_edit_and_a_restart() {
    let project = Project::new();
    let editor = project.open();
    editor.create("data/themes", "Theme", "winter");
    editor.wait_for_text("Notice", "winter.theme exists already");
    editor.fill("Resource Creator", "polar");
    editor.click("Resource Creator > OK");
    project.wait_for(POLAR, "name: \"Polar\"");
    editor.find("Bloom > polar.theme");

    editor.file_menu(POLAR, "Duplicate");
    project.wait_for(&format!("{COPY}.meta"), "resource_id");
    editor.file_menu(COPY, "Rename");
    editor.find("Rename a Resource");
    editor.program.xdotool("type snow");
    editor.click("Rename");
    editor.find("Bloom > snow.theme");
    project.write(
        SNOW,
        project
            .read(SNOW)
            .replace("\"Polar\",", "\"Snow\", // Mine."),
    );
    editor.set_property("backdrop.top", "#123");
    project.wait_for(SNOW, "top: \"#112233\"");
    assert!(project.read(SNOW).contains("\"Snow\", // Mine.") && !project.path(COPY).exists());

    editor.select(SMALL);
    editor.click("Measure its balance");
    editor.wait_for_text("Verdict", "Ruthless");
    let original = project.read(SMALL);
    project.write(SMALL, original.replace("game:", "gmae:"));
    editor.set_property("margin", "9");
    editor.wait_for_text("Notice", "9 is too much, so it is now 6.");
    editor.wait_for_text("Status", "Your edits wait");
    project.write(SMALL, original);
    editor.click("Tab > Board");
    project.wait_for(SMALL, "margin: 6");
    editor.wait_for_text("Staleness", "Stale");
    assert_eq!(
        editor.wait_until("the count of unsaved scenes", |state| Some(
            state.unsaved_scenes
        )),
        0
    );
    editor.quit();

    let editor = project.open();
    editor.find("Bloom > small.board");
    editor.file_menu(SMALL, "Delete");
    editor.click("Yes");
    editor.wait_for_text("Notice", "small.board is gone");
    editor.wait_until("painting to stop", |state| {
        (!state.is_painting).then_some(())
    });
    eventually("the board's .meta file to be deleted", || {
        (!project.path(&format!("{SMALL}.meta")).exists()).then_some(())
    });
    editor.click("Tab > Theme");
    editor.find("Bloom > snow.theme");
}
