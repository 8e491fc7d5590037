//! The session's shapes and the theme's pictures, where their layer's node puts them.

use super::{Batches, CORNERS, Frame, Quad, order::Item, pictures};
use crate::scene::{
    ShapeLayer,
    lens::{Lens, layer_from_picture, point_in},
};
use bloom_session::{Layer, Shape, Vec2};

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
    let corners = |centre: Vec2, reach: Vec2, turn: f32| {
        let turn = Vec2::from_angle(turn);
        let pixels = CORNERS.map(|corner| centre + turn.rotate(corner * reach));
        pixels.map(|pixel| point_in(&transform, to_layer.transform_point2(pixel)))
    };
    let quad = |shape: &Shape| Quad {
        corners: corners(shape.centre, shape.reach, shape.turn),
        places: CORNERS,
        colour: shape.colour * item.tint,
        second: shape.second * item.tint,
        form: shape.form,
    };
    for shape in frame.picture.shapes(layer) {
        batches.shape(shader, layer, &quad(shape));
    }

    let decals = frame.picture.scene.decals.iter();
    let decals = decals.filter(|decal| decal.layer == layer);
    let loaded = |artwork| frame.artwork.iter().find(|(each, _)| *each == artwork);
    let missing = decals
        .clone()
        .filter(|decal| loaded(decal.artwork).is_none());
    for shape in missing.filter_map(|decal| decal.stand_in) {
        batches.shape(shader, layer, &quad(&shape));
    }
    // One picture after another, since each change of picture is a call to draw.
    for (artwork, texture) in &frame.artwork {
        let Some(picture) = pictures::Loaded::new(Some(texture.clone()), false) else {
            continue;
        };
        for decal in decals.clone().filter(|decal| decal.artwork == *artwork) {
            let corners = corners(decal.centre, decal.reach * picture.proportions, 0.0);
            picture.draw(corners, pictures::WHOLE, decal.tint * item.tint, batches);
        }
    }
}
