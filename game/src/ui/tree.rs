//! One loaded `.ui` file, whose widgets are known by their names.

use super::palette::Palette;
use super::{Caption, Flex, Icon, copier::PanelCopier, custom_colours::CustomColours, fonts};
use bloom_session::panel::{Control, Panel};
use bloom_session::screens::Widgets;
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::core::algebra::{Matrix3, Vector2};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{RenderMode, Thickness, UiNode, UiUpdateSwitches, UserInterface, screen::Screen};

/// The names of the empty widgets that keep a place for the picture.
pub(super) const STAGE: &str = Widgets::STAGE;
pub(super) const TITLE: &str = "Title";

/// What the game knows of a tree, beside the widgets themselves.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    controls: Vec<(Control, Handle<UiNode>)>,
    custom_colours: CustomColours,
    /// The window that the tree was last scaled for.
    viewport: Option<Viewport>,
}

impl Tree {
    /// Finds a screen's buttons in a tree, and checks its labels and its icons.
    pub fn bind(ui: &UserInterface, widgets: Widgets) -> Result<Self, String> {
        // The engine's own walk takes children from the last, and Tab would go backwards.
        let (mut controls, mut pending) = (Vec::new(), vec![ui.root()]);
        while let Some(handle) = pending.pop() {
            let widget = ui.node(handle);
            pending.extend(widget.children().iter().rev());
            let name = widget.name();
            if widgets.label(name).is_some() && widget.cast::<Caption>().is_none() {
                return Err(format!("the widget {name:?} must be a Caption"));
            }
            widget.cast::<Icon>().map(Icon::lines).transpose()?;
            controls.extend(widgets.control(name).map(|control| (control, handle)));
        }
        Ok(Self {
            controls,
            custom_colours: CustomColours::of(ui),
            viewport: None,
        })
    }

    pub(super) fn control_at(&self, ui: &UserInterface, at: Vec2) -> Option<Control> {
        let is_hit = |widget: &UiNode| {
            widget.is_globally_visible()
                && widget.screen_bounds().contains(Vector2::new(at.x, at.y))
        };
        // The last is the innermost, such as a row in its list.
        self.controls
            .iter()
            .rfind(|&&(_, handle)| is_hit(ui.node(handle)))
            .map(|&(control, _)| control)
    }

    /// Where the buttons on view lie, in the order of the tree.
    pub(super) fn control_places(&self, ui: &UserInterface) -> Vec<(Control, Rect)> {
        let shown = self
            .controls
            .iter()
            .filter(|&&(_, handle)| ui.node(handle).is_globally_visible());
        shown
            .map(|&(control, handle)| (control, bounds(ui.node(handle))))
            .collect()
    }

    /// Copies the panel to the widgets and lays them out, so that their places are known this frame.
    pub(super) fn show(
        &mut self,
        ui: &mut UserInterface,
        panel: &Panel,
        palette: Palette,
        viewport: Viewport,
    ) {
        ui.render_mode = RenderMode::EveryFrame;
        for child in ui.node(ui.root()).children().to_vec() {
            PanelCopier::new(ui, panel, palette, &self.custom_colours).copy(child, palette.text());
        }
        fonts::add_fallbacks(ui, &panel.words);
        if self.viewport != Some(viewport) {
            self.viewport = Some(viewport);
            let scaling = Matrix3::new_scaling(viewport.widget_scale());
            ui.send(ui.root(), WidgetMessage::RenderTransform(scaling));
            // The root keeps the window's size in units, so scaled down it would cut the tree off.
            let root = ui.node_mut(ui.root());
            root.clip_to_bounds.set_value_and_mark_modified(false);
            keep_clear_of_insets(ui, viewport);
            // The new scale reaches the widgets only at the end of a layout.
            lay_out(ui, viewport);
            for handle in ui.pair_iter().map(|(handle, _)| handle).collect::<Vec<_>>() {
                let widget = ui.node_mut(handle);
                if let Some(flex) = widget.cast_mut::<Flex>() {
                    flex.form = viewport.form();
                }
                widget.invalidate_layout();
                widget.invalidate_visual();
            }
        }
        lay_out(ui, viewport);
    }

    /// Keeps the engine from drawing a tree in the window.
    pub fn hide(ui: &mut UserInterface) {
        ui.render_mode = RenderMode::OnChanges;
        ui.need_render = false;
    }
}

/// Gives the children of the tree's `Screen` a margin as wide as the window's insets.
fn keep_clear_of_insets(ui: &UserInterface, viewport: Viewport) {
    let [near, far] =
        [viewport.insets.near, viewport.insets.far].map(|inset| inset / viewport.widget_scale());
    let margin = Thickness {
        left: near.x,
        top: near.y,
        right: far.x,
        bottom: far.y,
    };
    for screen in ui.linear_iter().filter_map(UiNode::cast::<Screen>) {
        for &child in screen.children() {
            ui.send(child, WidgetMessage::Margin(margin));
        }
    }
}

/// Delivers a tree's pending messages, and lays it out.
pub(super) fn lay_out(ui: &mut UserInterface, viewport: Viewport) {
    while ui.poll_message().is_some() {}
    let size = Vector2::new(viewport.size.x, viewport.size.y);
    ui.update(size, 0.0, &UiUpdateSwitches::default());
}

/// Where the widget of a name lies, in physical pixels.
pub(super) fn bounds_of(ui: &UserInterface, name: &str) -> Option<Rect> {
    Some(bounds(ui.find_by_name_from_root(name)?.1))
}

/// Where a widget lies, in physical pixels.
pub(super) fn bounds(widget: &UiNode) -> Rect {
    let bounds = widget.screen_bounds();
    Rect {
        corner: Vec2::new(bounds.x(), bounds.y()),
        size: Vec2::new(bounds.w(), bounds.h()),
    }
}
