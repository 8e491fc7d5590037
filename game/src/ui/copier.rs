//! Copies a panel's texts, colours and choice of controls to a tree's widgets.

use super::{
    Caption, Emblem, Ink, LeadChart, Plate, ScoreBar, Tags, Thumbnail,
    own_colours::OwnColours,
    palette::{Palette, fade},
    tree::{STAGE, TITLE},
};
use bloom_content::Message;
use bloom_rules::Side;
use bloom_session::{Control, Label, Panel, Row, Tag};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush, widget::WidgetMessage},
};

pub(super) struct Copier<'a> {
    ui: &'a mut UserInterface,
    panel: &'a Panel,
    palette: Palette<'a>,
    own_colours: &'a OwnColours,
    /// The list's entry that the widgets in hand lie in.
    row: Option<&'a Row>,
}

/// Returns whether the value is new.
fn update<T: PartialEq>(slot: &mut T, value: T) -> bool {
    let is_new = *slot != value;
    *slot = value;
    is_new
}

impl<'a> Copier<'a> {
    pub fn new(
        ui: &'a mut UserInterface,
        panel: &'a Panel,
        palette: Palette<'a>,
        own_colours: &'a OwnColours,
    ) -> Self {
        Self {
            ui,
            panel,
            palette,
            own_colours,
            row: None,
        }
    }

    /// Returns whether the widget is shown, if it or anything in it is the panel's to decide.
    /// So a row whose controls are all hidden goes too, and leaves no gap.
    pub fn copy(&mut self, handle: Handle<UiNode>, inherited: Color) -> Option<bool> {
        let (widgets, name) = (self.panel.screen.widgets(), self.ui.node(handle).name());
        let (control, label) = (widgets.control(name), widgets.label(name));
        let is_place = [STAGE, TITLE].contains(&name);
        let inside = self.copy_inside(handle, control, inherited);
        let shown = match (control, label) {
            (Some(control), _) => self.panel.control(control).is_some(),
            (_, Some(label)) => {
                let text = self.text_of(label);
                text.inspect(|text| write(self.ui.node_mut(handle), text))
                    .is_some()
            }
            _ if is_place => true,
            _ => {
                self.write_message(handle);
                inside?
            }
        };
        if self.ui.node(handle).visibility() != shown {
            self.ui.send(handle, WidgetMessage::Visibility(shown));
        }
        Some(shown)
    }

    fn copy_inside(
        &mut self,
        handle: Handle<UiNode>,
        control: Option<Control>,
        inherited: Color,
    ) -> Option<bool> {
        let (outer_row, outer_palette) = (self.row, self.palette);
        if let Some(row) = self
            .panel
            .rows
            .iter()
            .find(|row| Some(row.control) == control)
        {
            self.row = Some(row);
            self.palette.in_focus = Some(row.in_focus);
        }
        let ink = self.colour(handle, control, inherited);
        let children = self.ui.node(handle).children().to_vec();
        let shown = children
            .into_iter()
            .filter_map(|child| self.copy(child, ink));
        let inside = shown.reduce(|any, one| any | one);
        self.row = outer_row;
        self.palette = outer_palette;
        inside
    }

    /// Colours a widget and all that is in it, and changes nothing else.
    pub fn tint(&mut self, handle: Handle<UiNode>, inherited: Color) {
        let ink = self.colour(handle, None, inherited);
        for child in self.ui.node(handle).children().to_vec() {
            self.tint(child, ink);
        }
    }

    fn text_of(&self, label: Label) -> Option<&'a str> {
        let mut own = self.row.into_iter().flat_map(|row| &row.labels);
        let own = own.find(|(each, _)| *each == label);
        own.map(|(_, text)| text.as_str())
            .or(self.panel.label(label))
    }

    /// A caption that is named after a message says that, and any other keeps its own text.
    fn write_message(&mut self, handle: Handle<UiNode>) {
        let widget = self.ui.node_mut(handle);
        if widget.cast::<Caption>().is_some()
            && let Some(text) = self
                .panel
                .words
                .find(&Message::new(widget.name().to_owned()))
        {
            write(widget, &text);
        }
    }

    /// Returns the ink for the widget's children.
    fn colour(
        &mut self,
        handle: Handle<UiNode>,
        control: Option<Control>,
        mut ink: Color,
    ) -> Color {
        let (panel, palette, widget) = (self.panel, self.palette, self.ui.node_mut(handle));
        let (mut foreground, mut background) = (ink, None);
        let mut own = self.own_colours.get(handle);
        let mut has_changed = false;

        if let Some(plate) = widget.cast_mut::<Plate>() {
            let state = control.and_then(|control| panel.control(control));
            // A button of its own colour still answers the pointer.
            let fill = match own
                .background
                .take_if(|brush| matches!(brush, Brush::Solid(_)))
            {
                Some(Brush::Solid(fill)) => Some(fill),
                _ => None,
            };
            let surface = palette.surface(plate.role, state, fill);
            has_changed = update(
                &mut plate.is_focused,
                state.is_some_and(|state| state.focused),
            );
            foreground = surface.line;
            background = Some(surface.fill);
            ink = surface.ink;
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
            foreground = palette.ink(Ink::Faint, ink);
            background = Some(palette.track());
        } else if let Some(chart) = widget.cast_mut::<LeadChart>() {
            let colours = Side::BOTH.map(|side| palette.faded(palette.matte(side)));
            has_changed = update(&mut chart.shown, (panel.chart.clone(), colours));
            background = Some(palette.ink(Ink::Faint, ink));
        } else if let Some(thumbnail) = widget.cast_mut::<Thumbnail>() {
            let colours = Side::BOTH.map(|side| palette.faded(palette.matte(side)));
            let position = self.row.map(|row| row.position.clone());
            has_changed = update(&mut thumbnail.shown, (position, colours));
            background = Some(palette.vacant());
        } else if let Some(tags) = widget.cast_mut::<Tags>() {
            let painted = |tag: &Tag| {
                let (ink, pill) = palette.tag(tag.kind);
                let faded = |colour| fade(colour, tag.opacity);
                (tag.clone(), faded(ink), pill.map(faded))
            };
            has_changed = update(&mut tags.tags, panel.tags.iter().map(painted).collect());
        } else if let Some(emblem) = widget.cast_mut::<Emblem>() {
            let side = Side::BOTH[usize::from(emblem.is_azure)];
            let style = palette.theme.side(side);
            has_changed = update(&mut emblem.petals, style.petals)
                | update(&mut emblem.sharpness, style.sharpness)
                | emblem.show_picture(&palette.cores[side.index()]);
            foreground = palette.side_ink(side);
        }

        let faded = |brush| match brush {
            Brush::Solid(colour) => Brush::Solid(palette.faded(colour)),
            gradient => gradient,
        };
        let foreground = faded(own.foreground.unwrap_or(Brush::Solid(foreground)));
        if widget.foreground() != foreground {
            widget.set_foreground(foreground);
            has_changed = true;
        }
        if let Some(background) = own
            .background
            .or(background.map(Brush::Solid))
            .map(faded)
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
