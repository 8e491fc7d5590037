//! One loaded `.ui` file, whose widgets are known by their names.

use super::palette::{Dress, Palette};
use super::{Caption, Icon, List, Plate, ScoreBar, Tags};
use super::{copier::PanelCopier, custom_colours::CustomColours};
use super::{fonts, forms, migration, prefabs, rows};
use bloom_content::theme::{Edge, Theme};
use bloom_session::panel::{Control, Panel};
use bloom_session::screens::Widgets;
use bloom_session::stage::{ListRoom, Places};
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::core::algebra::{Matrix3, Vector2};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{RenderMode, Thickness, UiNode, UiUpdateSwitches, UserInterface, screen::Screen};

/// The names of the empty widgets that keep a place for the picture.
pub(super) const STAGE: &str = Widgets::STAGE;
pub(super) const TITLE: &str = "Title";

const ODD_RULE: &str = "OddRule";
const CAMPAIGN: &str = "Campaign";

/// The shortest side at which a board that is only a backdrop is worth showing, in units.
const LEAST_BACKDROP: f32 = 110.0;

/// What the game knows of a tree, beside the widgets themselves.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    controls: Vec<(Control, Handle<UiNode>)>,
    custom_colours: CustomColours,
    list: Option<Handle<UiNode>>,
    lacks_odd_rule: bool,
    /// The score bars and the tags, which change in most frames of a move, and need no layout.
    animated: Vec<Handle<UiNode>>,
    /// The window and the strip's edge that the tree was last laid out for.
    fitted: Option<(Viewport, Edge)>,
    /// What the widgets last showed. Most frames move only the picture behind them.
    shown: Option<(Panel, Theme, Dress)>,
}

impl Tree {
    /// Checks a tree's labels, icons and rows.
    pub fn check(ui: &UserInterface, widgets: Widgets) -> Result<(), String> {
        for widget in ui.linear_iter() {
            let name = widget.name();
            if widgets.label(name).is_some() && widget.cast::<Caption>().is_none() {
                return Err(format!("the widget {name:?} must be a Caption"));
            }
            widget.cast::<Icon>().map(Icon::lines).transpose()?;
            if let Some(&row) = widget
                .cast::<List>()
                .and_then(|list| list.children().first())
            {
                prefabs::check_size(ui, row)?;
            }
        }
        Ok(())
    }

    /// Makes a tree ready to play, and finds a screen's buttons in it.
    pub fn bind(ui: &mut UserInterface, widgets: Widgets) -> Self {
        migration::migrate(ui);
        prefabs::complete_instances(ui);
        let is_animated =
            |it: &UiNode| it.cast::<ScoreBar>().is_some() || it.cast::<Tags>().is_some();
        Self {
            controls: controls_of(ui, widgets),
            custom_colours: CustomColours::of(ui),
            list: rows::find_list(ui),
            lacks_odd_rule: ui.find_by_name_from_root(ODD_RULE).is_none(),
            animated: (ui.pair_iter().filter(|(_, it)| is_animated(it)))
                .map(|(handle, _)| handle)
                .collect(),
            fitted: None,
            shown: None,
        }
    }

    /// Where the widgets lie, and the room that they leave.
    pub(super) fn places(&self, ui: &UserInterface, widgets: Widgets) -> Places {
        let title = ui.find_by_name_from_root(TITLE).map(|(_, title)| title);
        let plates = ui.linear_iter().filter(|it| it.is_globally_visible());
        let plates = Vec::from_iter(plates.filter(|it| it.cast::<Plate>().is_some()));
        Places {
            stage: stage_of(ui, widgets),
            title: title.filter(|it| it.is_globally_visible()).map(bounds),
            controls: self.control_places(ui),
            plates: plates.iter().copied().map(bounds).collect(),
            hidden: plates
                .iter()
                .filter_map(|it| it.cast::<Plate>()?.hidden_place(ui))
                .collect(),
            list: self.list_room(ui),
            lacks_odd_rule: self.lacks_odd_rule,
            lacks_campaign: self
                .controls
                .iter()
                .all(|(control, _)| control.name() != CAMPAIGN),
        }
    }

    fn list_room(&self, ui: &UserInterface) -> Option<ListRoom> {
        match self.list {
            Some(list) => rows::room_of(ui, list),
            None => rows::pasted_room(ui),
        }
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
        let edge = palette.theme.style.strip_edge;
        let is_refitted = self.fitted.replace((viewport, edge)) != Some((viewport, edge));
        if !is_refitted && self.show_motion(ui, panel, palette, viewport) {
            return;
        }
        self.shown = Some((panel.clone(), palette.theme.clone(), palette.dress.clone()));
        if is_refitted {
            let scaling = Matrix3::new_scaling(viewport.widget_scale());
            ui.send(ui.root(), WidgetMessage::RenderTransform(scaling));
            // The root keeps the window's size in units, so scaled down it would cut the tree off.
            let root = ui.node_mut(ui.root());
            root.clip_to_bounds.set_value_and_mark_modified(false);
            keep_clear_of_insets(ui, viewport);
            // The new scale reaches the widgets only at the end of a layout.
            lay_out(ui, viewport);
            forms::apply(ui, viewport, edge);
        }
        if let Some(list) = self.list
            && rows::provide(ui, list, panel.rows.len(), &mut self.custom_colours)
        {
            self.controls = controls_of(ui, panel.screen.widgets());
        }
        for child in ui.node(ui.root()).children().to_vec() {
            PanelCopier::new(ui, panel, palette, &self.custom_colours).copy(child, palette.text());
        }
        fonts::add_fallbacks(ui.linear_iter(), &panel.words);
        lay_out(ui, viewport);
        if self.list.is_some_and(|list| rows::hide_surplus(ui, list)) {
            lay_out(ui, viewport);
        }
    }

    /// Copies only the score and the tags. Returns whether nothing else has changed.
    fn show_motion(
        &mut self,
        ui: &mut UserInterface,
        panel: &Panel,
        palette: Palette,
        viewport: Viewport,
    ) -> bool {
        let Some((shown, theme, dress)) = &mut self.shown else {
            return false;
        };
        let has_moved = shown.shares != panel.shares || shown.tags != panel.tags;
        shown.shares = panel.shares;
        shown.tags.clone_from(&panel.tags);
        if (&*shown, &*theme, &*dress) != (panel, palette.theme, palette.dress) {
            return false;
        }
        if has_moved {
            let mut copier = PanelCopier::new(ui, panel, palette, &self.custom_colours);
            for &widget in &self.animated {
                copier.colour(widget, None, palette.text());
            }
            fonts::add_fallbacks(self.animated.iter().map(|&it| ui.node(it)), &panel.words);
            lay_out(ui, viewport);
        }
        true
    }

    /// Keeps the engine from drawing a tree in the window.
    pub fn hide(ui: &mut UserInterface) {
        ui.render_mode = RenderMode::OnChanges;
        ui.need_render = false;
    }
}

/// A tree's buttons in reading order. The engine's own walk would take children from the last.
fn controls_of(ui: &UserInterface, widgets: Widgets) -> Vec<(Control, Handle<UiNode>)> {
    let (mut controls, mut pending) = (Vec::new(), vec![ui.root()]);
    while let Some(handle) = pending.pop() {
        let widget = ui.node(handle);
        pending.extend(widget.children().iter().rev());
        controls.extend(
            widgets
                .control(widget.name())
                .map(|control| (control, handle)),
        );
    }
    controls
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

/// The room for the board, in physical pixels. It is empty on a screen that shows none.
pub(super) fn stage_of(ui: &UserInterface, widgets: Widgets) -> Rect {
    let is_shown = |stage: &&UiNode| {
        let has_room = widgets.needs(STAGE) || stage.actual_local_size().min() >= LEAST_BACKDROP;
        stage.is_globally_visible() && has_room
    };
    let stage = ui.find_by_name_from_root(STAGE).map(|(_, stage)| stage);
    stage.filter(is_shown).map(bounds).unwrap_or_default()
}

/// Where a widget lies, in physical pixels.
pub(super) fn bounds(widget: &UiNode) -> Rect {
    let bounds = widget.screen_bounds();
    Rect {
        corner: Vec2::new(bounds.x(), bounds.y()),
        size: Vec2::new(bounds.w(), bounds.h()),
    }
}
