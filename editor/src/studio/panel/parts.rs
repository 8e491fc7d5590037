//! The panel's widgets, in the editor's own style.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::ButtonBuilder,
        dropdown_list::DropdownListBuilder,
        font::BUILT_IN_BOLD,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        style::{Style, resource::StyleResourceExt},
        text::{TextBuilder, TextMessage},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const ROW_HEIGHT: f32 = 26.0;
const MARGIN: Thickness = Thickness {
    left: 8.0,
    top: 3.0,
    right: 8.0,
    bottom: 3.0,
};

/// A text that is sent only when it changes, since each message keeps the editor drawing.
pub struct Line {
    pub handle: Handle<UiNode>,
    shown: Option<(String, bool)>,
}

impl Line {
    pub fn plain(context: &mut BuildContext) -> Self {
        Self {
            handle: text(context, ""),
            shown: None,
        }
    }

    pub fn heading(context: &mut BuildContext) -> Self {
        let builder = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness {
            top: 16.0,
            ..MARGIN
        }));
        Self {
            handle: builder
                .with_font(BUILT_IN_BOLD.resource())
                .build(context)
                .to_base(),
            shown: None,
        }
    }

    pub fn set(&mut self, ui: &UserInterface, text: String, is_warning: bool) {
        if self.shown.replace((text.clone(), is_warning)) != self.shown {
            let brush = if is_warning {
                Style::BRUSH_WARNING
            } else {
                Style::BRUSH_TEXT
            };
            ui.send(
                self.handle,
                WidgetMessage::Foreground(ui.style().property(brush)),
            );
            ui.send(self.handle, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.handle, TextMessage::Text(text));
        }
    }
}

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(MARGIN)
}

pub fn text(context: &mut BuildContext, text: &str) -> Handle<UiNode> {
    let text = TextBuilder::new(spaced())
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
    ButtonBuilder::new(spaced().with_height(ROW_HEIGHT))
        .with_text(label)
        .build(context)
        .to_base()
}

pub fn items(
    context: &mut BuildContext,
    names: impl IntoIterator<Item = String>,
) -> Vec<Handle<UiNode>> {
    names
        .into_iter()
        .map(|name| make_dropdown_list_option(context, &name))
        .collect()
}

pub fn choices(
    context: &mut BuildContext,
    names: impl IntoIterator<Item = String>,
) -> Handle<UiNode> {
    let items = items(context, names);
    let selected = (!items.is_empty()).then_some(0);
    let list = DropdownListBuilder::new(WidgetBuilder::new().with_height(ROW_HEIGHT).on_column(1));
    list.with_items(items)
        .with_opt_selected(selected)
        .with_close_on_selection(true)
        .build(context)
        .to_base()
}

pub fn labelled(
    context: &mut BuildContext,
    label: &str,
    choices: Handle<UiNode>,
) -> Handle<UiNode> {
    let label =
        TextBuilder::new(WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center))
            .with_text(label)
            .build(context);
    let grid = GridBuilder::new(spaced().with_child(label).with_child(choices));
    grid.add_column(Column::strict(76.0))
        .add_column(Column::stretch())
        .add_row(Row::auto())
        .build(context)
        .to_base()
}
