//! Draws the session's shapes and the theme's pictures, where their layer's node puts them.

use super::{Batches, CORNERS, FrameData, Quad, order::DrawItem, pictures};
use crate::scene::ShapeLayer;
use crate::scene::ortho_view::{OrthoView, layer_from_picture, point_in};
use bloom_view::Vec2;
use bloom_view::paint::{Layer, Shape};

/// The two halves of a hexagonal tile with its shadow, which fill under two thirds of its sprite.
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
fn visible_parts(layer: Layer, shape: &Shape) -> &'static [[Vec2; 4]] {
    match layer {
        Layer::Tiles if shape.form.x == 1.0 => &HEXAGON,
        _ => &[CORNERS],
    }
}

pub(super) fn draw(
    node: &ShapeLayer,
    item: &DrawItem,
    frame: &FrameData,
    view: &OrthoView,
    batches: &mut Batches,
) {
    let (Some(layer), Some(shader)) = (item.layer, &node.shader) else {
        return;
    };
    let transform = node.global_transform();
    let to_layer = match layer {
        // The sky fills the window, wherever the camera is.
        Layer::Sky => view.window_from(&transform).inverse(),
        _ => layer_from_picture(frame.picture.size),
    };
    let corners = |centre: Vec2, reach: Vec2, turn: f32, uvs: [Vec2; 4]| {
        let turn = Vec2::from_angle(turn);
        let pixels = uvs.map(|place| centre + turn.rotate(place * reach));
        pixels.map(|pixel| point_in(&transform, to_layer.transform_point2(pixel)))
    };
    let draw = |shape: &Shape, batches: &mut Batches| {
        for &uvs in visible_parts(layer, shape) {
            let quad = Quad {
                corners: corners(shape.centre, shape.reach, shape.turn, uvs),
                uvs,
                colour: shape.colour * item.tint,
                second: shape.second * item.tint.with_w(1.0),
                form: shape.form,
            };
            batches.add_shape(shader, layer, &quad);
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
    // One picture after another, since each change of picture is a draw call.
    for (artwork, texture) in &frame.artwork {
        let Some(picture) = pictures::ReadyPicture::new(Some(texture.clone()), false, batches)
        else {
            continue;
        };
        for decal in decals.clone().filter(|decal| decal.artwork == *artwork) {
            let reach = decal.reach * picture.proportions;
            let corners = corners(decal.centre, reach, 0.0, CORNERS);
            picture.draw(corners, pictures::WHOLE, decal.tint * item.tint, batches);
        }
    }
}
