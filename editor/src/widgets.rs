//! Small widgets and layout helpers, in FyroxEd's own style.
//!
//! Each is sent a message only when it changes, since every message keeps the editor drawing.

mod dialog;
mod dropdown;

pub use dialog::{is_dismissed, open_dialog};
pub use dropdown::Dropdown;

use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::decorator::DecoratorMessage;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::style::resource::{StyleResource, StyleResourceExt};
use fyrox::gui::style::{Style, StyledProperty};
use fyrox::gui::text::{TextBuilder, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::utils::{ArrowDirection, make_arrow};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment, brush::Brush};
use fyrox::gui::{
    HorizontalAlignment, image::ImageBuilder, message::KeyCode, stack_panel::StackPanelBuilder,
};
use fyrox::gui::{font::BUILT_IN_BOLD, formatted_text::WrapMode, message::UiMessage};

pub const ROW_HEIGHT: f32 = 26.0;
const MARGIN: Thickness = Thickness {
    left: 8.0,
    top: 3.0,
    right: 8.0,
    bottom: 3.0,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextColour {
    Plain,
    Faint,
    Good,
    Warning,
}

impl TextColour {
    pub fn brush(self, style: &StyleResource) -> StyledProperty<Brush> {
        match self {
            Self::Plain => style.property(Style::BRUSH_TEXT),
            Self::Faint => Brush::Solid(Color::opaque(150, 150, 150)).into(),
            Self::Good => Brush::Solid(Color::opaque(88, 200, 130)).into(),
            Self::Warning => style.property(Style::BRUSH_WARNING),
        }
    }
}

/// Builds a column from top to bottom.
pub struct ColumnBuilder<'a, 'ui> {
    context: &'a mut BuildContext<'ui>,
    pub handle: Handle<UiNode>,
}

impl<'a, 'ui> ColumnBuilder<'a, 'ui> {
    pub fn new(context: &'a mut BuildContext<'ui>) -> Self {
        let handle = column(context, &[]);
        Self { context, handle }
    }

    pub fn add(
        &mut self,
        build: impl FnOnce(&mut BuildContext) -> Handle<UiNode>,
    ) -> Handle<UiNode> {
        let child = build(self.context);
        self.context.link(child, self.handle);
        child
    }

    /// Adds a column, which can be hidden or refilled as a whole.
    pub fn nested(&mut self) -> ColumnBuilder<'_, 'ui> {
        let nested = ColumnBuilder::new(self.context);
        nested.context.link(nested.handle, self.handle);
        nested
    }

    pub fn button(&mut self, label: &str) -> Handle<UiNode> {
        self.add(|context| button(context, label))
    }

    pub fn heading(&mut self, heading: &str) -> Handle<UiNode> {
        let margin = Thickness {
            top: 10.0,
            ..MARGIN
        };
        let text = TextBuilder::new(spaced().with_margin(margin))
            .with_font(BUILT_IN_BOLD.resource())
            .with_wrap(WrapMode::Word)
            .with_text(heading);
        self.add(|context| text.build(context).to_base())
    }

    /// Adds buttons side by side.
    pub fn buttons<const N: usize>(&mut self, labels: [&str; N]) -> [Handle<UiNode>; N] {
        let buttons = labels.map(|label| button(self.context, label));
        for pair in buttons.windows(2) {
            for (button, side) in pair.iter().zip([(0.0, 6.0), (6.0, 0.0)]) {
                let mut margin = self.context[*button].margin();
                (margin.left, margin.right) = (margin.left - side.0, margin.right - side.1);
                self.context[*button].set_margin(margin);
            }
        }
        self.add(|context| row(context, &buttons));
        buttons
    }

    /// Adds buttons side by side, with a label to their left.
    pub fn labelled_buttons(&mut self, label: &str, labels: &[&str]) -> Vec<Handle<UiNode>> {
        let buttons = Vec::from_iter(labels.iter().map(|label| button(self.context, label)));
        for (index, &button) in buttons.iter().enumerate() {
            let gap = if index == 0 { 0.0 } else { 3.0 };
            self.context[button].set_margin(Thickness::left(gap));
        }
        self.labelled(label, |context| row(context, &buttons));
        buttons
    }

    pub fn hint(&mut self, hint: &str) -> Handle<UiNode> {
        self.add(|context| text(context, hint, TextColour::Faint))
    }

    /// Adds a field with a label to its left, and returns the field.
    pub fn labelled(
        &mut self,
        label: &str,
        build: impl FnOnce(&mut BuildContext) -> Handle<UiNode>,
    ) -> Handle<UiNode> {
        let field = build(self.context);
        self.context[field]
            .set_name(label)
            .set_column(1)
            .set_height(ROW_HEIGHT);
        let widget = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center);
        let label = TextBuilder::new(widget)
            .with_text(label)
            .build(self.context);
        let grid = GridBuilder::new(spaced().with_child(label).with_child(field))
            .add_columns(vec![Column::strict(76.0), Column::stretch()])
            .add_row(Row::auto());
        self.add(|context| grid.build(context).to_base());
        field
    }
}

/// A text that takes no room while it is empty.
pub struct TextLine {
    handle: Handle<UiNode>,
    shown: (String, TextColour),
}

impl TextLine {
    pub fn plain(parent: &mut ColumnBuilder, name: &str) -> Self {
        let handle = parent.add(|context| text(context, "", TextColour::Plain));
        parent.context[handle].set_name(name).set_visibility(false);
        let shown = (String::new(), TextColour::Plain);
        Self { handle, shown }
    }

    pub fn heading(parent: &mut ColumnBuilder) -> Self {
        let handle = parent.heading("");
        parent.context[handle].set_name("Heading");
        let shown = (String::new(), TextColour::Plain);
        Self { handle, shown }
    }

    pub fn set(&mut self, ui: &UserInterface, text: &str, colour: TextColour) {
        if (&*self.shown.0, self.shown.1) != (text, colour) {
            self.shown = (text.to_owned(), colour);
            let brush = colour.brush(ui.style());
            ui.send(self.handle, WidgetMessage::Foreground(brush));
            ui.send(self.handle, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.handle, TextMessage::Text(text.to_owned()));
        }
    }
}

/// Starts a widget with the panel's usual margin.
pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(MARGIN)
}

pub fn text(context: &mut BuildContext, text: &str, colour: TextColour) -> Handle<UiNode> {
    let text = TextBuilder::new(spaced().with_foreground(colour.brush(&context.style)))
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

/// Gives a button the colour of a main action.
pub fn make_main(context: &mut BuildContext, button: Handle<UiNode>) {
    let decorator = context[button].cast::<Button>().map(|it| *it.decorator);
    if let Some(decorator) = decorator {
        let colours = [(46, 125, 80), (58, 150, 98)].map(|(r, g, b)| Brush::solid(r, g, b).into());
        let [normal, hovered] = colours;
        context
            .inner()
            .send(decorator, DecoratorMessage::NormalBrush(normal));
        context
            .inner()
            .send(decorator, DecoratorMessage::HoverBrush(hovered));
    }
}

/// A text box that reports its text as `mode` says.
pub fn text_box(context: &mut BuildContext, mode: TextCommitMode) -> Handle<UiNode> {
    TextBoxBuilder::new(WidgetBuilder::new())
        .with_text_commit_mode(mode)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

/// What a text box holds.
pub fn typed_in(ui: &UserInterface, text_box: Handle<UiNode>) -> String {
    ui[text_box].cast().map(TextBox::text).unwrap_or_default()
}

pub fn is_entered(message: &UiMessage, text_box: Handle<UiNode>) -> bool {
    use KeyCode::{Enter, NumpadEnter};
    message.destination() == text_box
        && matches!(
            message.data(),
            Some(WidgetMessage::KeyDown(Enter | NumpadEnter))
        )
}

pub fn is_escape(message: &UiMessage) -> bool {
    message.data() == Some(&WidgetMessage::KeyDown(KeyCode::Escape))
}

/// A square image, which is clear until it is given a picture.
pub fn thumbnail(context: &mut BuildContext, side: f32) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_width(side)
        .with_height(side)
        .with_margin(Thickness::left_right(2.0))
        .with_background(Brush::transparent().into())
        .with_horizontal_alignment(HorizontalAlignment::Center)
        .with_vertical_alignment(VerticalAlignment::Center);
    let image = ImageBuilder::new(widget).with_sync_with_texture_size(false);
    image.build(context).to_base()
}

pub fn drop_down_arrow(context: &mut BuildContext) -> Handle<UiNode> {
    let arrow: Handle<UiNode> = make_arrow(context, ArrowDirection::Bottom, 8.0).to_base();
    context[arrow].set_margin(Thickness::left_right(7.0));
    arrow
}

pub fn is_clicked(message: &UiMessage, button: Handle<UiNode>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn column(context: &mut BuildContext, children: &[Handle<UiNode>]) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_children(children.iter().copied());
    StackPanelBuilder::new(widget).build(context).to_base()
}

/// Lays widgets side by side, in equal widths.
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

/// Removes a column's children, and adds `children`.
pub fn replace_children(ui: &UserInterface, column: Handle<UiNode>, children: &[Handle<UiNode>]) {
    for &old in ui.node(column).children() {
        ui.send(old, WidgetMessage::Remove);
    }
    for &new in children {
        ui.send(new, WidgetMessage::LinkWith(column));
    }
}

pub fn set_visible(ui: &UserInterface, widget: Handle<UiNode>, is_shown: bool) {
    if ui.node(widget).visibility() != is_shown {
        ui.send(widget, WidgetMessage::Visibility(is_shown));
    }
}

pub fn set_enabled(ui: &UserInterface, widget: Handle<UiNode>, is_enabled: bool) {
    if ui.node(widget).enabled() != is_enabled {
        ui.send(widget, WidgetMessage::Enabled(is_enabled));
    }
}
