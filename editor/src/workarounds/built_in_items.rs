//! Lists the built-in files in the Asset Browser, dimmed and after the designer's own. FyroxEd lists
//! only what is on the disk, and at the top the engine's own shaders and meshes, which are hidden.

use crate::project::{DATA_FOLDER, Project, in_project};
use bloom_content::files::has_extension;
use fyrox::core::{log::Log, make_relative_path, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::scroll_panel::ScrollPanel;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{WindowMessage, WindowTitle};
use fyrox::gui::{UiNode, message::UiMessage, searchbar::SearchBarMessage, wrap_panel::WrapPanel};
use fyrox::resource::texture::TextureResource;
use fyroxed_base::asset::item::{AssetItem, AssetItemBuilder};
use fyroxed_base::{Editor, asset::preview::cache::IconRequest};
use std::path::{Path, PathBuf};

const FOLDER_TITLE: &str = "Folder Content - ";

pub struct BuiltInItems {
    /// The widget that holds the browser's items.
    list: Handle<UiNode>,
    items: Vec<Handle<UiNode>>,
    /// What an item shows until its thumbnail is drawn.
    placeholder: Option<TextureResource>,
    /// The folder that the browser shows.
    pub folder: PathBuf,
    /// A search finds the built-in files by itself.
    is_searching: bool,
    is_stale: bool,
}

/// Whether the browser would list a file, if it were on the disk.
fn is_listed(path: &Path, editor: &Editor) -> bool {
    let is_shader = has_extension(&path.to_string_lossy(), &["shader"]);
    !is_shader
        && editor
            .engine
            .resource_manager
            .state()
            .is_supported_resource(path)
}

impl BuiltInItems {
    /// Also makes the built-in files' folders, which the browser and saving a copy both need.
    pub fn new(editor: &Editor, project: &Project) -> Self {
        let listed = project
            .built_in_paths()
            .filter(|path| is_listed(path, editor));
        for folder in listed.filter_map(Path::parent) {
            Log::verify(std::fs::create_dir_all(folder));
        }
        let ui = editor.engine.user_interfaces.first();
        let is_list = &mut |it: &UiNode| {
            it.cast::<WrapPanel>().is_some() && ui.node(it.parent()).cast::<ScrollPanel>().is_some()
        };
        let list = ui.find(editor.asset_browser.window, is_list);
        Self {
            list: list.map(|(handle, _)| handle).unwrap_or_default(),
            items: Vec::new(),
            placeholder: fyroxed_base::load_image_internal(bloom_desktop::ICON),
            folder: DATA_FOLDER.into(),
            is_searching: false,
            is_stale: true,
        }
    }

    pub fn handle_message(&mut self, message: &UiMessage, editor: &Editor, project: &Project) {
        let (ui, widget) = (editor.engine.user_interfaces.first(), message.destination());
        if let Some(WindowMessage::Title(WindowTitle::Text { text, .. })) = message.data()
            && let Some(folder) = text.strip_prefix(FOLDER_TITLE)
        {
            self.folder = make_relative_path(folder).unwrap_or(in_project(""));
            self.is_stale = true;
        } else if let Some(SearchBarMessage::Text(text)) = message.data()
            && ui.is_node_child_of(widget, editor.asset_browser.window)
        {
            (self.is_searching, self.is_stale) = (!text.is_empty(), true);
        } else if message.data() == Some(&WidgetMessage::LinkWith(self.list))
            && !self.items.contains(&widget)
            && let Ok(item) = ui.try_get_of_type::<AssetItem>(widget)
        {
            self.is_stale = true;
            if !project.is_game() && !item.path.starts_with(DATA_FOLDER) {
                ui.send(widget, WidgetMessage::Visibility(false));
            }
        }
    }

    pub fn update(&mut self, editor: &mut Editor, project: &Project) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let is_here = |path: &&Path| path.parent() == Some(&self.folder) && !self.is_searching;
        let is_wanted = |path: &&Path| !path.exists() && is_listed(path, editor);
        let paths = Vec::from_iter(project.built_in_paths().filter(is_here).filter(is_wanted));
        let (ui, resources) = (
            editor.engine.user_interfaces.first_mut(),
            &editor.engine.resource_manager,
        );
        self.items
            .drain(..)
            .for_each(|item| ui.send(item, WidgetMessage::Remove));
        for path in paths {
            let item = AssetItemBuilder::new(WidgetBuilder::new().with_opacity(Some(0.6)))
                .with_path(path)
                .with_icon(self.placeholder.clone())
                .build(
                    resources.clone(),
                    editor.message_sender.clone(),
                    &mut ui.build_ctx(),
                );
            ui.send(item, WidgetMessage::LinkWith(self.list));
            let thumbnail = IconRequest::new(item, resources.request_untyped(path), false);
            Log::verify(editor.asset_browser.preview_sender.send(thumbnail));
            self.items.push(item.to_base());
        }
    }
}
