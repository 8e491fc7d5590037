//! Corrections to FyroxEd 1.0.1. Each module names the behaviour that it works around, and can go
//! when a release changes that.

pub mod built_in_items;
pub mod built_in_scenes;
pub mod cargo_controls;
pub mod create_dialog;
pub mod create_menu;
pub mod event_loop;
pub mod file_actions;
pub mod gizmos;
pub mod hotkeys;
pub mod inspector_words;
pub mod late_selection;
pub mod popups;
pub mod settings_file;
pub mod typed_values;
pub mod widget_prefabs;

use fyrox::gui::{UiNode, UserInterface, text::Text};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// The first text in or below a widget. FyroxEd keeps most handles private, so its widgets are
/// told apart by their texts.
pub fn first_text(ui: &UserInterface, root: Handle<UiNode>) -> Option<(Handle<UiNode>, String)> {
    let (handle, text) = ui.find(root, &mut |it| it.cast::<Text>().is_some())?;
    Some((handle, text.cast::<Text>()?.text()))
}

/// Whether the first text in or below a widget is `wanted`.
fn says(ui: &UserInterface, root: Handle<UiNode>, wanted: &str) -> bool {
    first_text(ui, root).is_some_and(|(_, text)| text == wanted)
}
