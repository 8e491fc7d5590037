//! The lines that an editor draws in a scene, such as bounds and the reach of lights. The engine
//! has drawn them already, but the post stack covers its frame.

use super::{Batches, Facing, pictures};
use fyrox::{core::algebra::Point3, renderer::SceneRenderPassContext};

pub(super) fn draw(facing: Facing, batches: &mut Batches, context: &SceneRenderPassContext) {
    let Some(plain) = pictures::Loaded::new(None, false, batches) else {
        return;
    };
    let observer = context.observer;
    let (width, ahead) = (
        observer.viewport.w() as f32,
        facing.right.cross(&facing.down),
    );
    for line in &context.scene.drawing_context.lines {
        let seen =
            observer.position.view_projection_matrix * Point3::from(line.begin).to_homogeneous();
        let half_pixel = seen.w.abs() / (observer.position.projection_matrix.m11 * width);
        let Some(across) = (line.end - line.begin)
            .cross(&ahead)
            .try_normalize(f32::EPSILON)
        else {
            continue;
        };
        let across = across * half_pixel;
        let corners = [
            line.begin - across,
            line.end - across,
            line.end + across,
            line.begin + across,
        ];
        plain.draw(
            corners.map(Point3::from),
            pictures::WHOLE,
            pictures::colour(line.color),
            batches,
        );
    }
}
