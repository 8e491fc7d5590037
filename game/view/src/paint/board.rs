//! The board: its cells, the last move's mark and the preview.

use super::tile::{self, Spot};
use super::{Layer, Painter, Shape, brighten, flourish, groups::Groups, premultiplied};
use crate::layout::Layout;
use crate::motion::{Aim, BoardLook, CellLook, Threats};
use bloom_rules::Cell;

/// Only the stems of a large group pass 1, and glow.
const STEM_GLOW: f32 = 0.8;

pub(crate) fn paint(painter: &mut Painter, look: &BoardLook, layout: &Layout) {
    let radius = layout.radius() * painter.theme.cell.size;
    let spot = |cell| Spot {
        centre: layout.centre(cell),
        radius,
        grid: look.board.grid(),
    };
    let groups = Groups::of(look);
    let mut looks = look.cells.clone();
    for cell in look.board.cells() {
        looks[cell.index()].vigour = painter.theme.cell.vigour * groups.maturity(cell);
    }
    let look_of = |cell: Cell| &looks[cell.index()];
    painter.measure(layout.radius());
    for &(from, to, bend) in &groups.stems {
        stem(
            painter,
            [from, to].map(|end| (spot(end), look_of(end))),
            bend,
        );
    }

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

    for &cell in &look.taken {
        // A taken cell is outlined in the colour of the side that has lost it.
        if let Some(taker) = look_of(cell).tile.owner {
            let loser = painter.theme.side(taker.other());
            let line = premultiplied(loser.matte).lerp(premultiplied(loser.ink), 0.25);
            // Around a brimming cell the line moves out, and leaves a gap beside the lit rim.
            let at = if look_of(cell).tile.brimming {
                1.01
            } else {
                0.93
            };
            tile::outline(painter, spot(cell), at, 0.11, line);
        }
    }
    if let Some(threats) = &look.threats {
        warn(painter, threats, spot);
    }
    let mark = premultiplied(painter.theme.cell.mark);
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
            premultiplied(painter.theme.cell.advice) * 0.7 * worth * worth,
        );
    }
    if let Some(cell) = look.recommended {
        tile::outline(
            painter,
            spot(cell),
            1.06,
            0.15,
            premultiplied(painter.theme.cell.advice),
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

/// Paints a stem, which is thickest at each core and grows with the younger of its two cells.
fn stem(painter: &mut Painter, ends: [(Spot, &CellLook); 2], bend: f32) {
    let [(from, first), (to, second)] = ends;
    let presence = (first.scale * first.growth).min(second.scale * second.growth);
    let width = painter.theme.cell.stems * from.radius * presence.clamp(0.0, 1.0) / 2.0;
    // Pips must be counted at a glance, so nothing joins them.
    let Some(side) = first
        .tile
        .owner
        .filter(|_| width > 0.0 && first.tile.pips == 0)
    else {
        return;
    };
    let sap = premultiplied(painter.theme.side(side).core.colour);
    // A loser's stem fades into the board, since one that only dimmed would be black on a light one.
    let ground = premultiplied(painter.theme.cell.fill);
    let colours = [first, second].map(|end| {
        brighten(sap, STEM_GLOW * tile::full_glow(end)).lerp(ground, tile::dimming(end))
    });
    let bend = (0.14 * bend.signum() + 0.12 * bend) * from.radius;
    let widths = [1.5 * width, 0.6 * width, 1.5 * width];
    painter.add(
        Layer::Stems,
        Shape::stem(from.centre, to.centre, bend, widths, colours),
    );
}

/// Outlines the threatened cells in the colour of the side that threatens them.
fn warn(painter: &mut Painter, threats: &Threats, spot: impl Fn(Cell) -> Spot) {
    let ink = premultiplied(painter.theme.side(threats.by).ink);
    let backing = premultiplied(painter.theme.backdrop.bottom) * 0.85;
    for &cell in &threats.cells {
        for (width, colour) in [(0.26, backing), (0.13, ink)] {
            tile::outline(painter, spot(cell), 0.97, width, colour);
        }
    }
}

/// Paints a move's preview. Its rings are round, to differ from the last move's outline in
/// greyscale.
fn preview(painter: &mut Painter, aim: &Aim, spot: impl Fn(Cell) -> Spot) {
    let tint = premultiplied(painter.theme.side(aim.side).ink);
    let backing = premultiplied(painter.theme.backdrop.bottom) * 0.75;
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
