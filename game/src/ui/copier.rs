//! Copies a panel's texts, colours and choice of controls to a tree's widgets.

use super::{
    Caption, Emblem, Ink, LeadChart, Plate, ScoreBar, Tags,
    palette::Palette,
    tree::{STAGE, TITLE},
};
use bloom_rules::Side;
use bloom_session::{Panel, Tag};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush, widget::WidgetMessage},
};

pub(super) struct Copier<'a> {
    pub ui: &'a mut UserInterface,
    pub panel: &'a Panel,
    pub palette: &'a Palette<'a>,
}

/// Returns whether the value is new.
fn update<T: PartialEq>(slot: &mut T, value: T) -> bool {
    let is_new = *slot != value;
    *slot = value;
    is_new
}

impl Copier<'_> {
    /// Returns whether the widget is shown, if it or anything in it is the panel's to decide.
    /// So a row whose controls are all hidden goes too, and leaves no gap.
    pub fn copy(&mut self, handle: Handle<UiNode>, inherited: Color) -> Option<bool> {
        let ink = self.colour(handle, inherited);
        let children = self.ui.node(handle).children().to_vec();
        let inside = children
            .into_iter()
            .filter_map(|child| self.copy(child, ink))
            .reduce(|any, one| any | one);

        let widget = self.ui.node_mut(handle);
        let shown = match (widget.name().parse(), widget.name().parse()) {
            (Ok(control), _) => self.panel.control(control).is_some(),
            (_, Ok(label)) => self
                .panel
                .label(label)
                .inspect(|text| write(widget, text))
                .is_some(),
            _ if [STAGE, TITLE].contains(&widget.name()) => true,
            _ => inside?,
        };
        if widget.visibility() != shown {
            self.ui.send(handle, WidgetMessage::Visibility(shown));
        }
        Some(shown)
    }

    /// Returns the ink for the widget's children.
    fn colour(&mut self, handle: Handle<UiNode>, mut ink: Color) -> Color {
        let (panel, palette, widget) = (self.panel, self.palette, self.ui.node_mut(handle));
        let (mut foreground, mut background) = (ink, None);
        let mut has_changed = false;

        if let Some(plate) = widget.cast_mut::<Plate>() {
            let state = plate
                .name()
                .parse()
                .ok()
                .and_then(|control| panel.control(control));
            let surface = palette.surface(plate.role, state);
            has_changed = update(
                &mut plate.is_focused,
                state.is_some_and(|state| state.focused),
            );
            (foreground, background, ink) = (surface.line, Some(surface.fill), surface.ink);
        } else if let Some(caption) = widget.cast::<Caption>() {
            foreground = palette.ink(caption.ink, ink);
        } else if let Some(bar) = widget.cast_mut::<ScoreBar>() {
            let sides = Side::BOTH.map(|side| {
                (
                    panel.shares[side.index()],
                    palette.faded(palette.matte(side)),
                )
            });
            has_changed = update(&mut bar.sides, sides);
            (foreground, background) = (palette.ink(Ink::Faint, ink), Some(palette.track()));
        } else if let Some(chart) = widget.cast_mut::<LeadChart>() {
            let colours = Side::BOTH.map(|side| palette.faded(palette.matte(side)));
            has_changed = update(&mut chart.shown, (panel.chart.clone(), colours));
            background = Some(palette.ink(Ink::Faint, ink));
        } else if let Some(tags) = widget.cast_mut::<Tags>() {
            let painted = |tag: &Tag| {
                let (ink, pill) = palette.tag(tag.kind);
                (tag.clone(), ink, pill)
            };
            has_changed = update(&mut tags.tags, panel.tags.iter().map(painted).collect());
        } else if let Some(emblem) = widget.cast_mut::<Emblem>() {
            let side = Side::BOTH[usize::from(emblem.is_azure)];
            let style = palette.theme.side(side);
            has_changed = update(&mut emblem.petals, style.petals)
                | update(&mut emblem.sharpness, style.sharpness);
            foreground = palette.side_ink(side);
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

fn write(widget: &mut UiNode, text: &str) {
    if let Some(caption) = widget
        .cast_mut::<Caption>()
        .filter(|caption| caption.text != text)
    {
        text.clone_into(&mut caption.text);
        caption.invalidate_layout();
        caption.invalidate_visual();
    }
}
