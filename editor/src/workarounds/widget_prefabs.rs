//! Makes the open widget trees follow a prefab that has been saved.
//!
//! FyroxEd does so for a scene's prefabs, but gives a widget tree's theirs only as it loads.

use fyrox::{asset::Resource, gui::UserInterface};
use fyroxed_base::{Editor, Message, ui_scene::UiScene};

/// How deep a change is passed on through prefabs within prefabs.
const DEPTH: usize = 4;

/// Call when a widget tree has been read again.
pub fn follow_changes(editor: &mut Editor) {
    let all = editor.engine.resource_manager.state().resources();
    let trees: Vec<Resource<UserInterface>> = all.iter().filter_map(|it| it.try_cast()).collect();
    for tree in trees.iter().cycle().take(DEPTH * trees.len()) {
        if let Some(tree) = tree.state().data() {
            tree.resolve();
        }
    }
    for entry in editor.scenes.iter_mut() {
        if let Some(open) = entry.controller.downcast_mut::<UiScene>() {
            open.ui.resolve();
        }
    }
    editor.message_sender.send(Message::ForceSync);
}
