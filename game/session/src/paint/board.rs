//! The board: its cells, the last move's mark and the preview.

use super::{
    Layer, Painter, Shape, flourish, paint as colour,
    tile::{self, Spot},
};
use crate::{
    Layout,
    motion::{Aim, BoardLook},
};
use bloom_rules::Cell;

pub(crate) fn paint(painter: &mut Painter, look: &BoardLook, layout: &Layout) {
    let radius = layout.radius() * painter.theme.cell.size;
    let spot = |cell| Spot {
        centre: layout.centre(cell),
        radius,
        grid: look.board.grid(),
    };
    let look_of = |cell: Cell| &look.cells[cell.index()];

    // A swollen cell lies over its neighbours.
    let mut cells: Vec<_> = look.board.cells().collect();
    let size = |cell| look_of(cell).scale * look_of(cell).growth.max(1.0);
    cells.sort_by(|&a, &b| size(a).total_cmp(&size(b)));
    for cell in cells {
        let mut cell_look = *look_of(cell);
        if let Some(aim) = look.aim.as_ref().filter(|aim| aim.cell == cell) {
            // The seed is shown where it would land, still small and unlit.
            if cell_look.tile.owner.is_none() {
                cell_look.growth = 0.8;
            }
            cell_look.tile = aim.placed;
            cell_look.faded = 0.3;
        }
        tile::cell(painter, spot(cell), &cell_look, cell.index() as f32 * 1.7);
    }

    let mark = colour(painter.theme.cell.mark);
    if let Some(cell) = look
        .last_move
        .filter(|&cell| look.aim.as_ref().is_none_or(|aim| aim.cell != cell))
    {
        tile::outline(
            painter,
            spot(cell).scaled(look_of(cell).scale * look_of(cell).growth),
            0.99,
            0.075,
            mark,
        );
    }
    for &(cell, worth) in &look.shades {
        tile::outline(
            painter,
            spot(cell),
            0.42,
            1.0,
            colour(painter.theme.cell.advice) * 0.7 * worth * worth,
        );
    }
    if let Some(cell) = look.recommended {
        tile::outline(
            painter,
            spot(cell),
            1.06,
            0.15,
            colour(painter.theme.cell.advice),
        );
    }
    if let Some(cell) = look.cursor {
        painter.add(
            Layer::Strokes,
            Shape::ring(spot(cell).centre, radius * 1.24, radius * 0.1, 0.0, mark),
        );
    }
    if let Some(aim) = &look.aim {
        preview(painter, aim, spot);
    }
    for &(flourish, progress) in &look.flourishes {
        flourish::paint(painter, flourish, progress, layout);
    }
}

/// Round rings, so that they differ from the last move's outline in greyscale too.
fn preview(painter: &mut Painter, aim: &Aim, spot: impl Fn(Cell) -> Spot) {
    let tint = colour(painter.theme.side(aim.side).ink);
    let backing = colour(painter.theme.backdrop.bottom) * 0.75;
    tile::outline(painter, spot(aim.cell), 0.98, 0.075, tint);
    for &cell in &aim.changed {
        let Spot { centre, radius, .. } = spot(cell);
        for (width, colour) in [(0.22, backing), (0.12, tint)] {
            painter.add(
                Layer::Strokes,
                Shape::ring(centre, radius * 0.8, radius * width, 0.0, colour),
            );
        }
    }
}
