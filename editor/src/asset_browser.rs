//! Connects FyroxEd's Asset Browser to the project: listing, selecting, creating and deleting files.

use crate::project::{DataFolder, Project, file_name, in_data, in_project};
use crate::workarounds::file_actions::{self, FileActions};
use crate::workarounds::{
    built_in_items::BuiltInItems, create_dialog::CreateDialog, late_selection::LateSelection,
};
use crate::{editing::CurrentDesigns, files, navigation, notice::Notice, panel::Tab};
use bloom_content::files::{DataFile, PICTURE_EXTENSIONS, has_extension};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::gui::{UiNode, message::UiMessage};
use fyrox::{asset::untyped::UntypedResource, graph::SceneGraph};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use fyroxed_base::{Editor, asset::preview::cache::IconRequest, scene::Selection};
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, rc::Rc};

pub struct AssetBrowser {
    project: Project,
    built_in_items: BuiltInItems,
    late_selection: LateSelection,
    create_dialog: CreateDialog,
    file_actions: FileActions,
    /// The item of the selected design, which the browser itself would not highlight.
    highlighted: Handle<UiNode>,
    /// The data folder as the engine has last been told of it.
    known: Rc<DataFolder>,
}

impl AssetBrowser {
    pub fn new(editor: &Editor, project: &Project, folder: Rc<DataFolder>) -> Self {
        Self {
            project: project.clone(),
            built_in_items: BuiltInItems::new(editor, project),
            late_selection: LateSelection::default(),
            create_dialog: CreateDialog::default(),
            file_actions: FileActions::default(),
            highlighted: Handle::NONE,
            known: folder,
        }
    }

    /// Returns the path of a design that has been clicked. Plugins receive a message before the
    /// browser does, so this can replace it with another.
    pub fn handle_message(
        &mut self,
        message: &mut UiMessage,
        editor: &mut Editor,
        notice: &mut Notice,
    ) -> Option<PathBuf> {
        let ui = editor.engine.user_interfaces.first();
        self.built_in_items
            .handle_message(message, editor, &self.project);
        self.late_selection.handle_message(message, ui);
        self.create_dialog
            .handle_message(message, editor, &self.built_in_items.folder, notice);
        if self.create_dialog.is_creating() {
            self.file_actions.begin();
        }
        self.file_actions.handle_message(message, ui, notice);
        let (&AssetItemMessage::Select(is_selected), widget) =
            (message.data()?, message.destination())
        else {
            return None;
        };
        if !is_selected && widget == self.highlighted {
            self.highlighted = Handle::NONE;
        }
        let item = ui
            .try_get_of_type::<AssetItem>(widget)
            .ok()
            .filter(|_| is_selected);
        let path = item?.path.clone();
        // Inspecting a `.ui` file would deadlock with the thread that opens it on a double click.
        let is_tree = path.extension().is_some_and(|it| it == "ui");
        // A picture's import options would take the place of the fields that it is to be dragged to.
        let is_picture =
            has_extension(&in_data(&path), &PICTURE_EXTENSIONS) && !ui.keyboard_modifiers().control;
        (is_tree || is_picture || Tab::of(&path).is_some()).then_some(())?;
        *message = UiMessage::with_data(AssetItemMessage::Select(false));
        if is_picture {
            ui.send(widget, AssetItemMessage::Select(false));
            notice.tell(match &files::users_of(&path, &self.known.files)[..] {
                [] => format!("To use {}, drag it to a picture's field.", file_name(&path)),
                users => format!("{} is used by {}.", file_name(&path), users.join(", ")),
            });
            return None;
        }
        if is_tree {
            navigation::select(Selection::new_empty(), editor);
        }
        (!is_tree).then_some(path)
    }

    /// Has the engine read the files that have changed.
    fn reload_changed(&mut self, editor: &Editor, folder: &Rc<DataFolder>) {
        fn by_path(folder: &DataFolder) -> BTreeMap<&str, &DataFile> {
            folder
                .files
                .iter()
                .map(|file| (&*file.path, file))
                .collect()
        }
        let known = std::mem::replace(&mut self.known, folder.clone());
        let (old, new, resources) = (
            by_path(&known),
            by_path(folder),
            &editor.engine.resource_manager,
        );
        if !old.keys().eq(new.keys()) {
            file_actions::rescan(resources);
        }
        let all = old
            .keys()
            .chain(new.keys().filter(|&path| !old.contains_key(path)));
        let changed = all.filter(|&path| old.get(path) != new.get(path));
        for path in changed
            .map(|path| in_project(path))
            .filter(|it| self.project.has(it))
        {
            resources.state().try_reload_resource_from_path(&path);
        }
    }

    /// Keeps the files, the thumbnails and the highlight up to date. `selected` is the design that
    /// the Inspector shows. Returns whether any file has gone.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        selected: Option<&Path>,
        designs: &CurrentDesigns,
        notice: &mut Notice,
    ) -> bool {
        let folder = &designs.folder;
        self.file_actions
            .update(&editor.engine, &designs.history, notice);
        let has_lost_files = folder.files.len() < self.known.files.len();
        if !Rc::ptr_eq(&self.known, folder) {
            self.reload_changed(editor, folder);
        }
        self.create_dialog.update(&editor.message_sender);
        self.built_in_items.update(editor, &self.project);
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
        has_lost_files
    }
}

/// Draws the thumbnail of a file that has been read again.
pub fn redraw_thumbnail(editor: &Editor, file: UntypedResource) {
    let request = IconRequest::new(Handle::<UiNode>::NONE, file, true);
    Log::verify(editor.asset_browser.preview_sender.send(request));
}
