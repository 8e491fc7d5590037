//! Makes the Asset Browser safe for designs: selecting, creating and deleting them.

mod creation;
mod side_files;

use super::{
    notice::Notice,
    shelf::{Folder, Shelf},
};
use bloom_content::{DataFile, is_asset};
use creation::Creation;
use fyrox::{
    core::{log::Log, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, message::UiMessage},
};
use fyroxed_base::{
    Editor,
    asset::{
        item::{AssetItem, AssetItemMessage},
        preview::cache::IconRequest,
    },
    scene::{Selection, commands::ChangeSelectionCommand},
};
use side_files::SideFiles;
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

#[derive(Default)]
pub struct Assets {
    creation: Creation,
    side_files: SideFiles,
    /// The item of the selected design, which the browser itself would not mark.
    marked: Handle<UiNode>,
    /// The `.ui` file that was clicked last, which is only marked.
    tree: Option<PathBuf>,
    /// As it was when the thumbnails were drawn.
    pictured: Rc<Folder>,
}

impl Assets {
    /// Plugins hear a message before the browser does, and may give it another to hear.
    pub fn hear(
        &mut self,
        message: &mut UiMessage,
        editor: &Editor,
        shelf: &mut Shelf,
        notice: &mut Notice,
    ) {
        let ui = editor.engine.user_interfaces.first();
        self.creation.hear(message, ui, notice);
        self.side_files
            .hear(message, &editor.engine.resource_manager);
        let (Some(&AssetItemMessage::Select(is_selected)), item) =
            (message.data(), message.destination())
        else {
            return;
        };
        if !is_selected && item == self.marked {
            self.marked = Handle::NONE;
        }
        let item = ui
            .try_get_of_type::<AssetItem>(item)
            .ok()
            .filter(|_| is_selected);
        // The Inspector would deadlock with the thread that opens a widget tree on a double click.
        let is_tree = |path: &&PathBuf| path.extension().is_some_and(|it| it == "ui");
        let Some(path) = item.map(|item| &item.path) else {
            return;
        };
        self.tree = Some(path).filter(is_tree).cloned();
        let nothing = self.tree.as_ref().map(|_| Ok(Selection::new_empty()));
        let Some(selection) = nothing.or_else(|| shelf.selection_of(path)) else {
            return;
        };
        let selection = selection.unwrap_or_else(|trouble| {
            notice.say(format!("Mend it as text. {trouble}"));
            Selection::new_empty()
        });
        *message = UiMessage::with_data(AssetItemMessage::Select(false));
        if editor.scenes.current_scene_entry_ref().selection != selection {
            editor
                .message_sender
                .do_command(ChangeSelectionCommand::new(selection));
        }
    }

    /// The editor doesn't notice a file that is saved by putting a new one in its place.
    fn redraw_thumbnails(&mut self, editor: &Editor, folder: &Rc<Folder>) {
        let old = std::mem::replace(&mut self.pictured, folder.clone());
        let is_edited = |new: &&DataFile| {
            old.files
                .iter()
                .any(|old| old.path == new.path && old.bytes != new.bytes)
        };
        let files = folder.files.iter().filter(|file| !is_asset(&file.path));
        let resources = &editor.engine.resource_manager;
        for path in files.filter(is_edited).map(|file| Path::new(&file.origin)) {
            if resources.state().try_reload_resource_from_path(path) {
                let request = IconRequest::new(
                    Handle::<UiNode>::NONE,
                    resources.request_untyped(path),
                    true,
                );
                Log::verify(editor.asset_browser.preview_sender.send(request));
            }
        }
    }

    /// `selected` is the design that the Inspector shows.
    pub fn update(&mut self, editor: &Editor, selected: Option<&Path>, folder: &Rc<Folder>) {
        if !Rc::ptr_eq(&self.pictured, folder) {
            self.redraw_thumbnails(editor, folder);
            side_files::add_missing(&editor.engine.resource_manager);
        }
        self.creation.update(&editor.message_sender);
        self.side_files.update(&editor.engine.resource_manager);
        let ui = editor.engine.user_interfaces.first();
        let selected = selected.or(self.tree.as_deref());
        let is_it = |(_, widget): &(_, &UiNode)| {
            widget
                .cast::<AssetItem>()
                .is_some_and(|item| Some(&*item.path) == selected)
        };
        if let Some((item, _)) = selected.and_then(|_| ui.pair_iter().find(is_it))
            && item != self.marked
        {
            ui.send(
                std::mem::replace(&mut self.marked, item),
                AssetItemMessage::Select(false),
            );
            ui.send(item, AssetItemMessage::Select(true));
        }
    }
}
