//! Names what a widget tree holds that the game can't honour, and the files that it lacks.

use crate::{files::fault_of, inert};
use bloom_content::printable;
use bloom_media::kinds::WIDGETS;
use bloom_session::Widgets;
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, UserInterface},
};

/// The engine's widgets that are there to be used, and not only seen.
const CONTROLS: [&str; 14] = [
    "Button",
    "CheckBox",
    "ToggleButton",
    "TextBox",
    "NumericUpDown",
    "ScrollBar",
    "ScrollViewer",
    "DropdownList",
    "ListView",
    "TabControl",
    "Menu",
    "Window",
    "Selector",
    "Expander",
];
const ANIMATORS: [&str; 2] = ["AnimationPlayer", "AnimationBlendingStateMachine"];

pub(crate) fn remarks(
    ui: &UserInterface,
    widgets: Widgets,
    resources: &ResourceManager,
) -> Vec<String> {
    let files = ui.collect_used_resources().into_iter();
    let faults = files.filter_map(|file| fault_of(&file, resources));
    let mut remarks = Vec::from_iter(faults.map(|fault| format!("it uses {fault}")));
    remarks.sort();
    visit(ui, ui.root(), widgets, &mut remarks);
    remarks
}

fn visit(ui: &UserInterface, handle: Handle<UiNode>, widgets: Widgets, remarks: &mut Vec<String>) {
    let widget = ui.node(handle);
    let kind = WIDGETS.name(inert::kind_of(widget)).unwrap_or_default();
    let fault = match kind {
        _ if widgets.control(widget.name()).is_some() => None,
        _ if CONTROLS.contains(&kind) => {
            Some("which does nothing without the name of one of the screen's buttons")
        }
        _ if ANIMATORS.contains(&kind) => Some("and the game animates no widgets"),
        _ => None,
    };
    match fault {
        Some(fault) => remarks.push(format!(
            "the widget `{}` is a {kind}, {fault}",
            printable(widget.name())
        )),
        None => widget
            .children()
            .iter()
            .for_each(|&child| visit(ui, child, widgets, remarks)),
    }
}
