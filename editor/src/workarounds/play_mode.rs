//! FyroxEd disables the Inspector and the Asset Browser while the game runs, which is when a
//! designer needs them to tune it.

use fyrox::graph::SceneGraph;
use fyrox::gui::{widget::WidgetMessage, window::Window};
use fyroxed_base::{Editor, Mode};

pub fn enable_editing(editor: &Editor) {
    let (Mode::Play { .. }, ui) = (&editor.mode, editor.engine.user_interfaces.first()) else {
        return;
    };
    for name in ["Inspector", "AssetBrowser"] {
        let contents = ui
            .linear_iter()
            .filter(|widget| widget.name() == name)
            .filter_map(|widget| widget.cast::<Window>())
            .map(|window| window.content);
        contents
            .filter(|&content| !ui.node(content).enabled())
            .for_each(|content| ui.send(content, WidgetMessage::Enabled(true)));
    }
}
