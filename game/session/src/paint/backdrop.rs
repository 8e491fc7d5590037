//! The night garden: sky, moonlight, motes and fronds.

use super::{Layer, Painter, Shape, added, paint as colour};
use crate::Rect;
use glam::{Vec2, Vec4};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The garden is the same every time, and shares no random numbers with the match.
const SEED: u64 = 11;
const LEAF_PAIRS: usize = 11;

/// `in_menu` goes from 0 to 1 as the menu comes in.
pub(crate) fn paint(painter: &mut Painter, stage: Rect, in_menu: f32) {
    sky(painter, stage);
    let backdrop = &painter.theme.backdrop;
    let presence = 1.0 + (backdrop.menu_foliage - 1.0) * in_menu;
    let mut random = fastrand::Rng::with_seed(SEED);
    for mirror in [1.0, -1.0] {
        for index in 0..backdrop.fronds {
            frond(painter, mirror, index, presence, &mut random);
        }
    }
    for index in 0..backdrop.motes {
        mote(painter, index, &mut random);
    }
}

/// One square about the pool of moonlight, because a second shape of this size costs a tenth of a frame.
fn sky(painter: &mut Painter, stage: Rect) {
    let (size, backdrop) = (painter.picture.size, &painter.theme.backdrop);
    let centre = stage.centre();
    let reach = centre.max(size - centre).max_element();
    let pool = (stage.size.min_element() * 0.85).max(1.0);
    let gradient = |y: f32| colour(backdrop.top).lerp(colour(backdrop.bottom), y / size.y.max(1.0));
    let sky = Shape {
        colour: gradient(centre.y - reach),
        second: gradient(centre.y + reach).with_w(reach / pool),
        form: colour(backdrop.moonlight),
        ..Shape::at(centre, reach)
    };
    painter.add(Layer::Sky, sky);
}

fn mote(painter: &mut Painter, index: u32, random: &mut fastrand::Rng) {
    let (size, theme) = (painter.picture.size, painter.theme);
    let time = painter.time;
    let [across, up, depth, phase] = std::array::from_fn(|_| random.f32());
    let height = (up + time * (0.006 + 0.012 * depth)).fract();
    let sway = 0.02 * (time * (0.2 + 0.2 * depth) + phase * TAU).sin();
    let centre = Vec2::new(across + sway, 1.0 - height) * size;
    let twinkle = 0.65 + 0.35 * (time * 0.9 + phase * 40.0).sin();
    let strength = theme.backdrop.mote_strength * twinkle * crate::motion::arch(height);
    let side = if index.is_multiple_of(2) {
        &theme.amber
    } else {
        &theme.azure
    };
    let glow = added(colour(side.core.colour)) * strength;
    let reach = size.element_product().sqrt() * (0.003 + 0.004 * depth * depth);
    painter.add(
        Layer::Motes,
        Shape {
            colour: glow * 0.16,
            ..Shape::at(centre, reach * 4.0)
        },
    );
    painter.add(
        Layer::Motes,
        Shape {
            colour: glow,
            ..Shape::at(centre, reach)
        },
    );
}

/// A fern from a lower corner. The first stands farthest back, most upright and faintest.
fn frond(
    painter: &mut Painter,
    mirror: f32,
    index: u32,
    presence: f32,
    random: &mut fastrand::Rng,
) {
    let (size, backdrop) = (painter.picture.size, &painter.theme.backdrop);
    let nearness = (index + 1) as f32 / backdrop.fronds as f32;
    let [stretch, lean, phase] = std::array::from_fn(|_| random.f32());
    let length = size.element_product().sqrt() * (0.5 - 0.24 * nearness + 0.06 * stretch);
    let step = length / LEAF_PAIRS as f32;
    let sway = 0.012 * (painter.time * 0.55 + phase * TAU).sin();
    let tint =
        colour(backdrop.bottom).lerp(colour(backdrop.foliage), presence * (0.3 + 0.7 * nearness));

    let stalk = tint.lerp(colour(backdrop.bottom), 0.3);

    let mut point = Vec2::new(
        size.x * (0.5 - 0.5 * mirror) - mirror * step * 0.6,
        size.y + step * 0.8,
    );
    let mut heading = -FRAC_PI_2 + mirror * (0.95 * nearness * nearness + 0.1 * lean - 0.05);
    for pair in 0..LEAF_PAIRS {
        let along = pair as f32 / LEAF_PAIRS as f32;
        leaf(
            painter,
            point - Vec2::from_angle(heading) * step * 0.4,
            heading,
            Vec2::new(step * 1.8, step * 0.09),
            [stalk; 2],
        );
        point += Vec2::from_angle(heading) * step * (1.15 - 0.4 * along);
        heading += mirror * (0.03 + 0.09 * along) + sway;
        let leaf_length = step * (2.7 - 1.7 * along * along);
        let is_tip = pair + 1 == LEAF_PAIRS;
        for spread in [-1.0, 1.0, 0.0]
            .into_iter()
            .take(if is_tip { 3 } else { 2 })
        {
            let angle = heading + spread * (0.95 - 0.3 * along);
            let tints = [stalk, tint];
            leaf(
                painter,
                point,
                angle,
                Vec2::new(leaf_length, leaf_length * 0.25),
                tints,
            );
        }
    }
}

fn leaf(painter: &mut Painter, stalk: Vec2, turn: f32, size: Vec2, [colour, second]: [Vec4; 2]) {
    let centre = stalk + Vec2::from_angle(turn) * size.x / 2.0;
    painter.add(
        Layer::Foliage,
        Shape {
            centre,
            reach: size / 2.0,
            turn,
            colour,
            second,
            form: Vec4::ZERO,
        },
    );
}
