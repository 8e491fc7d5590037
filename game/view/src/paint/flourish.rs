//! What flies over the board: ripples, sparks, travelling pips and the theme's prefabs.

use super::{Burst, Layer, Painter, Shape, added, brighten, light, premultiplied, tile};
use crate::layout::Layout;
use crate::motion::{Flourish, arch};
use simple_easing::{quad_in, quad_out, sine_in_out};

pub(super) fn paint(painter: &mut Painter, flourish: Flourish, progress: f32, layout: &Layout) {
    let radius = layout.radius();
    match flourish {
        Flourish::Burst(event, power) => painter.picture.scene.bursts.push(Burst {
            event,
            centre: layout.centre(event.cell),
            unit: radius * power,
            progress,
        }),
        Flourish::Spark(from, to, side) => {
            let (from, to) = (layout.centre(from), layout.centre(to));
            let head = from.lerp(to, 0.2 + 0.8 * progress);
            let tail = from.lerp(to, 0.7 * quad_in(progress));
            let hot = brighten(light(&painter.theme.side(side).core), 1.3);
            let widths = [0.0, 0.08, 0.15].map(|width| width * radius);
            let colours = [added(hot) * 0.2, hot];
            painter.add(Layer::Stems, Shape::stem(tail, head, 0.0, widths, colours));
            tile::core(painter, head, radius * 0.24, side, 1.3);
        }
        Flourish::Ripple(cell, side, reach) => {
            let glow = added(premultiplied(painter.theme.side(side).matte))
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
