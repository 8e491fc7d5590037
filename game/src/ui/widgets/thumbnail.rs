//! A position, drawn flat and small.

use super::{mesh::rounded, pen::Pen, prelude::*};
use bloom_rules::{Grid, Position, Side, Terrain};
use bloom_view::layout::{Layout, Rect};
use fyrox::{core::color::Color, gui::brush::Brush};
use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

/// How much of its place a cell fills.
const CELL: f32 = 0.88;

/// Shows the position of the list's row that it lies in.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1d")]
pub struct Thumbnail {
    /// The background is the colour of the empty cells.
    pub widget: Widget,
    /// The position, each side's colour, and the tint of each special terrain.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) shown: (Option<Position>, [Color; 2], [Color; 3]),
}

impl_creatable_widget!(Thumbnail, [64.0, 64.0]);

/// A cell's outline. Azure's are diamonds, so that the sides differ without colour too.
fn outline(grid: Grid, owner: Option<Side>, centre: Vec2, radius: f32) -> Vec<Vec2> {
    let corners = |count: u8, first: f32, step: f32, reach: f32| {
        let corner = |index| centre + Vec2::from_angle(first + step * f32::from(index)) * reach;
        (0..count).map(corner).collect()
    };
    match (grid, owner) {
        (_, Some(Side::Azure)) => corners(4, 0.0, 3.0 * FRAC_PI_6, radius * 1.25),
        (Grid::Hex, _) => corners(6, FRAC_PI_6, FRAC_PI_3, radius / FRAC_PI_6.cos()),
        (Grid::Square, _) => rounded(centre - radius, Vec2::splat(2.0 * radius), radius * 0.3),
    }
}

impl Control for Thumbnail {
    fn draw(&self, context: &mut DrawingContext) {
        let (Some(position), [amber, azure], tints) = &self.shown else {
            return;
        };
        let (mut pen, board) = (Pen::new(context, &self.widget), position.board());
        let layout = Layout::fit(board, Rect::around(pen.size / 2.0, pen.size));
        for (owner, brush) in [
            (None, self.background()),
            (Some(Side::Amber), Brush::Solid(*amber)),
            (Some(Side::Azure), Brush::Solid(*azure)),
        ] {
            let is_owned = |&cell: &_| position.tile(cell).owner == owner;
            for cell in board.cells().filter(is_owned) {
                let radius = layout.radius() * CELL;
                pen.mesh
                    .fill(&outline(board.grid(), owner, layout.centre(cell), radius));
            }
            pen.paint(brush);
        }
        for (kind, tint) in Terrain::SPECIAL.into_iter().zip(tints) {
            let is_bare =
                |&cell: &_| board.terrain(cell) == kind && position.tile(cell).owner.is_none();
            for cell in board.cells().filter(is_bare) {
                let radius = layout.radius() * CELL;
                pen.mesh
                    .fill(&outline(board.grid(), None, layout.centre(cell), radius));
            }
            pen.paint(Brush::Solid(*tint));
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
