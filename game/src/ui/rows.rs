//! Makes a list's rows, and tells how many there is room for.

use super::{List, custom_colours::CustomColours, tree::bounds};
use bloom_session::stage::ListRoom;
use fyrox::gui::{UiNode, UserInterface, widget::WidgetMessage};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// The gap below a row that a released file has pasted, as a share of the row's height.
const PASTED_GAP: f32 = 0.1;

pub(super) fn find_list(ui: &UserInterface) -> Option<Handle<UiNode>> {
    Some(ui.find_from_root(&mut |it| it.cast::<List>().is_some())?.0)
}

/// Copies a list's first row until there are `count`. In the third, `Row1` becomes `Row3`, and
/// likewise any other name that ends in 1. Returns whether there are new rows.
pub(super) fn provide(
    ui: &mut UserInterface,
    list: Handle<UiNode>,
    count: usize,
    colours: &mut CustomColours,
) -> bool {
    let rows = ui.node(list).children();
    let (Some(&first), numbers) = (rows.first(), rows.len() + 1..=count) else {
        return false;
    };
    for number in numbers.clone() {
        let row = ui.copy_node(first);
        let widgets = ui
            .traverse_handle_iter(first)
            .zip(ui.traverse_handle_iter(row));
        for (original, copy) in Vec::from_iter(widgets) {
            colours.copy(original, copy);
            if let Some(stem) = ui.node(original).name().strip_suffix('1') {
                ui.node_mut(copy).name = format!("{stem}{number}").into();
            }
        }
        ui.link_nodes(row, list, false);
    }
    !numbers.is_empty()
}

/// Hides the rows that a list has no room for, as the session learns of the room a frame late.
/// Returns whether there were any.
pub(super) fn hide_surplus(ui: &UserInterface, list: Handle<UiNode>) -> bool {
    let fitting = room_of(ui, list).map_or(usize::MAX, |room| room.columns * room.lines);
    let rows = ui.node(list).children().iter();
    let surplus = Vec::from_iter(rows.filter(|&&row| ui.node(row).visibility()).skip(fitting));
    for &&row in &surplus {
        ui.send(row, WidgetMessage::Visibility(false));
    }
    !surplus.is_empty()
}

/// How many rows a list has room for, if it is on view.
pub(super) fn room_of(ui: &UserInterface, list: Handle<UiNode>) -> Option<ListRoom> {
    let list = ui.node(list).cast::<List>()?;
    list.is_globally_visible().then(|| list.room())
}

/// How many rows there is room for in a released file, which has them all pasted.
pub(super) fn pasted_room(ui: &UserInterface) -> Option<ListRoom> {
    let find = |name: &str| Some(ui.find_by_name_from_root(name)?.1);
    let [list, row] = [find("List")?, find("Row1")?].map(|it| bounds(it).size.y.max(1.0));
    let pasted = (1..).take_while(|number| find(&format!("Row{number}")).is_some());
    let fitting = (list / row + PASTED_GAP) / (1.0 + PASTED_GAP);
    let lines = (fitting as usize).clamp(1, pasted.count());
    Some(ListRoom { columns: 1, lines })
}
