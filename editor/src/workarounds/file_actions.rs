//! Completes the Asset Browser's **Duplicate**, **Delete** and **+**, which can't be undone.
//! **Delete** also leaves the `.meta` file behind, and **Duplicate** writes none. Moving a folder
//! deletes the files in it that the engine has no loader for.

use super::says;
use crate::{files, history::History, notice::Notice, project};
use bloom_content::files::DataFile;
use fyrox::gui::messagebox::{MessageBoxMessage, MessageBoxResult};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::{UserInterface, menu::MenuItemMessage, message::UiMessage};
use fyrox::{asset::manager::ResourceManager, core::log::Log, engine::Engine};
use fyrox::{graph::SceneGraph, gui::file_browser::FileBrowserMessage};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use std::path::Path;

#[derive(Default)]
pub struct FileActions {
    /// The designer's files just before one of the actions.
    before: Option<Vec<DataFile>>,
    /// Whether **Delete** has been chosen, and its question not yet answered.
    is_confirming: bool,
}

/// The file or the folder that a message drags into another folder.
fn moved_path<'a>(message: &'a UiMessage, ui: &'a UserInterface) -> Option<&'a Path> {
    match (message.data(), message.data()) {
        (Some(AssetItemMessage::MoveTo { src_item_path, .. }), _) => Some(src_item_path),
        (
            _,
            Some(FileBrowserMessage::Drop {
                dropped,
                dropped_path,
                ..
            }),
        ) => Some(
            ui.try_get_of_type::<AssetItem>(*dropped)
                .map_or(dropped_path, |it| &it.path),
        ),
        _ => None,
    }
}

/// Takes back the warning that deleting can't be undone.
fn reword_question(ui: &UserInterface) -> Option<()> {
    let (handle, path) = ui.pair_iter().find_map(|(handle, widget)| {
        let text = widget.cast::<Text>()?.text();
        let path = text.strip_suffix(" asset? This is irreversible operation!")?;
        Some((
            handle,
            path.strip_prefix("Do you really want to delete ")?
                .to_owned(),
        ))
    })?;
    ui.send(handle, TextMessage::Text(format!("Delete {path}?")));
    Some(())
}

impl FileActions {
    /// Call before the browser adds or deletes a file.
    pub fn begin(&mut self) {
        self.before = self.before.take().or_else(|| project::own_files().ok());
    }

    pub fn handle_message(
        &mut self,
        message: &mut UiMessage,
        ui: &UserInterface,
        notice: &mut Notice,
    ) {
        let widget = message.destination();
        if moved_path(message, ui).is_some_and(Path::is_dir) {
            *message = UiMessage::with_data(AssetItemMessage::Select(false));
            return notice.show("A folder stays where it is. Drag its files instead.".into());
        }
        let is_chosen =
            |item| message.data() == Some(&MenuItemMessage::Click) && says(ui, widget, item);
        self.is_confirming |= is_chosen("Delete");
        let is_confirmed = match message.data() {
            Some(MessageBoxMessage::Close(answer)) => {
                std::mem::take(&mut self.is_confirming) && *answer == MessageBoxResult::Yes
            }
            _ => false,
        };
        if is_chosen("Duplicate") || is_confirmed {
            self.begin();
        }
    }

    /// Puts the side files right after an action, and records that as an undo step.
    pub fn update(&mut self, engine: &Engine, history: &History, notice: &mut Notice) {
        if self.is_confirming {
            reword_question(engine.user_interfaces.first());
        }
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
        rescan(&engine.resource_manager);
        if let Some(news) = files::record_changes_since(&before, history) {
            notice.tell(news);
        }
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
