//! The panel's widgets, in the editor's own style.
//!
//! Each is sent a message only when it changes, since every message keeps the editor drawing.

use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        font::BUILT_IN_BOLD,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        message::UiMessage,
        stack_panel::StackPanelBuilder,
        style::{
            Style, StyledProperty,
            resource::{StyleResource, StyleResourceExt},
        },
        text::{TextBuilder, TextMessage},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

pub const ROW_HEIGHT: f32 = 26.0;
const MARGIN: Thickness = Thickness {
    left: 8.0,
    top: 3.0,
    right: 8.0,
    bottom: 3.0,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Faint,
    Good,
    Warning,
}

impl Tone {
    pub fn brush(self, style: &StyleResource) -> StyledProperty<Brush> {
        match self {
            Self::Plain => style.property(Style::BRUSH_TEXT),
            Self::Faint => Brush::Solid(Color::opaque(150, 150, 150)).into(),
            Self::Good => Brush::Solid(Color::opaque(88, 200, 130)).into(),
            Self::Warning => style.property(Style::BRUSH_WARNING),
        }
    }
}

/// A text that takes no room while it is empty.
pub struct Line {
    pub handle: Handle<UiNode>,
    shown: (String, Tone),
}

impl Line {
    pub fn plain(context: &mut BuildContext, name: &str) -> Self {
        let handle = text(context, "", Tone::Plain);
        context[handle].set_name(name).set_visibility(false);
        Self {
            handle,
            shown: (String::new(), Tone::Plain),
        }
    }

    pub fn heading(context: &mut BuildContext) -> Self {
        let widget = spaced().with_name("Heading").with_margin(Thickness {
            top: 10.0,
            ..MARGIN
        });
        let text = TextBuilder::new(widget).with_font(BUILT_IN_BOLD.resource());
        Self {
            handle: text.with_wrap(WrapMode::Word).build(context).to_base(),
            shown: (String::new(), Tone::Plain),
        }
    }

    pub fn set(&mut self, ui: &UserInterface, text: &str, tone: Tone) {
        if (&*self.shown.0, self.shown.1) != (text, tone) {
            self.shown = (text.to_owned(), tone);
            ui.send(
                self.handle,
                WidgetMessage::Foreground(tone.brush(ui.style())),
            );
            ui.send(self.handle, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.handle, TextMessage::Text(text.to_owned()));
        }
    }
}

/// A labelled list to choose from.
pub struct Choice {
    pub handle: Handle<UiNode>,
    list: Handle<UiNode>,
    names: Vec<String>,
    pub index: usize,
}

fn items(context: &mut BuildContext, names: &[String]) -> Vec<Handle<UiNode>> {
    names
        .iter()
        .map(|name| make_dropdown_list_option(context, name))
        .collect()
}

impl Choice {
    pub fn new(context: &mut BuildContext, label: &str, names: &[impl ToString]) -> Self {
        let names = Vec::from_iter(names.iter().map(ToString::to_string));
        let list = DropdownListBuilder::new(WidgetBuilder::new().with_name(label))
            .with_items(items(context, &names))
            .with_opt_selected(names.first().map(|_| 0))
            .with_close_on_selection(true)
            .build(context)
            .to_base();
        Self {
            handle: labelled(context, label, list),
            list,
            names,
            index: 0,
        }
    }

    /// Whether the designer has chosen another.
    pub fn hear(&mut self, message: &UiMessage) -> bool {
        match message.data_from(self.list) {
            Some(&DropdownListMessage::Selection(Some(index))) => {
                std::mem::replace(&mut self.index, index) != index
            }
            _ => false,
        }
    }

    pub fn chosen(&self) -> Option<&str> {
        self.names.get(self.index).map(String::as_str)
    }

    pub fn choose(&mut self, ui: &UserInterface, index: usize) {
        if std::mem::replace(&mut self.index, index) != index {
            ui.send(self.list, DropdownListMessage::Selection(Some(index)));
        }
    }

    /// What was chosen stays so, if it is among these.
    pub fn offer(&mut self, ui: &mut UserInterface, names: Vec<String>) {
        if names != self.names {
            let kept = names.iter().position(|name| Some(&**name) == self.chosen());
            self.index = kept.unwrap_or_default();
            let items = items(&mut ui.build_ctx(), &names);
            ui.send(self.list, DropdownListMessage::Items(items));
            ui.send(self.list, DropdownListMessage::Selection(Some(self.index)));
            self.names = names;
        }
    }
}

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(MARGIN)
}

pub fn text(context: &mut BuildContext, text: &str, tone: Tone) -> Handle<UiNode> {
    let text = TextBuilder::new(spaced().with_foreground(tone.brush(&context.style)))
        .with_wrap(WrapMode::Word)
        .with_text(text)
        .build(context);
    context[text]
        .formatted_text
        .borrow_mut()
        .set_line_space(4.0);
    text.to_base()
}

pub fn button(context: &mut BuildContext, label: &str) -> Handle<UiNode> {
    let button = ButtonBuilder::new(spaced().with_height(ROW_HEIGHT));
    button.with_text(label).build(context).to_base()
}

pub fn is_clicked(message: &UiMessage, button: Handle<UiNode>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn labelled(context: &mut BuildContext, label: &str, field: Handle<UiNode>) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center);
    let label = TextBuilder::new(widget).with_text(label).build(context);
    context[field].set_column(1).set_height(ROW_HEIGHT);
    GridBuilder::new(spaced().with_child(label).with_child(field))
        .add_column(Column::strict(76.0))
        .add_column(Column::stretch())
        .add_row(Row::auto())
        .build(context)
        .to_base()
}

pub fn column(context: &mut BuildContext, children: &[Handle<UiNode>]) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_children(children.iter().copied());
    StackPanelBuilder::new(widget).build(context).to_base()
}

/// Side by side, in equal widths.
pub fn row(context: &mut BuildContext, children: &[Handle<UiNode>]) -> Handle<UiNode> {
    for (index, &child) in children.iter().enumerate() {
        context[child].set_column(index);
    }
    GridBuilder::new(WidgetBuilder::new().with_children(children.iter().copied()))
        .add_columns(vec![Column::stretch(); children.len()])
        .add_row(Row::auto())
        .build(context)
        .to_base()
}

/// Puts these in place of a column's children.
pub fn refill(ui: &UserInterface, column: Handle<UiNode>, children: &[Handle<UiNode>]) {
    for &old in ui.node(column).children() {
        ui.send(old, WidgetMessage::Remove);
    }
    for &new in children {
        ui.send(new, WidgetMessage::LinkWith(column));
    }
}

pub fn show(ui: &UserInterface, widget: Handle<UiNode>, is_shown: bool) {
    if ui.node(widget).visibility() != is_shown {
        ui.send(widget, WidgetMessage::Visibility(is_shown));
    }
}

pub fn enable(ui: &UserInterface, widget: Handle<UiNode>, is_enabled: bool) {
    if ui.node(widget).enabled() != is_enabled {
        ui.send(widget, WidgetMessage::Enabled(is_enabled));
    }
}
