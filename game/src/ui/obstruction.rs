//! Finds where a laid-out tree hides the board, or a button that its screen needs.

use super::{
    Plate,
    tree::{STAGE, bounds},
};
use bloom_session::panel::Panel;
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, brush::Brush};

/// The shortest side of a board that can be played on, and of a button that can be hit, in units.
const LEAST_BOARD: f32 = 80.0;
const LEAST_BUTTON: f32 = 12.0;

/// Says which of the panel's widgets none of the trees has, among those that `is_wanted` picks.
pub(super) fn missing(
    trees: &[&UserInterface],
    panel: &Panel,
    mut is_wanted: impl FnMut(&str) -> bool,
) -> Vec<String> {
    let controls = panel.controls.iter().map(|(control, _)| control.name());
    let labels = panel.labels.iter().map(|(label, _)| label.name());
    (controls.chain(labels).chain([STAGE]))
        .filter(|name| is_wanted(name))
        .filter(|name| (trees.iter()).all(|ui| ui.find_by_name_from_root(name).is_none()))
        .map(|name| format!("it has no widget named {name}"))
        .collect()
}

/// Says what is hidden and why, in sentences that follow the file's name.
pub(super) fn find(ui: &UserInterface, panel: &Panel, viewport: Viewport) -> Vec<String> {
    let widgets = panel.screen.widgets();
    let buttons = panel.controls.iter().filter(|(_, state)| !state.is_area);
    let names = buttons.map(|(control, _)| control.name()).chain([STAGE]);
    let obstruction = |name: &str| {
        let (_, widget) = ui.find_by_name_from_root(name)?;
        let (subject, least) = match name {
            STAGE => (format!("the board: `{STAGE}`"), LEAST_BOARD),
            _ => (format!("a button: `{name}`"), LEAST_BUTTON),
        };
        let cause = cause_of_hiding(ui, widget, least * viewport.widget_scale(), panel, viewport)?;
        Some(format!("it hides {subject} {cause}"))
    };
    Vec::from_iter(
        names
            .filter(|name| widgets.needs(name))
            .filter_map(obstruction),
    )
}

fn cause_of_hiding(
    ui: &UserInterface,
    widget: &UiNode,
    least: f32,
    panel: &Panel,
    viewport: Viewport,
) -> Option<String> {
    let (place, is_board) = (bounds(widget), widget.name() == STAGE);
    let middle = place.centre();
    let mut above = std::iter::successors(Some(widget), |it| ui.try_get_node(it.parent()).ok());
    let is_cut_off = |holder: &UiNode| *holder.clip_to_bounds && !lies_at(holder, middle);
    let window = Rect {
        corner: Vec2::ZERO,
        size: viewport.size,
    };
    if let Some(hidden) = above.clone().find(|it| !it.visibility()) {
        Some(format!("is hidden with `{}`", hidden.name()))
    } else if place.size.min_element() < least {
        Some("has next to no room".into())
    } else if !window.overlaps(Rect::around(middle, Vec2::ONE)) {
        Some("lies outside the window".into())
    } else if let Some(holder) = above.find(|it| !is_board && is_cut_off(it)) {
        Some(format!("lies outside `{}`", holder.name()))
    } else {
        let cover = cover_of(ui, widget, panel)?;
        Some(format!("lies under `{}`", cover.name()))
    }
}

/// A card or a button over the middle of a widget. The board lies behind every widget, and all of
/// its middle half counts.
fn cover_of<'a>(ui: &'a UserInterface, widget: &UiNode, panel: &Panel) -> Option<&'a UiNode> {
    let (mut drawn, place) = (Vec::new(), bounds(widget));
    in_drawing_order(ui, ui.root(), &mut drawn);
    let (behind, middle) = match widget.name() {
        STAGE => (0, place.size / 2.0),
        _ => {
            let is_inside = |it: &&UiNode| {
                ui.find_up(it.handle(), &mut |it| it.handle() == widget.handle())
                    .is_some()
            };
            (drawn.iter().rposition(is_inside)? + 1, Vec2::ONE)
        }
    };
    let is_button = |it: &UiNode| {
        let control = panel.screen.widgets().control(it.name());
        control
            .and_then(|it| panel.control(it))
            .is_some_and(|it| !it.is_area)
    };
    let middle = Rect::around(place.centre(), middle);
    let mut over = drawn.into_iter().skip(behind);
    over.find(|it| (is_opaque_plate(it) || is_button(it)) && bounds(it).overlaps(middle))
}

fn lies_at(widget: &UiNode, at: Vec2) -> bool {
    widget.screen_bounds().contains(Vector2::new(at.x, at.y))
}

/// Whether a widget is a plate that hides what lies behind it.
pub(super) fn is_opaque_plate(widget: &UiNode) -> bool {
    widget.cast::<Plate>().is_some()
        && matches!(widget.background(), Brush::Solid(fill) if fill.a > 200)
}

/// Lists the visible widgets, each before those that are drawn over it.
fn in_drawing_order<'a>(
    ui: &'a UserInterface,
    handle: Handle<UiNode>,
    drawn: &mut Vec<&'a UiNode>,
) {
    let widget = ui.node(handle);
    if widget.visibility() {
        drawn.push(widget);
        for &child in widget.children() {
            in_drawing_order(ui, child, drawn);
        }
    }
}
