//! Clears up after **Delete**, which leaves a file's side files and its entry in the registry.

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
pub struct Deletion {
    /// The files that there were when the designer last said yes to anything.
    before: Vec<PathBuf>,
}

impl Deletion {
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
