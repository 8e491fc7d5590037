//! Figures in two columns, each row after its label.

use super::parts::{self, Tone};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface,
        font::{BUILT_IN_BOLD, BUILT_IN_FONT},
        grid::{self, Column, GridBuilder},
        text::TextBuilder,
        widget::WidgetBuilder,
    },
};

#[derive(Clone, PartialEq)]
pub struct Row {
    pub label: String,
    pub figures: [(String, Tone); 2],
    pub is_heading: bool,
}

impl Row {
    pub fn heading(label: &str, figures: [&str; 2]) -> Self {
        Self {
            is_heading: true,
            ..Self::plain(label, figures.map(str::to_owned))
        }
    }

    pub fn plain(label: &str, figures: [String; 2]) -> Self {
        Self {
            label: label.to_owned(),
            figures: figures.map(|figure| (figure, Tone::Plain)),
            is_heading: false,
        }
    }

    fn build(&self, context: &mut BuildContext) -> Handle<UiNode> {
        let [first, second] = self.figures.clone();
        let cells = [(self.label.clone(), Tone::Plain), first, second];
        let font = if self.is_heading {
            &BUILT_IN_BOLD
        } else {
            &BUILT_IN_FONT
        };
        let top = if self.is_heading { 9.0 } else { 1.0 };
        let margin = Thickness {
            top,
            bottom: 1.0,
            left: 8.0,
            right: 8.0,
        };
        let mut row = WidgetBuilder::new()
            .with_name(&self.label)
            .with_margin(margin);
        for (column, (text, tone)) in cells.into_iter().enumerate() {
            let side = if column == 0 {
                HorizontalAlignment::Left
            } else {
                HorizontalAlignment::Right
            };
            let cell = WidgetBuilder::new()
                .on_column(column)
                .with_horizontal_alignment(side)
                .with_foreground(tone.brush(&context.style));
            row = row.with_child(
                TextBuilder::new(cell)
                    .with_font(font.resource())
                    .with_text(text)
                    .build(context),
            );
        }
        GridBuilder::new(row)
            .add_columns(vec![
                Column::stretch(),
                Column::strict(88.0),
                Column::strict(88.0),
            ])
            .add_row(grid::Row::auto())
            .build(context)
            .to_base()
    }
}

pub struct Table {
    pub handle: Handle<UiNode>,
    shown: Vec<Row>,
}

impl Table {
    pub fn new(context: &mut BuildContext) -> Self {
        Self {
            handle: parts::column(context, &[]),
            shown: Vec::new(),
        }
    }

    pub fn set(&mut self, ui: &mut UserInterface, rows: Vec<Row>) {
        if rows != self.shown {
            let built = Vec::from_iter(rows.iter().map(|row| row.build(&mut ui.build_ctx())));
            parts::refill(ui, self.handle, &built);
            self.shown = rows;
        }
    }
}
