//! Describes what is on screen in the file that `BLOOM_OBSERVER` names, for tests to read.

use crate::{layout, studio::Studio};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, button::Button, inspector::Inspector};
use fyrox::gui::{scroll_viewer::ScrollViewer, text::Text, text_box::TextBox, window::Window};
use fyroxed_base::{Editor, asset::item::AssetItem};
use serde_json::{Value, json};
use std::{collections::HashMap, env, path::PathBuf};

pub struct Observer {
    path: PathBuf,
    written: Value,
}

impl Observer {
    pub fn from_environment(editor: &mut Editor) -> Option<Self> {
        let path = env::var_os("BLOOM_OBSERVER")?.into();
        layout::disable_multisampling(editor);
        Some(Self {
            path,
            written: Value::Null,
        })
    }

    /// Call before a frame is drawn. The mouse finds only the widgets that have been drawn.
    pub fn report(&mut self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        let mut widgets = describe_widgets(ui);
        let studio = editor.plugins.try_get::<Studio>();
        for (names, at) in studio.map(|it| it.named_points(editor)).unwrap_or_default() {
            widgets.push(
                json!({ "names": names, "text": "", "at": at.to_array(), "scroll_at": null }),
            );
        }
        let state = json!({
            "widgets": widgets,
            "cursor": [ui.cursor_position().x, ui.cursor_position().y],
            "unsaved_scenes": editor.scenes.unsaved_scene_count(),
        });
        if state != self.written {
            let json = state.to_string();
            Log::verify(bloom_disk::write_atomically(&self.path, json.as_bytes()));
            self.written = state;
        }
    }
}

/// Where to turn the mouse wheel to reach a widget that has been scrolled out of view.
fn scroll_point(ui: &UserInterface, widget: Handle<UiNode>) -> Option<[f32; 2]> {
    let place = ui.node(widget).screen_bounds().center();
    let (_, list) = ui.find_up(widget, &mut |it| {
        it.cast::<ScrollViewer>().is_some() && !it.screen_bounds().contains(place)
    })?;
    // Near the list's edge, where no field takes the wheel.
    let bounds = list.screen_bounds();
    Some([bounds.x() + 10.0, bounds.center().y])
}

/// A window's title, or a button's tooltip.
fn title(ui: &UserInterface, widget: &UiNode) -> Option<String> {
    let tooltip = || Some(widget.cast::<Button>()?.tooltip()?.handle());
    let title = widget
        .query_component::<Window>()
        .map(|window| window.title);
    let holder = title
        .or_else(tooltip)
        .filter(|&it| ui.is_valid_handle(it))?;
    ui.traverse_iter(holder)
        .find_map(|(_, it)| it.cast::<Text>().map(Text::text))
}

/// Describes each visible widget that has a name or a text, with its ancestors' names. The
/// Inspector's rows are named by their fields, the browser's items by their files, and other
/// unnamed widgets by their titles.
fn describe_widgets(ui: &UserInterface) -> Vec<Value> {
    let inspectors = ui.linear_iter().filter_map(|it| it.cast::<Inspector>());
    let rows: HashMap<_, _> = inspectors
        .flat_map(|inspector| &inspector.context.entries)
        .map(|entry| (entry.property_container, entry.property_path.clone()))
        .collect();
    let mut found = Vec::new();
    let mut pending: Vec<(Handle<UiNode>, Vec<String>)> = vec![(ui.root(), Vec::new())];
    while let Some((handle, mut names)) = pending.pop() {
        let widget = ui.node(handle);
        if !widget.visibility() {
            continue;
        }
        let file = widget
            .cast::<AssetItem>()
            .map(|item| item.path.display().to_string());
        let own = Some(widget.name().to_owned()).filter(|name| !name.is_empty());
        let name = file
            .or(rows.get(&handle).cloned())
            .or(own)
            .or_else(|| title(ui, widget));
        let name = name.unwrap_or_default();
        let typed = widget.cast::<TextBox>().map(TextBox::text);
        let text = widget.cast::<Text>().map(Text::text).or(typed.clone());
        let is_listed = !name.is_empty() || text.is_some();
        names.extend(Some(name).filter(|name| !name.is_empty()));
        names.extend(typed.map(|_| "Field".to_owned()));
        if is_listed {
            let bounds = widget.screen_bounds();
            let middle = bounds.center();
            found.push(json!({
                "names": names,
                "text": text.unwrap_or_default(),
                "at": [middle.x, middle.y],
                "scroll_at": scroll_point(ui, handle),
            }));
        }
        let children = widget.children().iter().rev();
        pending.extend(children.map(|&child| (child, names.clone())));
    }
    found
}
