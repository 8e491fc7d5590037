//! The list of a campaign's chapters and stages.

use crate::panel::table::Figure;
use crate::widgets::{self, ColumnBuilder, TextColour};
use fyrox::core::pool::Handle;
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::list_view::{ListViewBuilder, ListViewMessage};
use fyrox::gui::{BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment};
use fyrox::gui::{border::BorderBuilder, decorator::DecoratorBuilder, message::UiMessage};
use fyrox::gui::{brush::Brush, text::TextBuilder, widget::WidgetBuilder};

const ROW_HEIGHT: f32 = 21.0;
const ROWS_ON_VIEW: f32 = 10.0;

#[derive(Clone, PartialEq)]
pub struct ListRow {
    pub label: String,
    /// What stands at the right: a stage's kind, or its rating.
    pub note: Figure,
    pub is_chapter: bool,
    /// The index of the stage that a click chooses, which for a chapter is its first.
    pub stage: usize,
}

pub struct StageList {
    list: Handle<UiNode>,
    rows: Vec<ListRow>,
    items: Vec<Handle<UiNode>>,
    /// The row that is selected.
    selected: Option<usize>,
    /// Whether to scroll to that row, once it has been laid out.
    needs_scrolling: bool,
}

impl ListRow {
    fn build(&self, context: &mut BuildContext) -> Handle<UiNode> {
        let (font, indent) = match self.is_chapter {
            true => (&BUILT_IN_BOLD, 4.0),
            false => (&BUILT_IN_FONT, 16.0),
        };
        let mut cell = |column, (text, colour): (&str, TextColour), margin| {
            let widget = WidgetBuilder::new()
                .on_column(column)
                .with_margin(margin)
                .with_foreground(colour.brush(&context.style));
            let text = TextBuilder::new(widget).with_text(text);
            let text = text.with_vertical_text_alignment(VerticalAlignment::Center);
            text.with_font(font.resource()).build(context).to_base()
        };
        let cells = [
            cell(0, (&self.label, TextColour::Plain), Thickness::left(indent)),
            cell(1, (&self.note.0, self.note.1), Thickness::left_right(6.0)),
        ];
        let grid = GridBuilder::new(WidgetBuilder::new().with_children(cells))
            .add_columns(vec![Column::stretch(), Column::auto()])
            .add_row(Row::stretch())
            .build(context);
        let widget = WidgetBuilder::new().with_name(&self.label);
        let border = BorderBuilder::new(widget.with_height(ROW_HEIGHT).with_child(grid));
        let border = border.with_stroke_thickness(Thickness::zero().into());
        // On the stock colours of a selected or a hovered row, a faint note can't be read.
        DecoratorBuilder::new(border)
            .with_selected_brush(Brush::solid(36, 62, 100).into())
            .with_hover_brush(Brush::solid(78, 78, 78).into())
            .build(context)
            .to_base()
    }
}

impl StageList {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let widget = widgets::spaced()
            .with_name("Stages")
            .with_height(ROWS_ON_VIEW * ROW_HEIGHT + 6.0);
        Self {
            list: page.add(|context| ListViewBuilder::new(widget).build(context).to_base()),
            rows: Vec::new(),
            items: Vec::new(),
            selected: None,
            needs_scrolling: false,
        }
    }

    /// Returns the index of the stage that the message chooses.
    pub fn handle_message(&mut self, message: &UiMessage) -> Option<usize> {
        let Some(ListViewMessage::Selection(rows)) = message.data_from(self.list) else {
            return None;
        };
        let row = *rows.first().filter(|&&row| Some(row) != self.selected)?;
        self.selected = Some(row);
        Some(self.rows.get(row)?.stage)
    }

    pub fn set_rows(&mut self, ui: &mut UserInterface, rows: Vec<ListRow>) {
        if rows != self.rows {
            self.items = Vec::from_iter(rows.iter().map(|row| row.build(&mut ui.build_ctx())));
            ui.send(self.list, ListViewMessage::Items(self.items.clone()));
            ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
            (self.rows, self.selected) = (rows, None);
        }
    }

    /// Selects the row of the stage with this index, and scrolls to it.
    pub fn select(&mut self, ui: &UserInterface, stage: usize) {
        let row = (self.rows.iter()).position(|row| !row.is_chapter && row.stage == stage);
        if std::mem::replace(&mut self.selected, row) != row {
            ui.send_sync(self.list, ListViewMessage::Selection(Vec::from_iter(row)));
            self.needs_scrolling = true;
        } else if let Some(row) = row.filter(|_| std::mem::take(&mut self.needs_scrolling)) {
            ui.send(
                self.list,
                ListViewMessage::BringItemIntoView(self.items[row]),
            );
        }
    }
}
