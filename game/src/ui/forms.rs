//! Gives a tree's layouts the window's form and spare height, and puts the control strip at the theme's edge.

use super::{Flex, List, tree::STAGE};
use bloom_content::theme::Edge;
use bloom_view::viewport::{Form, Viewport};
use fyrox::gui::{UiNode, UserInterface};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// The name of the widget that holds the control strip.
const STRIP: &str = "Controls";

pub(super) fn apply(ui: &mut UserInterface, viewport: Viewport, edge: Edge) {
    let (form, spare_height) = (viewport.form(), viewport.spare_height());
    for widget in ui.linear_iter_mut() {
        set_form(widget, form, spare_height);
        widget.invalidate_layout();
        widget.invalidate_visual();
    }
    move_strip(ui, form, edge);
}

fn set_form(widget: &mut UiNode, form: Form, spare_height: f32) {
    if let Some(flex) = widget.cast_mut::<Flex>() {
        (flex.form, flex.spare_height, flex.moved) = (form, spare_height, None);
    } else if let Some(list) = widget.cast_mut::<List>() {
        (list.form, list.spare_height) = (form, spare_height);
    }
}

/// The strip, and the flex that holds it beside the board and nothing else.
fn strip_and_holder(ui: &UserInterface) -> Option<[Handle<UiNode>; 2]> {
    let (strip, widget) = ui.find_by_name_from_root(STRIP)?;
    let holder = ui.try_get_node(widget.parent()).ok()?;
    let is_pair = holder.children().len() == 2 && ui.find_by_name(holder.handle(), STAGE).is_some();
    is_pair.then_some([strip, holder.handle()])
}

/// At a side, the strip and its holder take the flows that they have on a phone on its side.
fn move_strip(ui: &mut UserInterface, form: Form, edge: Edge) -> Option<()> {
    let [strip, holder] = strip_and_holder(ui)?;
    match (edge, form) {
        (Edge::Usual, _)
        | (Edge::Left | Edge::Right, Form::Tall)
        | (Edge::Top | Edge::Bottom, Form::Short) => return None,
        (Edge::Top | Edge::Bottom, _) => {}
        (Edge::Left | Edge::Right, _) => {
            for handle in Vec::from_iter(ui.traverse_handle_iter(strip).chain([holder])) {
                set_form(ui.node_mut(handle), Form::Short, 0.0);
            }
        }
    }
    let is_first = matches!(edge, Edge::Top | Edge::Left);
    ui.node_mut(holder).cast_mut::<Flex>()?.moved = Some((strip, is_first));
    Some(())
}
