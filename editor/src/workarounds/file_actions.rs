//! Completes the Asset Browser's **Duplicate**, **Delete** and **+**, which can't be undone.
//! **Delete** also leaves the `.meta` file behind, and **Duplicate** writes none.

use super::says;
use crate::{files, history::History, project};
use bloom_content::files::DataFile;
use fyrox::gui::messagebox::{MessageBoxMessage, MessageBoxResult};
use fyrox::gui::{UserInterface, menu::MenuItemMessage, message::UiMessage};
use fyrox::{asset::manager::ResourceManager, core::log::Log};

#[derive(Default)]
pub struct FileActions {
    /// The designer's files just before one of the actions.
    before: Option<Vec<DataFile>>,
}

impl FileActions {
    /// Call before the browser adds or deletes a file.
    pub fn begin(&mut self) {
        self.before.get_or_insert_with(project::own_files);
    }

    pub fn handle_message(&mut self, message: &UiMessage, ui: &UserInterface) {
        let widget = message.destination();
        let is_duplicate =
            message.data() == Some(&MenuItemMessage::Click) && says(ui, widget, "Duplicate");
        let is_yes = message.data() == Some(&MessageBoxMessage::Close(MessageBoxResult::Yes));
        if is_duplicate || is_yes && says(ui, widget, "Confirm Deletion") {
            self.begin();
        }
    }

    /// Puts the side files right after an action, and records that as an undo step.
    pub fn update(&mut self, resources: &ResourceManager, history: &History) {
        let Some(before) = self.before.take() else {
            return;
        };
        let paths = before.iter().map(|file| project::in_project(&file.path));
        for deleted in paths.filter(|path| !path.exists()) {
            for ending in ["meta", "options"] {
                Log::verify(project::write_or_remove(
                    &deleted.with_added_extension(ending),
                    None,
                ));
            }
        }
        rescan(resources);
        files::record_changes_since(&before, history);
    }
}

/// Registers the files as they now are. A new one keeps any id that the engine has given it, in its
/// `.meta` file, since scenes find a picture by that id.
pub fn rescan(resources: &ResourceManager) {
    let registry = resources.state().resource_registry.clone();
    let io = resources.resource_io();
    let known = registry.lock().inner().clone();
    for (id, path) in known {
        if path.is_file() && !io.exists_sync(&path.with_added_extension("meta")) {
            Log::verify(registry.lock().modify().write_metadata(id, path));
        }
    }
    resources.update_or_load_registry();
}
