//! The session's shapes and the theme's pictures, where their layer's node puts them.

use super::{Batches, CORNERS, Frame, Quad, order::Item, pictures};
use crate::scene::{
    ShapeLayer,
    lens::{Lens, layer_from_picture, point_in},
};
use bloom_session::{Layer, Shape, Vec2};

/// A hexagonal tile with its shadow fills under two thirds of its sprite: these two halves.
const HEXAGON: [[Vec2; 4]; 2] = [half_hexagon(-1.0), half_hexagon(1.0)];

const fn half_hexagon(side: f32) -> [Vec2; 4] {
    [
        Vec2::new(0.0, -0.92),
        Vec2::new(0.82 * side, -0.45),
        Vec2::new(0.82 * side, 0.54),
        Vec2::new(0.0, 1.0),
    ]
}

/// The parts of a shape's sprite that can show, since a clear pixel costs as much as any other.
fn cut_out(layer: Layer, shape: &Shape) -> &'static [[Vec2; 4]] {
    match layer {
        Layer::Tiles if shape.form.x == 1.0 => &HEXAGON,
        _ => &[CORNERS],
    }
}

pub(super) fn draw(
    node: &ShapeLayer,
    item: &Item,
    frame: &Frame,
    lens: &Lens,
    batches: &mut Batches,
) {
    let (Some(layer), Some(shader)) = (item.layer, &node.shader) else {
        return;
    };
    let transform = node.global_transform();
    let to_layer = match layer {
        // It fills the window, wherever the camera is.
        Layer::Sky => lens.window_from(&transform).inverse(),
        _ => layer_from_picture(frame.picture.size),
    };
    let corners = |centre: Vec2, reach: Vec2, turn: f32, places: [Vec2; 4]| {
        let turn = Vec2::from_angle(turn);
        let pixels = places.map(|place| centre + turn.rotate(place * reach));
        pixels.map(|pixel| point_in(&transform, to_layer.transform_point2(pixel)))
    };
    let draw = |shape: &Shape, batches: &mut Batches| {
        for &places in cut_out(layer, shape) {
            let quad = Quad {
                corners: corners(shape.centre, shape.reach, shape.turn, places),
                places,
                colour: shape.colour * item.tint,
                second: shape.second * item.tint.with_w(1.0),
                form: shape.form,
            };
            batches.shape(shader, layer, &quad);
        }
    };
    for shape in frame.picture.shapes(layer) {
        draw(shape, batches);
    }

    let decals = frame.picture.scene.decals.iter();
    let decals = decals.filter(|decal| decal.layer == layer);
    let loaded = |artwork| frame.artwork.iter().find(|(each, _)| *each == artwork);
    let missing = decals
        .clone()
        .filter(|decal| loaded(decal.artwork).is_none());
    for shape in missing.filter_map(|decal| decal.stand_in) {
        draw(&shape, batches);
    }
    // One picture after another, since each change of picture is a call to draw.
    for (artwork, texture) in &frame.artwork {
        let Some(picture) = pictures::Loaded::new(Some(texture.clone()), false, batches) else {
            continue;
        };
        for decal in decals.clone().filter(|decal| decal.artwork == *artwork) {
            let corners = corners(
                decal.centre,
                decal.reach * picture.proportions,
                0.0,
                CORNERS,
            );
            picture.draw(corners, pictures::WHOLE, decal.tint * item.tint, batches);
        }
    }
}
