//! Puts a designer's words in the Inspector: the theme's own names for the sides, and a plain
//! heading and labels in place of Rust's type paths, `Some` and `0`.

use super::{first_text, says};
use crate::{panel::Tab, project::file_name, side_names::SideNames};
use fyrox::gui::dropdown_list::DropdownList;
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerMessage};
use fyrox::gui::{
    UiNode, UserInterface,
    inspector::Inspector,
    text::{Text, TextMessage},
};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};
use std::path::Path;

const TYPE_PREFIX: &str = "Type Name: ";
/// How many updates a new selection takes to be built and laid out.
const LAYOUT_UPDATES: u32 = 2;

#[derive(Default)]
pub struct InspectorWords {
    heading: Handle<UiNode>,
    /// The name of the inspected type, in words.
    kind: String,
    /// The path of a field to scroll to, and the updates until then.
    to_reveal: Option<(String, u32)>,
}

/// `fyrox::scene::ParticleSystem` gives "Particle System".
fn in_words(type_path: &str) -> String {
    let name = type_path
        .split('<')
        .next()
        .and_then(|it| it.rsplit("::").next());
    let spaced = |it: char| [it.is_uppercase().then_some(' '), Some(it)];
    let words = String::from_iter(name.unwrap_or_default().chars().flat_map(spaced).flatten());
    words.trim_start().to_owned()
}

fn set_text(ui: &UserInterface, root: Handle<UiNode>, text: &str) {
    if let Some((handle, _)) = first_text(ui, root).filter(|(_, shown)| shown != text) {
        ui.send(handle, TextMessage::Text(text.to_owned()));
    }
}

/// The row of the field at a path, among those of an Inspector and the ones inside it.
fn row_of(ui: &UserInterface, inspector: Handle<UiNode>, path: &str) -> Option<Handle<UiNode>> {
    let inspectors = ui
        .traverse_iter(inspector)
        .filter_map(|(_, it)| it.cast::<Inspector>());
    let mut entries = inspectors.flat_map(|it| &it.context.entries);
    Some(
        entries
            .find(|it| it.property_path == path)?
            .property_container,
    )
}

/// Renames the `0` of a variant's only field and the `Some` of an optional one, in the engine's types.
fn rename_rust_words(ui: &UserInterface, inspector: Handle<UiNode>) {
    for (_, widget) in ui.traverse_iter(inspector) {
        let rows = widget
            .cast::<Inspector>()
            .into_iter()
            .flat_map(|it| &it.context.entries);
        for row in rows
            .filter(|row| row.property_path.ends_with("@0") || row.property_path.ends_with(".0"))
        {
            set_text(ui, row.property_container, "Value");
        }
        if let Some(list) = widget.cast::<DropdownList>()
            && let [none, some] = list.items[..]
            && says(ui, none, "None")
        {
            for item in [some, *list.current]
                .into_iter()
                .filter(|&it| it.is_some() && says(ui, it, "Some"))
            {
                set_text(ui, item, "Custom");
            }
        }
    }
}

impl InspectorWords {
    /// Notes the heading's text, which is the only sign of what the Inspector shows.
    fn read_heading(&mut self, ui: &UserInterface, window: Handle<UiNode>) -> Option<()> {
        let type_path = |it: &UiNode| {
            Some(
                it.cast::<Text>()?
                    .text()
                    .strip_prefix(TYPE_PREFIX)?
                    .to_owned(),
            )
        };
        let root = Some(self.heading)
            .filter(|it| it.is_some())
            .unwrap_or(window);
        (self.heading, self.kind) = ui
            .traverse_iter(root)
            .find_map(|(handle, it)| Some((handle, in_words(&type_path(it)?))))?;
        Some(())
    }

    /// Scrolls to a field of the design that is about to be shown.
    pub fn reveal(&mut self, field: String) {
        self.to_reveal = Some((field, LAYOUT_UPDATES));
    }

    /// `design` is the selected design's path, and `names` are those of the theme in hand.
    pub fn update(
        &mut self,
        editor: &Editor,
        design: Option<&Path>,
        names: &SideNames,
    ) -> Option<()> {
        let ui = editor.engine.user_interfaces.first();
        let inspector = editor.plugins.try_get::<InspectorPlugin>()?.inspector;
        let (window, _) = ui.find_up(inspector, &mut |it| it.name() == "Inspector")?;
        self.read_heading(ui, window);
        rename_rust_words(ui, inspector.to_base());
        let rows = &ui[inspector].context.entries;
        let heading = design.map(file_name).unwrap_or_else(|| self.kind.clone());
        set_text(
            ui,
            self.heading,
            if rows.is_empty() { "" } else { &heading },
        );
        if design.and_then(Tab::of) == Some(Tab::Theme) {
            for (side, name) in ["amber", "azure"].into_iter().zip(&names.0) {
                set_text(
                    ui,
                    rows.iter()
                        .find(|it| it.property_path == side)?
                        .property_container,
                    name,
                );
            }
        }
        let (_, updates) = self.to_reveal.as_mut()?;
        *updates = updates.saturating_sub(1);
        let (field, _) = self.to_reveal.take_if(|(_, updates)| *updates == 0)?;
        let (list, _) = ui.find_up(inspector, &mut |it| it.cast::<ScrollViewer>().is_some())?;
        let row = row_of(ui, inspector.to_base(), &field)?;
        ui.send(list, ScrollViewerMessage::BringIntoView(row));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_is_named_without_its_path() {
        assert_eq!(
            in_words("fyrox_impl::scene::ParticleSystem"),
            "Particle System"
        );
        assert_eq!(in_words("ui::NumericUpDown<core::f32>"), "Numeric Up Down");
    }
}
