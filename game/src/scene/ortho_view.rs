//! How the scene's camera takes the world to the window.

use bloom_view::{Affine2, Vec2};
use fyrox::core::algebra::{Matrix4, Point3};
use fyrox::scene::camera::{Camera, Projection};

/// A shape layer shows the window as this many of its units high, whatever its pixels.
const LAYER_HEIGHT: f32 = 700.0;

/// An orthographic camera, looking through a window of some size.
#[derive(Clone, Copy, Debug)]
pub(super) struct OrthoView {
    view_matrix: Matrix4<f32>,
    /// How much of the world the camera sees, from top to bottom.
    pub height: f32,
    /// The window's size, in physical pixels.
    pub window: Vec2,
}

impl OrthoView {
    pub fn new(camera: &Camera, window: Vec2) -> Option<Self> {
        let Projection::Orthographic(projection) = camera.projection() else {
            return None;
        };
        let eye = Point3::from(camera.global_position());
        let ahead = eye + camera.look_vector();
        Some(Self {
            view_matrix: Matrix4::look_at_rh(&eye, &ahead, &camera.up_vector()),
            height: 2.0 * projection.vertical_size,
            window,
        })
    }

    /// Takes a node's own x and y to the window's pixels.
    pub fn window_from(&self, node: &Matrix4<f32>) -> Affine2 {
        let seen = self.view_matrix * node;
        let scale = Vec2::new(1.0, -1.0) * self.window.y / self.height;
        let [x, y, origin] =
            [0, 1, 3].map(|axis| Vec2::new(seen[(0, axis)], seen[(1, axis)]) * scale);
        Affine2::from_cols(x, y, origin + self.window / 2.0)
    }

    /// How far in front of the camera a node is.
    pub fn depth(&self, node: &Matrix4<f32>) -> f32 {
        -(self.view_matrix * node.column(3)).z
    }
}

/// Takes a picture's pixels to a shape layer's units. A Fyrox camera sees x grow to the left.
pub(super) fn layer_from_picture(size: Vec2) -> Affine2 {
    let scale = Vec2::splat(-LAYER_HEIGHT / size.y);
    Affine2::from_scale(scale) * Affine2::from_translation(-size / 2.0)
}

/// The world position of a point in a node's own x and y.
pub(super) fn point_in(node: &Matrix4<f32>, point: Vec2) -> Point3<f32> {
    node.transform_point(&Point3::new(point.x, point.y, 0.0))
}
