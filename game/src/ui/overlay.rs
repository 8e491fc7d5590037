//! Places what lies over every screen: the gain's badge and the notice.

use super::tree;
use bloom_session::panel::{Control, Label, Panel};
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::gui::{Thickness, UserInterface, screen::Screen, widget::WidgetMessage};
use fyrox::{core::algebra::Vector2, graph::SceneGraph};

/// The lowest stage that has room for both a notice and the board, in the widgets' units.
const MIN_STAGE_HEIGHT: f32 = 230.0;
/// How far the notice's holder reaches beyond the notice, in the same units.
const HOLDER_PADDING: f32 = 12.0;

/// Fits the badge to the gain that it holds, centres it on its point, and keeps it inside the window.
pub(super) fn place_gain(
    ui: &UserInterface,
    panel: &Panel,
    usual_width: &mut Option<f32>,
    viewport: Viewport,
) {
    let Some((_, gain)) = ui.find_by_name_from_root(Label::GAIN.name()) else {
        return;
    };
    let (badge, scale) = (ui.node(gain.parent()), viewport.widget_scale());
    let widening = panel
        .label(Label::GAIN)
        .map_or(0.0, bloom_view::badge::widening);
    let size = Vec2::new(
        *usual_width.get_or_insert(badge.width()) + widening,
        badge.height(),
    );
    if size.x.is_finite() && badge.width() != size.x {
        ui.send(gain.parent(), WidgetMessage::Width(size.x));
    }
    let corner = (panel.gain_at / scale - size / 2.0)
        .min(viewport.size / scale - size)
        .max(Vec2::ZERO)
        .round();
    let corner = Vector2::new(corner.x, corner.y);
    if badge.desired_local_position() != corner {
        ui.send(gain.parent(), WidgetMessage::DesiredPosition(corner));
    }
}

/// Puts the notice at the top of the stage, where it hides no widget and the board makes way for
/// it. On a screen with little or no stage, it goes at the top of the window.
pub(super) fn place_notice(ui: &mut UserInterface, stage: Rect, viewport: Viewport) {
    let Some((mut holder, _)) = ui.find_by_name_from_root(Control::DISMISS.name()) else {
        return;
    };
    while let Ok(parent) = ui.try_get_node(ui.node(holder).parent()) {
        if parent.cast::<Screen>().is_some() {
            break;
        }
        holder = parent.handle();
    }
    let (scale, insets) = (viewport.widget_scale(), viewport.insets);
    let [near, far] = if stage.size.y >= MIN_STAGE_HEIGHT * scale {
        let edges = [stage.corner, viewport.size - stage.corner - stage.size];
        edges.map(|edge| (edge / scale - HOLDER_PADDING).round())
    } else {
        [insets.near / scale, insets.far / scale]
    };
    let margin = Thickness {
        left: near.x,
        top: near.y,
        right: far.x,
        bottom: 0.0,
    };
    if holder != ui.root() && *ui.node(holder).margin != margin {
        ui.send(holder, WidgetMessage::Margin(margin));
        tree::lay_out(ui, viewport);
    }
}
