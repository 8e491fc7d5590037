//! Connects FyroxEd's Asset Browser to the designs: selecting, creating and deleting them.

use crate::workarounds::create_dialog::CreateDialog;
use crate::workarounds::meta_files::{self, MetaFiles};
use crate::{editing::DesignManager, notice::Notice, project::DataFolder};
use bloom_content::files::{DataFile, is_asset};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, message::UiMessage};
use fyroxed_base::Editor;
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use fyroxed_base::asset::preview::cache::IconRequest;
use fyroxed_base::scene::{Selection, commands::ChangeSelectionCommand};
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Default)]
pub struct AssetBrowser {
    create_dialog: CreateDialog,
    meta_files: MetaFiles,
    /// The item of the selected design, which the browser itself would not highlight.
    highlighted: Handle<UiNode>,
    /// The data folder as it was when the thumbnails were drawn.
    thumbnails_of: Rc<DataFolder>,
}

impl AssetBrowser {
    /// Plugins receive a message before the browser does, so this can replace it with another.
    pub fn handle_message(
        &mut self,
        message: &mut UiMessage,
        editor: &Editor,
        designs: &mut DesignManager,
        notice: &mut Notice,
    ) {
        let ui = editor.engine.user_interfaces.first();
        self.create_dialog.handle_message(message, ui, notice);
        self.meta_files
            .handle_message(message, &editor.engine.resource_manager);
        let (Some(&AssetItemMessage::Select(is_selected)), item) =
            (message.data(), message.destination())
        else {
            return;
        };
        if !is_selected && item == self.highlighted {
            self.highlighted = Handle::NONE;
        }
        let item = ui
            .try_get_of_type::<AssetItem>(item)
            .ok()
            .filter(|_| is_selected);
        let is_ui_file = |path: &&PathBuf| path.extension().is_some_and(|it| it == "ui");
        let Some(path) = item.map(|item| &item.path) else {
            return;
        };
        // Inspecting a `.ui` file would deadlock with the thread that opens it on a double click.
        let empty = is_ui_file(&path).then(|| Ok(Selection::new_empty()));
        let Some(selection) = empty.or_else(|| designs.selection_of(path)) else {
            return;
        };
        let selection = selection.unwrap_or_else(|problem| {
            notice.show(format!("Mend it as text. {problem}"));
            Selection::new_empty()
        });
        *message = UiMessage::with_data(AssetItemMessage::Select(false));
        if editor.scenes.current_scene_entry_ref().selection != selection {
            editor
                .message_sender
                .do_command(ChangeSelectionCommand::new(selection));
        }
    }

    /// Redraws edited designs' thumbnails. FyroxEd doesn't notice a file that is saved atomically.
    fn redraw_thumbnails(&mut self, editor: &Editor, folder: &Rc<DataFolder>) {
        let old = std::mem::replace(&mut self.thumbnails_of, folder.clone());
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

    /// Keeps the thumbnails, `.meta` files and highlight up to date.
    /// `selected` is the design that the Inspector shows.
    pub fn update(&mut self, editor: &Editor, selected: Option<&Path>, folder: &Rc<DataFolder>) {
        if !Rc::ptr_eq(&self.thumbnails_of, folder) {
            self.redraw_thumbnails(editor, folder);
            meta_files::add_missing(&editor.engine.resource_manager);
        }
        self.create_dialog.update(&editor.message_sender);
        self.meta_files.update(&editor.engine.resource_manager);
        let ui = editor.engine.user_interfaces.first();
        let is_selected_item = |(_, widget): &(_, &UiNode)| {
            widget
                .cast::<AssetItem>()
                .is_some_and(|item| Some(&*item.path) == selected)
        };
        if let Some((item, _)) = selected.and_then(|_| ui.pair_iter().find(is_selected_item))
            && item != self.highlighted
        {
            ui.send(
                std::mem::replace(&mut self.highlighted, item),
                AssetItemMessage::Select(false),
            );
            ui.send(item, AssetItemMessage::Select(true));
        }
    }
}
