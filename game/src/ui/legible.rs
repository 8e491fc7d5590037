//! Lists the widgets that a screen reader is told of.

use super::{
    Caption,
    tree::{STAGE, bounds},
};
use bloom_session::{Legible, Widgets};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, UserInterface},
};

/// Those on view, in the order of the tree.
pub(super) fn list(ui: &UserInterface, widgets: Widgets) -> Vec<Legible> {
    below(ui, ui.root(), widgets)
}

fn below(ui: &UserInterface, handle: Handle<UiNode>, widgets: Widgets) -> Vec<Legible> {
    let widget = ui.node(handle);
    if !widget.visibility() {
        return Vec::new();
    }
    let (name, place) = (widget.name(), bounds(widget));
    let mut found = Vec::new();
    if name == STAGE {
        found.push(Legible::Stage);
    }
    if let Some(caption) = widget.cast::<Caption>()
        && !caption.text.trim().is_empty()
    {
        let (name, text) = (name.to_owned(), caption.text.clone());
        found.push(Legible::Caption { name, text, place });
    }
    for &child in widget.children() {
        found.extend(below(ui, child, widgets));
    }
    if let Some(control) = widgets.control(name) {
        let mut captions = Vec::new();
        found.retain(|inner| match inner {
            Legible::Caption { text, .. } => {
                captions.push(text.clone());
                false
            }
            _ => true,
        });
        let button = Legible::Button {
            control,
            captions,
            place,
        };
        found.insert(0, button);
    }
    found
}
