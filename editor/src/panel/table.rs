//! A table whose rows each have a label and two figures.

use crate::widgets::{self, ColumnBuilder, TextColour};
use fyrox::core::pool::Handle;
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};
use fyrox::gui::grid::{self, Column, GridBuilder};
use fyrox::gui::{BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface};
use fyrox::gui::{text::TextBuilder, widget::WidgetBuilder};

pub type Figure = (String, TextColour);

#[derive(Clone, PartialEq)]
pub struct Row {
    label: String,
    figures: [Figure; 2],
    is_heading: bool,
}

impl Row {
    pub fn coloured(label: &str, figures: [Figure; 2]) -> Self {
        Self {
            label: label.to_owned(),
            figures,
            is_heading: false,
        }
    }

    pub fn plain(label: &str, figures: [impl Into<String>; 2]) -> Self {
        Self::coloured(label, figures.map(|it| (it.into(), TextColour::Plain)))
    }

    /// Makes the row a heading.
    pub fn bold(mut self) -> Self {
        self.is_heading = true;
        self
    }

    fn build(&self, context: &mut BuildContext) -> Handle<UiNode> {
        let [first, second] = self.figures.clone();
        let cells = [(self.label.clone(), TextColour::Plain), first, second];
        let (font, top) = match self.is_heading {
            true => (&BUILT_IN_BOLD, 9.0),
            false => (&BUILT_IN_FONT, 1.0),
        };
        let margin = Thickness {
            top,
            bottom: 1.0,
            left: 8.0,
            right: 8.0,
        };
        let mut row = WidgetBuilder::new()
            .with_name(&self.label)
            .with_margin(margin);
        for (column, (text, colour)) in cells.into_iter().enumerate() {
            let side = match column {
                0 => HorizontalAlignment::Left,
                _ => HorizontalAlignment::Right,
            };
            let cell = WidgetBuilder::new()
                .on_column(column)
                .with_horizontal_alignment(side)
                .with_foreground(colour.brush(&context.style));
            let cell = TextBuilder::new(cell).with_font(font.resource());
            row = row.with_child(cell.with_text(text).build(context));
        }
        GridBuilder::new(row)
            .add_column(Column::stretch())
            .add_columns(vec![Column::strict(88.0); 2])
            .add_row(grid::Row::auto())
            .build(context)
            .to_base()
    }
}

pub struct Table {
    handle: Handle<UiNode>,
    shown: Vec<Row>,
}

impl Table {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        Self {
            handle: page.nested().handle,
            shown: Vec::new(),
        }
    }

    pub fn set(&mut self, ui: &mut UserInterface, rows: Vec<Row>) {
        if rows != self.shown {
            let built = Vec::from_iter(rows.iter().map(|row| row.build(&mut ui.build_ctx())));
            widgets::replace_children(ui, self.handle, &built);
            self.shown = rows;
        }
    }
}
