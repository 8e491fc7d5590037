//! Keeps a `.meta` beside each file and none astray: **Delete** leaves one, and **Duplicate** makes none.

use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    gui::{
        message::UiMessage,
        messagebox::{MessageBoxMessage, MessageBoxResult},
    },
};
use std::{fs, path::PathBuf};

#[derive(Default)]
pub struct SideFiles {
    /// The files that there were when the designer last said yes to anything.
    before: Vec<PathBuf>,
}

impl SideFiles {
    pub fn hear(&mut self, message: &UiMessage, resources: &ResourceManager) {
        if let Some(MessageBoxMessage::Close(MessageBoxResult::Yes)) = message.data() {
            let registry = resources.state().resource_registry.clone();
            let registry = registry.lock();
            let paths = registry.inner().values();
            self.before
                .extend(paths.filter(|path| path.exists()).cloned());
        }
    }

    pub fn update(&mut self, resources: &ResourceManager) {
        for path in self.before.drain(..).filter(|path| !path.exists()) {
            let registry = resources.state().resource_registry.clone();
            registry.lock().modify().unregister_path(&path);
            let side_files = ["meta", "options"].map(|ending| path.with_added_extension(ending));
            for side_file in side_files.iter().filter(|file| file.exists()) {
                Log::verify(fs::remove_file(side_file));
            }
        }
    }
}

/// Without its id on the disk, a picture could not be found by a scene in the game or in a pack.
pub fn add_missing(resources: &ResourceManager) {
    let registry = resources.state().resource_registry.clone();
    let mut registry = registry.lock();
    for (id, path) in registry.inner().clone() {
        if path.is_file() && !path.with_added_extension("meta").exists() {
            Log::verify(registry.modify().write_metadata(id, path));
        }
    }
}
