//! A light as a quad that brightens all that has been drawn behind it, the board too.

use super::{CORNERS, Facing, Quad, scale_of};
use crate::scene::lens::Lens;
use bloom_session::{Vec2, Vec4};
use fyrox::{
    graph::SceneGraphNode,
    scene::{
        light::{BaseLight, point::PointLight, spot::SpotLight},
        node::Node,
    },
};

/// A light with no bounds reaches this many windows, and so hardly falls off in one.
const BOUNDLESS: f32 = 30.0;
/// As the cosines of a cone's edge and of its hotspot, which every direction is within.
const ALL_ROUND: [f32; 2] = [-3.0, -2.0];
/// GLSL leaves a `smoothstep` between equal edges undefined.
const LEAST_FALLOFF: f32 = 0.001;

pub(super) fn quad(node: &Node, tint: Vec4, facing: Facing, lens: &Lens) -> Option<Quad> {
    let light = node.component_ref::<BaseLight>()?;
    let (reach, [edge, hotspot]) = match (node.cast::<PointLight>(), node.cast::<SpotLight>()) {
        (Some(point), _) => (point.radius() * scale_of(node), ALL_ROUND),
        (_, Some(spot)) => {
            let angles = [spot.full_cone_angle(), spot.hotspot_cone_angle()];
            (
                spot.distance() * scale_of(node),
                angles.map(|angle| (angle / 2.0).cos()),
            )
        }
        _ => (BOUNDLESS * lens.height, ALL_ROUND),
    };
    let beam = -node.up_vector();
    let beam = Vec2::new(beam.dot(&facing.right), beam.dot(&facing.down)).normalize_or_zero();
    let colour = light.color().as_frgb() * light.intensity();
    Some(Quad {
        corners: facing.square(node.global_position(), reach, 0.0),
        places: CORNERS,
        colour: Vec4::new(colour.x, colour.y, colour.z, 0.0) * tint,
        second: Vec4::ZERO,
        form: Vec4::new(beam.x, beam.y, edge, hotspot.max(edge + LEAST_FALLOFF)),
    })
}
