//! Keeps one `.meta` file beside each asset. FyroxEd's **Delete** leaves the old one behind,
//! and its **Duplicate** writes none.

use fyrox::gui::message::UiMessage;
use fyrox::gui::messagebox::{MessageBoxMessage, MessageBoxResult};
use fyrox::{asset::manager::ResourceManager, core::log::Log};
use std::{fs, path::PathBuf};

#[derive(Default)]
pub struct MetaFiles {
    /// The files that existed when a dialog, perhaps Delete's, was last answered with Yes.
    files_before_dialog: Vec<PathBuf>,
}

impl MetaFiles {
    pub fn handle_message(&mut self, message: &UiMessage, resources: &ResourceManager) {
        if let Some(MessageBoxMessage::Close(MessageBoxResult::Yes)) = message.data() {
            let registry = resources.state().resource_registry.clone();
            let registry = registry.lock();
            let paths = registry.inner().values();
            self.files_before_dialog
                .extend(paths.filter(|path| path.exists()).cloned());
        }
    }

    /// Removes the `.meta` and `.options` files of deleted assets.
    pub fn update(&mut self, resources: &ResourceManager) {
        for path in self
            .files_before_dialog
            .drain(..)
            .filter(|path| !path.exists())
        {
            let registry = resources.state().resource_registry.clone();
            registry.lock().modify().unregister_path(&path);
            let leftovers = ["meta", "options"].map(|ending| path.with_added_extension(ending));
            for leftover in leftovers.iter().filter(|file| file.exists()) {
                Log::verify(fs::remove_file(leftover));
            }
        }
    }
}

/// Writes the missing `.meta` files. Scenes find a picture by the id in that file.
pub fn add_missing(resources: &ResourceManager) {
    let registry = resources.state().resource_registry.clone();
    let mut registry = registry.lock();
    for (id, path) in registry.inner().clone() {
        if path.is_file() && !path.with_added_extension("meta").exists() {
            Log::verify(registry.modify().write_metadata(id, path));
        }
    }
}
