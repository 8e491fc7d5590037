//! Finds what a widget tree holds that the game can't honour, and the files that it lacks.

use crate::{loading::errors::describe_failure, workarounds::unplayed_kinds};
use bloom_content::text::printable;
use bloom_media::kinds::WIDGETS;
use bloom_session::screens::Widgets;
use fyrox::gui::{UiNode, UserInterface};
use fyrox::{asset::manager::ResourceManager, core::pool::Handle, graph::SceneGraph};

/// The engine's interactive widgets.
const INTERACTIVE: [&str; 14] = [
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

pub(crate) fn warnings(
    ui: &UserInterface,
    widgets: Widgets,
    resources: &ResourceManager,
) -> Vec<String> {
    let files = ui.collect_used_resources().into_iter();
    let faults = files.filter_map(|file| describe_failure(&file, resources));
    let mut warnings = Vec::from_iter(faults.map(|fault| format!("it uses {fault}")));
    warnings.sort();
    visit(ui, ui.root(), widgets, &mut warnings);
    warnings
}

fn visit(ui: &UserInterface, handle: Handle<UiNode>, widgets: Widgets, warnings: &mut Vec<String>) {
    let widget = ui.node(handle);
    let kind = WIDGETS
        .name(unplayed_kinds::kind_of(widget))
        .unwrap_or_default();
    let fault = match kind {
        _ if widgets.control(widget.name()).is_some() => None,
        _ if INTERACTIVE.contains(&kind) => {
            Some("which does nothing without the name of one of the screen's buttons")
        }
        _ if ANIMATORS.contains(&kind) => Some("and the game animates no widgets"),
        _ => None,
    };
    match fault {
        Some(fault) => warnings.push(format!(
            "the widget `{}` is a {kind}, {fault}",
            printable(widget.name())
        )),
        None => {
            for &child in widget.children() {
                visit(ui, child, widgets, warnings);
            }
        }
    }
}
