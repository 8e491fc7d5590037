//! Rows in a grid, as many as there is room for.

use super::flex::loosened;
use super::pen::{Pen, RoundedRect};
use super::prelude::*;
use bloom_session::{panel::MAX_ROWS, stage::ListRoom};
use bloom_view::map::{STOP_RADIUS, Trail};
use bloom_view::{layout, viewport::Form};
use fyrox::core::{algebra::Vector2, math::Rect};
use fyrox::graph::SceneGraph;
use std::cell::Cell;

/// The width of the bar that shows which part of a list is on view, and of the room kept for it.
const THUMB: f32 = 3.0;
const GUTTER: f32 = 9.0;
const LEAST_THUMB_LENGTH: f32 = 20.0;

/// How large a [`List`]'s rows are in one form of window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1f")]
#[visit(optional)]
pub struct Cells {
    /// A list has as many columns of this width as fit. At 0 it has one.
    #[reflect(min_value = 0.0)]
    pub least_width: f32,
    /// A list has as many lines of this height as fit.
    #[reflect(min_value = 1.0)]
    pub least_height: f32,
    /// The rows grow up to this height to fill the list.
    #[reflect(min_value = 1.0)]
    pub most_height: f32,
    /// The space between the rows.
    #[reflect(min_value = 0.0)]
    pub gap: f32,
    /// How much the gap grows in a window with height to spare. At 1 it doubles.
    #[reflect(min_value = 0.0)]
    pub loosens: f32,
}

const USUAL_CELLS: Cells = Cells {
    least_width: 0.0,
    least_height: 56.0,
    most_height: 72.0,
    gap: 6.0,
    loosens: 0.0,
};

/// Lays its rows out in a grid. The game makes the rows, as copies of the first child.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1e")]
pub struct List {
    /// The rows on a phone held upright.
    pub tall: InheritableVariable<Cells>,
    /// The rows on a desktop, and in the editor.
    pub wide: InheritableVariable<Cells>,
    /// The rows on a phone on its side.
    pub short: InheritableVariable<Cells>,
    /// Whether the first row is the lowest, as on a ladder.
    pub upwards: InheritableVariable<bool>,
    /// Whether the rows are squares along a winding trail, as the stops of a map are.
    #[visit(optional)]
    pub winding: InheritableVariable<bool>,
    /// The window's form, which the game sets.
    #[visit(skip)]
    #[reflect(hidden)]
    pub form: Form,
    /// The window's spare height from 0 to 1, which the game sets.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) spare_height: f32,
    /// The top and the bottom of the part on view, as shares of a list that is longer than its room.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) scrolled: Option<[f32; 2]>,
    /// The most that the list may take, of which a short one asks only for a part.
    #[visit(skip)]
    #[reflect(hidden)]
    offered: Cell<Vector2<f32>>,
    /// The background is the colour of the scroll bar.
    pub widget: Widget,
}

impl_creatable_widget!(List, tall: USUAL_CELLS, wide: USUAL_CELLS, short: USUAL_CELLS);

impl Cells {
    fn room(&self, size: Vector2<f32>) -> ListRoom {
        let fitting = |side: f32, least: f32| ((side + self.gap) / (least + self.gap)) as usize;
        let columns = match self.least_width > 0.0 {
            true => fitting(size.x, self.least_width).clamp(1, MAX_ROWS),
            false => 1,
        };
        let lines = fitting(size.y, self.least_height).clamp(1, MAX_ROWS / columns);
        ListRoom { columns, lines }
    }

    fn cell(&self, size: Vector2<f32>, columns: usize, lines: usize) -> Vector2<f32> {
        let share =
            |side: f32, count: usize| ((side + self.gap) / count as f32 - self.gap).max(0.0);
        Vector2::new(
            share(size.x, columns),
            share(size.y, lines).min(self.most_height),
        )
    }
}

impl List {
    fn cells(&self) -> Cells {
        let cells = match self.form {
            Form::Tall => *self.tall,
            Form::Wide => *self.wide,
            Form::Short => *self.short,
        };
        Cells {
            gap: loosened(cells.gap, cells.loosens, self.spare_height),
            ..cells
        }
    }

    /// How many rows fit, as the list was last laid out.
    pub(in crate::ui) fn room(&self) -> ListRoom {
        match *self.winding {
            true => ListRoom {
                columns: 1,
                lines: MAX_ROWS,
            },
            false => self.cells().room(self.offered.get()),
        }
    }

    /// Where the scroll bar lies in the list, if the list is longer than its room.
    pub(in crate::ui) fn thumb(&self) -> Option<Rect<f32>> {
        let ([top, bottom], size) = (self.scrolled?, self.actual_local_size());
        let length = ((bottom - top) * size.y).max(LEAST_THUMB_LENGTH);
        let progress = top / (1.0 - bottom + top).max(f32::EPSILON);
        Some(Rect::new(
            size.x - THUMB,
            progress * (size.y - length),
            THUMB,
            length,
        ))
    }

    /// The number of columns. A list that is all on view takes as few as make its rows largest.
    fn columns(&self, rows: usize) -> usize {
        let (cells, ListRoom { columns, lines }) = (self.cells(), self.room());
        let least = Vector2::new(cells.least_width, cells.least_height);
        let growth = |&columns: &usize| {
            self.cell(self.offered.get(), columns, rows)
                .component_div(&least)
                .min()
        };
        let choices = (rows.div_ceil(lines).max(1)..=columns.min(rows.max(1))).rev();
        let best = choices.max_by(|a, b| growth(a).total_cmp(&growth(b)));
        best.filter(|_| self.scrolled.is_none()).unwrap_or(columns)
    }

    fn cell(&self, size: Vector2<f32>, columns: usize, rows: usize) -> Vector2<f32> {
        match self.scrolled {
            Some(_) => self
                .cells()
                .cell(size - Vector2::x() * GUTTER, columns, self.room().lines),
            None => self
                .cells()
                .cell(size, columns, rows.div_ceil(columns).max(1)),
        }
    }

    /// Lays each row over its stop, where the picture paints it.
    fn arrange_on_trail(&self, ui: &UserInterface, size: Vector2<f32>) {
        let room = layout::Rect {
            corner: Vec2::ZERO,
            size: Vec2::new(size.x, size.y),
        };
        let trail = Trail::fit(self.rows(ui).count(), room);
        let size =
            Vector2::repeat((2.3 * STOP_RADIUS * trail.radius).max(self.cells().least_height));
        for (row, stop) in self.rows(ui).zip(trail.stops) {
            let position = Vector2::new(stop.x, stop.y) - size / 2.0;
            ui.measure_node(row.handle(), size);
            ui.arrange_node(row.handle(), &Rect { position, size });
        }
    }

    fn rows<'a>(&'a self, ui: &'a UserInterface) -> impl Iterator<Item = &'a UiNode> {
        self.children()
            .iter()
            .map(|&row| ui.node(row))
            .filter(|row| row.visibility())
    }
}

impl Control for List {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let size = available.map(|side| if side.is_finite() { side } else { 0.0 });
        self.offered.set(size);
        if *self.winding {
            return size;
        }
        let (cells, count) = (self.cells(), self.rows(ui).count());
        let columns = self.columns(count);
        let cell = self.cell(size, columns, count);
        for row in self.rows(ui) {
            ui.measure_node(row.handle(), cell);
        }
        let height = count.div_ceil(columns) as f32 * (cell.y + cells.gap) - cells.gap;
        match self.scrolled {
            Some(_) => size,
            None if columns > 1 => Vector2::new(size.x, height),
            None => Vector2::new(cells.least_width, height.max(0.0)),
        }
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        if *self.winding {
            self.arrange_on_trail(ui, size);
            return size;
        }
        let count = self.rows(ui).count();
        let columns = self.columns(count);
        let cell = self.cell(size, columns, count);
        let (pitch, lines) = (cell.add_scalar(self.cells().gap), count.div_ceil(columns));
        for (index, row) in self.rows(ui).enumerate() {
            let line = index / columns;
            let line = if *self.upwards {
                lines - 1 - line
            } else {
                line
            };
            let position =
                Vector2::new((index % columns) as f32, line as f32).component_mul(&pitch);
            ui.measure_node(row.handle(), cell);
            ui.arrange_node(
                row.handle(),
                &Rect {
                    position,
                    size: cell,
                },
            );
        }
        size
    }

    fn draw(&self, context: &mut DrawingContext) {
        let Some(Rect { position, size }) = self.thumb() else {
            return;
        };
        Pen::new(context, &self.widget).rounded_rect(RoundedRect {
            corner: Vec2::new(position.x, position.y),
            size: Vec2::new(size.x, size.y),
            radius: THUMB,
            fill: self.background(),
            line: None,
        });
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
