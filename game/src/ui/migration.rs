//! Brings the widget trees of older releases up to date, once, as they load.

use super::widgets::ReleasedFill;
use super::{Flex, Flow, leave_to_theme, tree::STAGE};
use fyrox::gui::{UiNode, UserInterface, widget::WidgetBuilder};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// Updates a tree's flexes and colours. A tree that is up to date is left as it is. Returns whether
/// it has changed.
pub fn migrate(ui: &mut UserInterface) -> bool {
    let take_fill =
        |widget: &mut UiNode| Some((widget.handle(), widget.cast_mut::<Flex>()?.fill.0.take()?));
    let fills = Vec::from_iter(ui.linear_iter_mut().filter_map(take_fill));
    for &(flex, fill) in &fills {
        match fill {
            ReleasedFill::None => {}
            ReleasedFill::Equally => change_flows(ui, flex, |flow| flow.equal = flow.across),
            ReleasedFill::Child(index) => _ = make_child_grow(ui, flex, index as usize),
        }
    }
    if !fills.is_empty() {
        ui.linear_iter_mut()
            .for_each(|widget| leave_to_theme(widget));
    }
    !fills.is_empty()
}

fn change_flows(ui: &mut UserInterface, flex: Handle<UiNode>, change: impl Fn(&mut Flow)) {
    if let Some(flex) = ui.node_mut(flex).cast_mut::<Flex>() {
        for flow in [&mut flex.tall, &mut flex.wide, &mut flex.short] {
            change(flow);
        }
    }
}

/// Makes a child take the spare room. Where the children have been reordered, the index is stale,
/// so the one that holds the board counts first.
fn make_child_grow(ui: &mut UserInterface, parent: Handle<UiNode>, index: usize) -> Option<()> {
    let children = ui.node(parent).children();
    let holds_board = |&child: &Handle<UiNode>| ui.find_by_name(child, STAGE).is_some();
    let index = children.iter().position(holds_board).unwrap_or(index);
    let mut child = *children.get(index)?;
    if ui.node(child).cast::<Flex>().is_none() {
        let widget = WidgetBuilder::new()
            .with_name("Spare room")
            .with_child(child);
        let widget = widget.build(&ui.build_ctx());
        child = ui.add_node(UiNode::new(Flex {
            widget,
            ..Flex::default()
        }));
        change_flows(ui, child, |flow| flow.equal = true);
        ui.link_nodes(child, parent, false);
        ui.node_mut(parent).children[index..].rotate_right(1);
    }
    change_flows(ui, child, |flow| flow.grows = true);
    Some(())
}
