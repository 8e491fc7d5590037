//! Selecting and rearranging a screen's widgets, and editing a prefab, in one session of the editor.

use crate::driver::{Editor, Project};
use bloom_tests::eventually;

const BUTTON: &str = "data/ui/prefabs/button.ui";

fn green_pixels(editor: &Editor) -> usize {
    let picture = editor.program.screenshot();
    picture
        .find(|[red, green, blue]| green > 200 && red.max(blue) < 40)
        .len()
}

#[test]
fn a_designer_selects_a_widget_is_told_what_is_hidden_and_restyles_every_button() {
    let project = Project::new();
    let editor = project.open();
    editor.open_file("data/ui/match.ui");
    editor.click("Previewed > Undo");
    editor.wait_for_text("Inspector > widget.name > Field", "Undo");
    editor.click("World");
    editor.click("WorldOutliner > Stage [Flex] (45:1)");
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
    project.wait_for(BUTTON, "R<u8:0>G<u8:255>B<u8:0>");
    editor.click("SceneViewer > data/ui/match.ui*");
    editor.find("Previewed > Undo");
    eventually("the open screen's buttons to turn green", || {
        (green_pixels(&editor) > 2000).then_some(())
    });
}
