//! Draws a light as a quad that brightens all that has been drawn behind it, the board too.

use super::{CORNERS, Quad, ScreenAxes, scale_of};
use crate::scene::ortho_view::OrthoView;
use bloom_view::{Vec2, Vec4};
use fyrox::graph::SceneGraphNode;
use fyrox::scene::light::{BaseLight, point::PointLight, spot::SpotLight};
use fyrox::scene::node::Node;

/// A light with no bounds reaches this many windows, and so hardly falls off in one.
const UNBOUNDED_REACH: f32 = 30.0;
/// The cosines of the edge and the hotspot of a cone that takes in every direction.
const OMNIDIRECTIONAL: [f32; 2] = [-3.0, -2.0];
/// GLSL leaves a `smoothstep` between equal edges undefined.
const MIN_FALLOFF: f32 = 0.001;

pub(super) fn quad(node: &Node, tint: Vec4, axes: ScreenAxes, view: &OrthoView) -> Option<Quad> {
    let light = node.component_ref::<BaseLight>()?;
    let (reach, [edge, hotspot]) = match (node.cast::<PointLight>(), node.cast::<SpotLight>()) {
        (Some(point), _) => (point.radius() * scale_of(node), OMNIDIRECTIONAL),
        (_, Some(spot)) => {
            let angles = [spot.full_cone_angle(), spot.hotspot_cone_angle()];
            let cosines = angles.map(|angle| (angle / 2.0).cos());
            (spot.distance() * scale_of(node), cosines)
        }
        _ => (UNBOUNDED_REACH * view.height, OMNIDIRECTIONAL),
    };
    let beam = -node.up_vector();
    let beam = Vec2::new(beam.dot(&axes.right), beam.dot(&axes.down)).normalize_or_zero();
    let colour = light.color().as_frgb() * light.intensity();
    Some(Quad {
        corners: axes.square(node.global_position(), reach, 0.0),
        uvs: CORNERS,
        colour: Vec4::new(colour.x, colour.y, colour.z, 0.0) * tint,
        second: Vec4::ZERO,
        form: Vec4::new(beam.x, beam.y, edge, hotspot.max(edge + MIN_FALLOFF)),
    })
}
