//! What the keyboard points at, and where an arrow takes it.

use crate::{Control, Rect};
use bloom_rules::Cell;
use glam::Vec2;

/// A step aside counts for this many steps ahead.
const SIDEWAYS_COST: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Cell(Cell),
    Control(Control),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus {
    /// Whether the keyboard has been used since the last pointer.
    pub is_shown: bool,
    pub target: Option<Target>,
    /// Where on the board it last was, and comes back to from the buttons.
    pub last_cell: Option<Cell>,
    /// Going up and down keeps to this line, as in a text, so that on hexes it doesn't drift.
    column: Option<f32>,
}

impl Focus {
    pub fn set(&mut self, target: Option<Target>) {
        self.move_to(target);
        self.column = None;
    }

    /// Starts afresh, on another screen.
    pub fn reset(&mut self) {
        self.set(None);
        self.last_cell = None;
    }

    fn move_to(&mut self, target: Option<Target>) {
        self.target = target;
        if let Some(Target::Cell(cell)) = target {
            self.last_cell = Some(cell);
        }
    }

    /// Moves to the nearest place that lies that way.
    pub fn step(&mut self, from: Target, direction: Vec2, places: &[(Target, Rect)]) {
        let Some(&(_, here)) = places.iter().find(|(target, _)| *target == from) else {
            return;
        };
        self.column = self
            .column
            .or(Some(here.centre().x))
            .filter(|_| direction.x == 0.0);
        let line = Vec2::new(self.column.unwrap_or(here.centre().x), here.centre().y);
        let cost = |(target, there): &(Target, Rect)| {
            let ahead = (there.centre() - here.centre()).dot(direction);
            let is_that_way = ahead > (0.3 * (here.size + there.size)).dot(direction.abs());
            let aside = ((there.centre() - line).abs() - there.size / 2.0)
                .max(Vec2::ZERO)
                .dot(direction.perp().abs());
            let cost = match (from, target) {
                // Among cells, left and right keep to the row, and up and down skip none.
                (Target::Cell(_), Target::Cell(_)) if direction.y == 0.0 && aside > 0.0 => {
                    return None;
                }
                (Target::Cell(_), Target::Cell(_)) => ahead.round() + aside / 1000.0,
                _ => ahead + SIDEWAYS_COST * aside,
            };
            is_that_way.then_some((cost, *target))
        };
        let nearest = places
            .iter()
            .filter_map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        self.move_to(Some(nearest.map_or(from, |(_, target)| target)));
    }
}
