//! Draws an editor's debug lines, such as bounds and the reach of lights. The engine has drawn
//! them already, but the post stack covers its frame.

use super::{Batches, ScreenAxes, pictures};
use fyrox::{core::algebra::Point3, renderer::SceneRenderPassContext};

pub(super) fn draw(axes: ScreenAxes, batches: &mut Batches, context: &SceneRenderPassContext) {
    let Some(plain) = pictures::ReadyPicture::new(None, false, batches) else {
        return;
    };
    let observer = context.observer;
    let (width, ahead) = (observer.viewport.w() as f32, axes.right.cross(&axes.down));
    for line in &context.scene.drawing_context.lines {
        let seen =
            observer.position.view_projection_matrix * Point3::from(line.begin).to_homogeneous();
        let half_pixel = seen.w.abs() / (observer.position.projection_matrix.m11 * width);
        let across = (line.end - line.begin).cross(&ahead);
        let Some(across) = across.try_normalize(f32::EPSILON) else {
            continue;
        };
        let across = across * half_pixel;
        let (from, to) = (Point3::from(line.begin), Point3::from(line.end));
        let corners = [from - across, to - across, to + across, from + across];
        plain.draw(
            corners,
            pictures::WHOLE,
            pictures::colour(line.color),
            batches,
        );
    }
}
