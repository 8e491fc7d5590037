//! One loaded `.ui` file, whose widgets are known by their names.

use super::{Emblem, Flex, Icon, Ink, Plate, ScoreBar, Tint, palette::Palette};
use bloom_rules::Side;
use bloom_session::{Control, Label, Panel, Rect, Vec2, Viewport};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        RenderMode, Thickness, UiNode, UiUpdateSwitches, UserInterface,
        brush::Brush,
        screen::Screen,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
};

/// The names of the empty widgets that keep a place for the picture.
pub(super) const STAGE: &str = "Stage";
pub(super) const TITLE: &str = "Title";

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    controls: Vec<(Control, Handle<UiNode>)>,
    viewport: Option<Viewport>,
}

impl Tree {
    /// Checks what the game will later rely on.
    pub fn bind(ui: &UserInterface) -> Result<Self, String> {
        let mut controls = Vec::new();
        for (handle, widget) in ui.pair_iter() {
            let name = widget.name();
            if name.parse::<Label>().is_ok() && widget.cast::<Text>().is_none() {
                return Err(format!("the widget {name:?} must be a Text"));
            }
            widget.cast::<Icon>().map(Icon::lines).transpose()?;
            controls.extend(name.parse().ok().map(|control| (control, handle)));
        }
        Ok(Self {
            controls,
            viewport: None,
        })
    }

    pub(super) fn control_at(&self, ui: &UserInterface, at: Vec2) -> Option<Control> {
        let is_hit = |widget: &UiNode| {
            widget.is_globally_visible()
                && widget.screen_bounds().contains(Vector2::new(at.x, at.y))
        };
        self.controls
            .iter()
            .find(|&&(_, handle)| is_hit(ui.node(handle)))
            .map(|&(control, _)| control)
    }

    /// Copies the panel to the widgets and lays them out, so that their places are known this frame.
    pub(super) fn show(
        &mut self,
        ui: &mut UserInterface,
        panel: &Panel,
        palette: &Palette,
        viewport: Viewport,
    ) {
        ui.render_mode = RenderMode::EveryFrame;
        for child in ui.node(ui.root()).children().to_vec() {
            Copier { ui, panel, palette }.copy(child, palette.text());
        }
        if self.viewport.replace(viewport) != Some(viewport) {
            ui.send(
                ui.root(),
                WidgetMessage::RenderTransform(Matrix3::new_scaling(viewport.widget_scale())),
            );
            keep_clear_of_insets(ui, viewport);
            // The new scale reaches the widgets only at the end of a layout.
            refresh(ui, viewport);
            for handle in ui.pair_iter().map(|(handle, _)| handle).collect::<Vec<_>>() {
                let widget = ui.node_mut(handle);
                if let Some(flex) = widget.cast_mut::<Flex>() {
                    flex.form = viewport.form();
                }
                widget.invalidate_layout();
                widget.invalidate_visual();
            }
        }
        refresh(ui, viewport);
    }

    pub(super) fn hide(ui: &mut UserInterface) {
        (ui.render_mode, ui.need_render) = (RenderMode::OnChanges, false);
    }
}

/// Gives the children of the tree's `Screen` a margin.
fn keep_clear_of_insets(ui: &UserInterface, viewport: Viewport) {
    let [near, far] =
        [viewport.insets.near, viewport.insets.far].map(|inset| inset / viewport.widget_scale());
    let margin = Thickness {
        left: near.x,
        top: near.y,
        right: far.x,
        bottom: far.y,
    };
    for screen in ui
        .linear_iter()
        .filter_map(|widget| widget.cast::<Screen>())
    {
        screen
            .children()
            .iter()
            .for_each(|&child| ui.send(child, WidgetMessage::Margin(margin)));
    }
}

fn refresh(ui: &mut UserInterface, viewport: Viewport) {
    while ui.poll_message().is_some() {}
    ui.update(
        Vector2::new(viewport.size.x, viewport.size.y),
        0.0,
        &UiUpdateSwitches::default(),
    );
}

/// Where the widget of a name lies, in physical pixels.
pub(super) fn place(ui: &UserInterface, name: &str) -> Option<Rect> {
    let bounds = ui.find_by_name_from_root(name)?.1.screen_bounds();
    Some(Rect {
        corner: Vec2::new(bounds.x(), bounds.y()),
        size: Vec2::new(bounds.w(), bounds.h()),
    })
}

struct Copier<'a> {
    ui: &'a mut UserInterface,
    panel: &'a Panel,
    palette: &'a Palette<'a>,
}

impl Copier<'_> {
    /// Returns whether the widget is shown, if it or anything in it is the panel's to decide.
    /// So a row whose controls are all hidden goes too, and leaves no gap.
    fn copy(&mut self, handle: Handle<UiNode>, inherited: Color) -> Option<bool> {
        let ink = self.colour(handle, inherited);
        let children = self.ui.node(handle).children().to_vec();
        let inside = children
            .into_iter()
            .filter_map(|child| self.copy(child, ink))
            .reduce(|any, one| any | one);

        let widget = self.ui.node(handle);
        let shown = match (widget.name().parse(), widget.name().parse()) {
            (Ok(control), _) => self.panel.control(control).is_some(),
            (_, Ok(label)) => self.write(handle, self.panel.label(label)),
            _ if [STAGE, TITLE].contains(&widget.name()) => true,
            _ => inside?,
        };
        if widget.visibility() != shown {
            self.ui.send(handle, WidgetMessage::Visibility(shown));
        }
        Some(shown)
    }

    fn write(&self, handle: Handle<UiNode>, text: Option<&str>) -> bool {
        let Some(text) = text else { return false };
        if self
            .ui
            .node(handle)
            .cast::<Text>()
            .is_some_and(|widget| widget.text() != text)
        {
            self.ui.send(handle, TextMessage::Text(text.to_owned()));
        }
        true
    }

    /// Returns the ink for the widget's children.
    fn colour(&mut self, handle: Handle<UiNode>, inherited: Color) -> Color {
        let (panel, palette) = (self.panel, self.palette);
        let tint = self
            .ui
            .find_component_up::<Tint>(handle)
            .map(|(_, tint)| tint.ink);
        let widget = self.ui.node_mut(handle);
        let mut ink = widget
            .cast::<Tint>()
            .map_or(inherited, |tint| palette.ink(tint.ink));
        let (mut foreground, mut background) = (ink, None);
        let mut has_changed = false;

        if let Some(plate) = widget.cast::<Plate>() {
            let state = plate
                .name()
                .parse()
                .ok()
                .and_then(|control| panel.control(control));
            let surface = palette.surface(plate.role, state);
            (foreground, background, ink) = (surface.line, Some(surface.fill), surface.ink);
        } else if let Some(bar) = widget.cast_mut::<ScoreBar>() {
            let sides = Side::BOTH.map(|side| {
                (
                    panel.shares[side.index()],
                    palette.faded(palette.matte(side)),
                )
            });
            has_changed = std::mem::replace(&mut bar.sides, sides) != sides;
            background = Some(palette.track());
        } else if let (Some(emblem), Some(side)) =
            (widget.cast_mut::<Emblem>(), tint.and_then(Ink::side))
        {
            let style = palette.theme.side(side);
            has_changed = (emblem.petals, emblem.sharpness) != (style.petals, style.sharpness);
            (emblem.petals, emblem.sharpness) = (style.petals, style.sharpness);
        }

        let brush = |colour| Brush::Solid(palette.faded(colour));
        if widget.foreground() != brush(foreground) {
            widget.set_foreground(brush(foreground));
            has_changed = true;
        }
        if let Some(background) = background
            .map(brush)
            .filter(|brush| *brush != widget.background())
        {
            widget.set_background(background);
            has_changed = true;
        }
        if has_changed {
            widget.invalidate_visual();
        }
        ink
    }
}
