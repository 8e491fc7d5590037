//! One cell: its socket, its owner's dome, and its core or pips.

use super::{Artwork, Decal, Layer, Painter, Shape, brighten, light, premultiplied, terrain};
use crate::motion::CellLook;
use bloom_rules::{Grid, Side, Terrain};
use glam::{Vec2, Vec4};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// A tile's sprite reaches this many radii, for its corners and shadow. The shader has the same
/// value.
pub(super) const SPRITE: f32 = 1.36;
/// A core breathes in steps too small to see, since between two it need not be drawn again.
const BREATH_STEPS: f32 = 4.0;

/// Where a cell is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub centre: Vec2,
    /// The distance from the middle to the middle of a drawn side.
    pub radius: f32,
    pub grid: Grid,
}

impl Spot {
    pub fn scaled(self, scale: f32) -> Self {
        Self {
            radius: self.radius * scale,
            ..self
        }
    }

    /// A picture that covers the tile out to its corners.
    fn decal(self, artwork: Artwork, tint: Vec4) -> Decal {
        let corner = match self.grid {
            Grid::Hex => 1.155,
            Grid::Square => 1.0,
        };
        Decal {
            artwork,
            layer: Layer::Tiles,
            centre: self.centre,
            reach: self.radius * corner,
            tint,
            stand_in: None,
        }
    }

    fn form(self, painter: &Painter, third: f32, fourth: f32) -> Shape {
        let form = Vec4::new(
            f32::from(self.grid == Grid::Hex),
            painter.theme.cell.rounding,
            third,
            fourth,
        );
        Shape {
            form,
            ..Shape::at(self.centre, self.radius * SPRITE)
        }
    }
}

pub(crate) fn cell(painter: &mut Painter, spot: Spot, look: &CellLook, phase: f32) {
    let spot = Spot {
        centre: spot.centre + Vec2::X * look.shake * spot.radius,
        ..spot.scaled(look.scale)
    };
    let Some(side) = look.tile.owner else {
        socket(painter, spot, look.terrain);
        if !painter.lay(spot.decal(Artwork::Ground(look.terrain), Vec4::ONE)) {
            terrain::marks(painter, spot, look, phase);
        }
        let colour = premultiplied(painter.theme.cell.pip);
        for (centre, reach) in pip_places(spot, look.tile.pips, 0.0) {
            painter.add(
                Layer::Cores,
                Shape {
                    colour,
                    second: colour,
                    ..Shape::at(centre, reach * 0.42)
                },
            );
        }
        return;
    };
    if look.growth < 1.0 {
        socket(painter, spot, look.terrain);
    }
    terrain::marks(painter, spot, look, phase);
    let spot = spot.scaled(look.growth);
    dome(painter, spot, side, look);
    let breath = ((painter.time * 1.3 + phase).sin() * BREATH_STEPS).round() / BREATH_STEPS;
    let glow = glow(look) * (1.0 + 0.05 * breath);
    if look.tile.brimming && look.faded == 0.0 {
        // A brimming tile's pips strain against a lit rim, which shows at rest as well as in
        // motion.
        let strain = 0.5 + 0.5 * (painter.time * 5.0 + phase).sin();
        let rim = premultiplied(painter.theme.side(side).core.colour).lerp(Vec4::ONE, 0.35);
        outline(painter, spot, 0.85, 0.07, rim * (0.7 + 0.3 * strain));
        cores(
            painter,
            spot,
            side,
            look.tile.pips,
            0.035 * strain,
            glow * 1.25,
        );
    } else {
        cores(painter, spot, side, look.tile.pips, 0.0, glow);
    }
}

/// How many times as bright as the theme's light a cell's core is.
pub(super) fn glow(look: &CellLook) -> f32 {
    full_glow(look) * (1.0 - dimming(look))
}

/// A core's glow before any fading.
pub(super) fn full_glow(look: &CellLook) -> f32 {
    1.0 + look.vigour + 0.45 * look.afterglow
}

/// The share of its light that a faded cell loses.
pub(super) fn dimming(look: &CellLook) -> f32 {
    0.78 * look.faded
}

/// Paints a place where the editor's brush could add a cell.
pub(crate) fn vacancy(painter: &mut Painter, spot: Spot) {
    outline(
        painter,
        spot,
        0.9,
        0.035,
        premultiplied(painter.theme.cell.line) * 0.4,
    );
}

/// Paints a disc that grows and warms with a move's worth, so that it reads in greyscale too.
pub(crate) fn heat(painter: &mut Painter, spot: Spot, worth: f32) {
    let colour = premultiplied(painter.theme.azure.matte)
        .lerp(premultiplied(painter.theme.amber.ink), worth);
    painter.add(
        Layer::Cores,
        Shape {
            colour,
            second: colour,
            ..Shape::at(spot.centre, spot.radius * (0.2 + 0.7 * worth))
        },
    );
}

fn socket(painter: &mut Painter, spot: Spot, kind: Terrain) {
    let (style, ground) = (&painter.theme.cell, painter.theme.terrain.of(kind));
    let tint = ground.map_or(Vec4::ZERO, |ground| premultiplied(ground.tint));
    let tinted = |colour| tint + premultiplied(colour) * (1.0 - tint.w);
    let shape = spot.form(painter, 0.0, style.shadow);
    painter.add(
        Layer::Tiles,
        Shape {
            colour: tinted(style.fill),
            second: tinted(style.line),
            ..shape
        },
    );
}

fn dome(painter: &mut Painter, spot: Spot, side: Side, look: &CellLook) {
    let (style, cell) = (painter.theme.side(side), &painter.theme.cell);
    let shaded = brighten(premultiplied(style.matte), 1.0 - cell.shade);
    let matte = shaded.lerp(premultiplied(cell.fill), 0.6 * look.faded);
    let warm = matte.lerp(
        premultiplied(style.core.colour),
        0.3 * look.afterglow.min(2.0),
    );
    let colour = warm.lerp(light(&style.flash), look.flash);
    // The rim stays darker in a flash too, or the cell would be one flat colour.
    let second = brighten(matte.lerp(colour, look.flash), 0.62);
    let second = second.with_w((1.0 - cell.shade).max(0.1).recip());
    let shape = spot.form(painter, 1.0, cell.shadow);
    painter.add(
        Layer::Tiles,
        Shape {
            colour,
            second,
            ..shape
        },
    );
    let tint = brighten(Vec4::ONE, 1.0 - 0.6 * look.faded) * (1.0 - 0.7 * look.flash);
    painter.lay(spot.decal(Artwork::Tile(side), tint));
}

/// Paints a line along a cell's edge. `at` and `width` are in the cell's radii.
pub(crate) fn outline(painter: &mut Painter, spot: Spot, at: f32, width: f32, colour: Vec4) {
    let shape = spot.form(painter, at, width / 2.0);
    painter.add(Layer::Outlines, Shape { colour, ..shape });
}

/// Paints a side's pips, or its one core where the game has no pips.
fn cores(painter: &mut Painter, spot: Spot, side: Side, pips: u8, strain: f32, glow: f32) {
    if pips == 0 {
        core(painter, spot.centre, spot.radius * 0.5, side, glow);
    }
    for (centre, reach) in pip_places(spot, pips, strain) {
        core(painter, centre, reach, side, glow);
    }
}

pub(super) fn core(painter: &mut Painter, centre: Vec2, reach: f32, side: Side, glow: f32) {
    let style = painter.theme.side(side);
    let colour = brighten(light(&style.core), glow);
    let heart = colour.lerp(
        Vec4::splat(colour.truncate().max_element()).with_w(colour.w),
        0.3,
    );
    let form = Vec4::new(style.petals as f32, style.sharpness, 0.0, 0.0);
    // A star has less area than a flower, so it is drawn larger to weigh the same.
    let shape = Shape {
        colour,
        second: heart,
        form,
        ..Shape::at(centre, reach * (1.0 + 0.2 * style.sharpness))
    };
    let decal = Decal {
        artwork: Artwork::Core(side),
        layer: Layer::Cores,
        centre,
        reach: reach * 1.2,
        tint: picture_light(premultiplied(style.core.colour), style.core.glow * glow),
        stand_in: Some(shape),
    };
    if !painter.lay(decal) {
        painter.add(Layer::Cores, shape);
    }
}

/// A picture keeps its own colours up to 1, and the light beyond that has its side's.
fn picture_light(colour: Vec4, glow: f32) -> Vec4 {
    (Vec4::splat(glow.min(1.0)) + colour * (glow - 1.0).max(0.0)).with_w(1.0)
}

/// Each pip's centre and reach, laid out as on a die.
fn pip_places(spot: Spot, pips: u8, strain: f32) -> impl Iterator<Item = (Vec2, f32)> {
    let (orbit, reach, first) = match pips {
        0 | 1 => (0.0, 0.36, 0.0),
        2 => (0.4, 0.28, -FRAC_PI_4),
        3 => (0.42, 0.25, -FRAC_PI_2),
        4 => (0.5, 0.235, FRAC_PI_4),
        5 | 6 => (0.52, 0.19, -FRAC_PI_2),
        _ => (0.58, 0.16, -FRAC_PI_2),
    };
    (0..pips).map(move |index| {
        let direction = Vec2::from_angle(first + TAU * f32::from(index) / f32::from(pips));
        (
            spot.centre + direction * (orbit + strain) * spot.radius,
            reach * spot.radius,
        )
    })
}
