//! The marks of terrain. Each kind has a shape of its own, so that it reads in greyscale, and keeps
//! to the cell's rim, so that it shows around a core.

use super::tile::Spot;
use super::{Layer, Painter, Shape, premultiplied};
use crate::motion::CellLook;
use bloom_rules::{Grid, Terrain};
use glam::{Vec2, Vec4};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// What lies under a light mark, so that it shows on a light cell too.
const BACKING: Vec4 = Vec4::new(0.0, 0.0, 0.0, 0.62);

/// Paints the marks of a cell's terrain. `phase` differs from cell to cell, and varies the cracks.
pub(super) fn marks(painter: &mut Painter, spot: Spot, look: &CellLook, phase: f32) {
    let (kind, opacity) = (look.terrain, 1.0 - 0.5 * look.faded);
    // A core's glow would wash out a fine crack.
    let boldness = if look.tile.owner.is_some() { 1.7 } else { 1.0 };
    let Some(ground) = painter.theme.terrain.of(kind) else {
        return;
    };
    let colours = [BACKING, premultiplied(ground.marks)].map(|colour| colour * opacity);
    match kind {
        Terrain::Rich => gems(painter, spot, colours),
        Terrain::Dry => cracks(painter, spot, colours[1], phase, boldness),
        Terrain::Sheltered => stones(painter, spot, colours),
        Terrain::Plain => {}
    }
}

/// A gem for each point that the cell counts.
fn gems(painter: &mut Painter, spot: Spot, [backing, colour]: [Vec4; 2]) {
    let count = Terrain::Rich.points();
    for index in 0..count {
        let direction = Vec2::from_angle(TAU * index as f32 / count as f32 - FRAC_PI_2);
        let centre = spot.centre + direction * spot.radius * 0.68;
        for (size, colour) in [(0.2, backing), (0.145, colour)] {
            // A square outline as wide as it is large is a filled square.
            let form = Vec4::new(0.0, 0.1, 0.5, 0.5);
            let reach = spot.radius * size * super::tile::SPRITE;
            painter.add(
                Layer::Outlines,
                Shape {
                    colour,
                    form,
                    turn: FRAC_PI_4,
                    ..Shape::at(centre, reach)
                },
            );
        }
    }
}

/// Three cracks that meet near the middle, as in dried mud. Each bends once, and forks there.
fn cracks(painter: &mut Painter, spot: Spot, colour: Vec4, phase: f32, boldness: f32) {
    const CRACKS: u8 = 3;
    let at = |angle: f32, out: f32| spot.centre + Vec2::from_angle(angle) * spot.radius * out;
    let mut crack = |from: Vec2, to: Vec2, widths: [f32; 2]| {
        let [start, end] = widths.map(|share| (share * boldness * spot.radius).max(0.4));
        let widths = [start, start.midpoint(end), end];
        painter.add(
            Layer::Stems,
            Shape::stem(from, to, 0.0, widths, [colour; 2]),
        );
    };
    let junction = at(phase * 2.3, 0.14);
    for index in 0..CRACKS {
        let wobble = (phase * 3.1 + f32::from(index) * 2.4).sin();
        let angle = phase + TAU * f32::from(index) / f32::from(CRACKS) + 0.25 * wobble;
        let fork = at(angle, 0.52 + 0.08 * wobble);
        crack(junction, fork, [0.03, 0.045]);
        crack(fork, at(angle + 0.42, 0.97), [0.045, 0.03]);
        crack(fork, at(angle - 0.48, 0.97), [0.04, 0.02]);
    }
}

/// A wall of round stones along the cell's edge.
fn stones(painter: &mut Painter, spot: Spot, [backing, colour]: [Vec4; 2]) {
    const STONES: u8 = 12;
    let (corners, first, reach) = corners(spot.grid);
    let corner =
        |index: u8| Vec2::from_angle(first + TAU * f32::from(index) / f32::from(corners)) * reach;
    let on_a_side = STONES / corners;
    for (size, colour) in [(0.185, backing), (0.135, colour)] {
        for index in 0..STONES {
            let (side, along) = (
                index / on_a_side,
                f32::from(index % on_a_side) / f32::from(on_a_side),
            );
            let centre =
                spot.centre + corner(side).lerp(corner(side + 1), along) * spot.radius * 0.74;
            painter.add(
                Layer::Cores,
                Shape {
                    colour,
                    second: colour,
                    ..Shape::at(centre, spot.radius * size)
                },
            );
        }
    }
}

/// How many corners a cell has, the angle of the first, and how far out they lie, in radii.
fn corners(grid: Grid) -> (u8, f32, f32) {
    match grid {
        Grid::Hex => (6, FRAC_PI_2, 1.155),
        Grid::Square => (4, FRAC_PI_4, 1.36),
    }
}
