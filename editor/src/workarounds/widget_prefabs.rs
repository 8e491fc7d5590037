//! Makes the open widget trees follow a prefab that has been saved.
//!
//! FyroxEd does so for a scene's prefabs, but gives a widget tree's theirs only as it loads.

use fyrox::asset::{Resource, event::ResourceEvent};
use fyrox::gui::UserInterface;
use fyroxed_base::{Editor, Message, ui_scene::UiScene};
use std::sync::mpsc::{Receiver, channel};

/// How deep a change is passed on through prefabs within prefabs.
const DEPTH: usize = 4;

pub struct WidgetPrefabs {
    events: Receiver<ResourceEvent>,
}

impl WidgetPrefabs {
    pub fn new(editor: &Editor) -> Self {
        let (sender, events) = channel();
        editor
            .engine
            .resource_manager
            .state()
            .event_broadcaster
            .add(sender);
        Self { events }
    }

    pub fn update(&self, editor: &mut Editor) {
        let is_tree = |event: &ResourceEvent| matches!(event, ResourceEvent::Reloaded(it) if it.try_cast::<UserInterface>().is_some());
        if self.events.try_iter().filter(is_tree).count() == 0 {
            return;
        }
        let all = editor.engine.resource_manager.state().resources();
        let trees: Vec<Resource<UserInterface>> =
            all.iter().filter_map(|it| it.try_cast()).collect();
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
}
