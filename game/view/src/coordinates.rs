//! The rows' numbers and the columns' letters, which stand on the board's edge.
//!
//! A number stands left of its row's first cell, and a letter beyond its column's last. On a hex
//! grid a column slants, and its letter follows the slant.

use crate::layout::{Layout, Rect, coord_point};
use crate::tags::{Tag, TagKind};
use crate::{Vec2, motion::BoardLook};
use bloom_rules::{Board, Cell, Coord};
use std::collections::BTreeMap;

/// The room that the coordinates take beyond the board's own border, in cell radii.
const MARGIN: f32 = 0.9;
/// The letters' height in the widgets' units, and its limits in cell radii.
const SIZE: f32 = 14.0;
const SIZE_LIMITS: [f32; 2] = [0.4, 0.8];
/// The distance from a cell's middle to the near side of its coordinate, in cell radii.
const CLEARANCE: f32 = 1.12;

/// The largest layout that leaves room for the coordinates.
pub fn fit(board: &Board, stage: Rect) -> Layout {
    Layout::fit_with_margin(board, stage, MARGIN)
}

/// The coordinates of the cells that have entered. `scale` is the widgets'.
pub fn tags(look: &BoardLook, layout: &Layout, scale: f32) -> Vec<Tag> {
    let (board, radius) = (&look.board, layout.radius());
    let (mut rows, mut columns) = (BTreeMap::new(), BTreeMap::new());
    for cell in board.cells() {
        let Coord { column, row } = board.coord(cell);
        rows.entry(row).or_insert(cell);
        columns.insert(column, cell);
    }
    let share = (SIZE * scale / radius.max(1.0)).clamp(SIZE_LIMITS[0], SIZE_LIMITS[1]);
    let tag = |cell: Cell, heading: Vec2, is_kept: fn(&char) -> bool| {
        (look.cells[cell.index()].scale > 0.8).then(|| Tag {
            at: layout.beside(cell, heading * (CLEARANCE + 0.55 * share)),
            size: share * radius,
            text: board.cell_name(cell).chars().filter(is_kept).collect(),
            kind: TagKind::Coordinate,
            opacity: 1.0,
        })
    };
    let down = coord_point(board.grid(), Coord { column: 0, row: 1 }).normalize();
    let numbers = rows
        .into_values()
        .filter_map(|cell| tag(cell, Vec2::NEG_X, char::is_ascii_digit));
    let letters = columns
        .into_values()
        .filter_map(|cell| tag(cell, down, char::is_ascii_alphabetic));
    numbers.chain(letters).collect()
}
