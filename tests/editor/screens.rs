//! Editing screens and prefabs, and exporting them unsaved.

use crate::desk::{Desk, green_pixels};
use bloom_tests::{assert_contains, eventually};

const BUTTON: &str = "data/ui/prefabs/button.ui";

#[test]
fn a_designer_is_told_what_a_screen_hides_restyles_every_button_and_exports_unsaved_work() {
    let desk = Desk::new();
    let editor = desk.open();
    editor.click("Tab > Screen");
    editor.pick("InHand", "Match");
    editor.click("Previewed > Undo");
    editor.wait_for_text("Inspector > widget.name > Field", "Undo");
    editor.click("World");
    editor.click(&editor.node("Stage [Flex]"));
    editor.wait_for_text("Inspector > widget.name > Field", "Stage");

    editor.click("Inspector > tall.hidden");
    editor.click("Bloom");
    editor.wait_for_text("Hidden", "On a phone, it hides the board");
    editor.press_with_control("z");
    editor.find("Previewed > Stage");

    editor.open_file(BUTTON);
    editor.click("World");
    editor.click("WorldOutliner > Button [Plate] (0:1)");
    editor.set_property("widget.background.Solid@0", "00ff00");
    editor.click("WorldOutliner > Button [Plate] (0:1)");
    editor.press_with_control("s");
    desk.wait_for(BUTTON, "R<u8:0>G<u8:255>B<u8:0>");
    editor.click("SceneViewer > data/ui/match.ui");
    editor.find("Previewed > Undo");
    eventually("the open screen's buttons to turn green", || {
        (green_pixels(&editor.program) > 2000).then_some(())
    });

    editor.click("Previewed > Undo");
    editor.set_property("widget.height", "57");
    editor.click("Bloom");
    editor.click("Tab > Theme");
    editor.make("New theme", "Hot");
    editor.pick("Inspector > weather.prefab", "Embers");
    editor.click("Inspector > weather.prefab > Open");
    editor.find("SceneViewer > data/prefabs/weather/embers.rgs");
    editor.wait_for_text("Notice", "The Inspector shows Far embers");
    editor.set_property("base.name", "Cinders");
    editor.wait_until("two unsaved files", |state| {
        (state.unsaved_scenes == 2).then_some(())
    });
    editor.click("Tab > Pack");
    editor.fill("Bloom > Name", "Hot");
    editor.click("Export the pack");
    editor.wait_for_text("Task", "Wrote dist/hot.zip");
    let packed = |path| desk.packed("dist/hot.zip", path);
    assert_contains(packed("ui/match.ui"), "<f32:57>");
    assert_contains(packed("prefabs/weather/embers.rgs"), "Cinders");
    assert_contains(packed("ui/prefabs/button.ui"), "R<u8:0>G<u8:255>B<u8:0>");
    assert_eq!(editor.program.errors(), "");
}
