//! The title: "bloom", with a cell of each side for its two o's.

use super::{
    Layer, Painter, Shape, paint as colour,
    tile::{self, Spot},
};
use crate::{Rect, motion::CellLook};
use bloom_rules::{Grid, Side, Tile};
use glam::{Vec2, Vec4};

/// The word's extent, in radii of its round letters. Their centre line is at y = 0.
const EXTENT: Vec2 = Vec2::new(11.15, 3.3);
const ASCENT: f32 = 2.0;
const PEN: f32 = 0.3;

pub(crate) fn paint(painter: &mut Painter, place: Rect, opacity: f32) {
    let unit = (place.size / EXTENT).min_element();
    let origin = place.centre() + Vec2::new(-EXTENT.x / 2.0, (ASCENT - 1.0) / 2.0) * unit;
    let at = |x: f32, y: f32| origin + Vec2::new(x, y) * unit;
    let ink = colour(painter.theme.menus.text) * opacity;
    let mut arch = |x: f32, y: f32, radius: f32, legs: f32| {
        let mut shape = Shape::ring(at(x, y), radius * unit, PEN * unit, 0.0, ink);
        let reach = shape.reach.x + legs * unit;
        shape.form = shape.form * shape.reach.x / reach + Vec4::W * legs * unit / reach;
        painter.add(
            Layer::Strokes,
            Shape {
                reach: Vec2::splat(reach),
                ..shape
            },
        );
    };
    let bowl = 1.0 - PEN / 2.0;
    arch(0.15, -ASCENT, 0.0, ASCENT);
    arch(0.15 + bowl, 0.0, bowl, 0.0);
    arch(2.65, -ASCENT, 0.0, ASCENT + bowl);
    for x in [8.9, 10.3] {
        arch(x, 0.7 - bowl, 0.7, 2.0 * bowl - 0.7);
    }
    for (x, side) in [(4.25, Side::Amber), (6.5, Side::Azure)] {
        let look = CellLook::still(Tile {
            owner: Some(side),
            pips: 0,
            brimming: false,
        });
        tile::cell(
            painter,
            Spot {
                centre: at(x, 0.0),
                radius: unit * opacity,
                grid: Grid::Hex,
            },
            &look,
            x,
        );
    }
}
