//! Lists the widgets that a screen reader is told of.

use super::tree::{STAGE, bounds};
use super::{Caption, List};
use bloom_session::{accessibility::ReadableWidget, screens::Widgets};
use fyrox::gui::{UiNode, UserInterface};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// The visible buttons and captions and the stage, in the order of the tree.
pub(super) fn list(ui: &UserInterface, widgets: Widgets) -> Vec<ReadableWidget> {
    below(ui, ui.root(), widgets)
}

fn below(ui: &UserInterface, handle: Handle<UiNode>, widgets: Widgets) -> Vec<ReadableWidget> {
    let widget = ui.node(handle);
    if !widget.visibility() {
        return Vec::new();
    }
    let (name, place) = (widget.name(), bounds(widget));
    let mut found = Vec::new();
    if name == STAGE {
        found.push(ReadableWidget::Stage);
    }
    if let Some(caption) = widget.cast::<Caption>()
        && !caption.text.trim().is_empty()
    {
        let (name, text) = (name.to_owned(), caption.text.clone_inner());
        found.push(ReadableWidget::Caption { name, text, place });
    }
    for &child in widget.children() {
        found.extend(below(ui, child, widgets));
    }
    if let Some(control) = widgets
        .control(name)
        .filter(|_| widget.cast::<List>().is_none())
    {
        let mut captions = Vec::new();
        found.retain(|inner| match inner {
            ReadableWidget::Caption { text, .. } => {
                captions.push(text.clone());
                false
            }
            ReadableWidget::Button { .. } | ReadableWidget::Stage => true,
        });
        let button = ReadableWidget::Button {
            control,
            captions,
            place,
        };
        found.insert(0, button);
    }
    found
}
