//! What flies over the board: petals, ripples and travelling pips.

use super::{Layer, Painter, Shape, added, light, paint as colour, tile};
use crate::{
    Layout,
    motion::{Flourish, arch},
};
use bloom_rules::{Cell, Side};
use glam::{Vec2, Vec4};
use simple_easing::{cubic_out, quad_out, sine_in_out};
use std::f32::consts::TAU;

pub(super) fn paint(painter: &mut Painter, flourish: Flourish, progress: f32, layout: &Layout) {
    let radius = layout.radius();
    match flourish {
        Flourish::Petals(cell, side) => petals(painter, cell, side, progress, layout),
        Flourish::Ripple(cell, side, reach) => {
            let glow = added(colour(painter.theme.side(side).matte))
                * painter.theme.motion.ripple_strength
                * (1.0 - progress);
            let spread = radius * (0.7 + (reach - 0.7) * quad_out(progress));
            let ring = Shape::ring(
                layout.centre(cell),
                spread,
                radius * 0.06,
                radius * 0.3,
                glow,
            );
            painter.add(Layer::Strokes, ring);
        }
        Flourish::Pip(from, to, side) => {
            let (from, to) = (layout.centre(from), layout.centre(to));
            let centre = from.lerp(to, 0.18 + 0.82 * sine_in_out(progress));
            tile::core(
                painter,
                centre,
                radius * (0.24 + 0.1 * arch(progress)),
                side,
                1.3,
            );
        }
    }
}

fn petals(painter: &mut Painter, cell: Cell, side: Side, progress: f32, layout: &Layout) {
    let (style, count) = (painter.theme.side(side), painter.theme.motion.petals);
    let opacity = (2.2 * (1.0 - progress)).min(1.0);
    let mut random = fastrand::Rng::with_seed(cell.index() as u64);
    for index in 0..count {
        let [jitter, speed, spin] = std::array::from_fn(|_| random.f32());
        let heading = TAU * (index as f32 + jitter) / count as f32;
        let flight = Vec2::from_angle(heading) * (0.55 + (0.9 + 1.1 * speed) * cubic_out(progress));
        let fall = Vec2::Y * 0.55 * progress * progress;
        let petal = Shape {
            centre: layout.centre(cell) + (flight + fall) * layout.radius(),
            reach: Vec2::new(0.22, 0.11) * layout.radius() * (1.0 - 0.5 * progress),
            turn: heading + (spin - 0.5) * 6.0 * progress,
            colour: colour(style.matte) * opacity,
            second: light(&style.flash) * opacity,
            form: Vec4::ZERO,
        };
        painter.add(Layer::Petals, petal);
    }
}
