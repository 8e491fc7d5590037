//! What the engine leaves undone for the instances of a widget prefab.

use super::{Flex, Flow, leave_to_theme};
use crate::assets::built_in_paths;
use fyrox::gui::{UiNode, UserInterface, canvas::Canvas};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use std::path::Path;

/// The folder of the prefabs that the screens are made of.
pub const PREFABS: &str = "data/ui/prefabs";

/// The most widgets in what the game makes many copies of.
const MAX_WIDGETS: usize = 200;

/// Refuses a list's row, or a prefab of the built-in screens, that is too large to copy many times.
pub(crate) fn check_size(ui: &UserInterface, root: Handle<UiNode>) -> Result<(), String> {
    match ui.traverse_handle_iter(root).count() {
        ..=MAX_WIDGETS => Ok(()),
        count => Err(format!(
            "a prefab or a list's row has {count} widgets, and may have {MAX_WIDGETS}"
        )),
    }
}

/// The paths of the built-in prefabs.
pub(crate) fn paths() -> impl Iterator<Item = &'static Path> {
    let is_tree = |path: &&Path| path.extension().is_some_and(|it| it == "ui");
    built_in_paths()
        .filter(|path| path.starts_with(PREFABS))
        .filter(is_tree)
}

/// Makes each instance take its prefab's size, and its order of widgets.
pub(super) fn complete_instances(ui: &mut UserInterface) {
    for handle in Vec::from_iter(ui.pair_iter().map(|(handle, _)| handle)) {
        follow_order(ui, handle);
        let widget = ui.node_mut(handle);
        if widget.resource.is_some() && widget.cast::<Canvas>().is_some() {
            replace_with_flex(widget);
        }
    }
}

/// The root of a prefab that was begun in the editor is a canvas, which takes no room in a layout.
fn replace_with_flex(canvas: &mut UiNode) {
    let flow = || {
        Flow {
            equal: true,
            ..Flow::default()
        }
        .into()
    };
    let mut widget = (***canvas).clone();
    leave_to_theme(&mut widget);
    *canvas = UiNode::new(Flex {
        widget,
        tall: flow(),
        wide: flow(),
        short: flow(),
        ..Flex::default()
    });
}

/// Puts the children that come from a prefab in the prefab's order, unless they have been
/// reordered in the instance.
fn follow_order(ui: &mut UserInterface, parent: Handle<UiNode>) -> Option<()> {
    let widget = ui.node(parent);
    let prefab = widget.resource.clone()?;
    let mut state = prefab.state();
    let original = state
        .data()?
        .try_get_node(widget.original_handle_in_resource)
        .ok()?;
    let rank = |child: Handle<UiNode>| {
        let child = Some(ui.node(child)).filter(|it| it.resource == widget.resource)?;
        original
            .children()
            .iter()
            .position(|&it| it == child.original_handle_in_resource)
    };
    let children = widget.children().iter().copied().enumerate();
    let (places, mut inherited): (Vec<_>, Vec<_>) =
        children.filter(|&(_, it)| rank(it).is_some()).unzip();
    inherited.is_sorted_by_key(|it| it.index()).then_some(())?;
    inherited.sort_by_key(|&it| rank(it));
    for (place, child) in places.into_iter().zip(inherited) {
        ui.node_mut(parent).children[place] = child;
    }
    Some(())
}
