//! Makes a node fill a window of any shape, unstretched.

use super::prelude::*;
use bloom_view::{Vec2, layout::Rect};
use fyrox::core::algebra::Vector2;

/// Sets the place and scale of a rectangle, or of a node and its children, to just cover the window.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d34")]
#[visit(optional)]
pub struct Cover {
    /// A rectangle's proportions. On another node, the area around it that must cover the window.
    pub size: Vector2<f32>,
    /// Which part a narrow window keeps: 0 is the left, and 1 the right.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub across: f32,
    /// Which part a low window keeps: 0 is the bottom, and 1 the top.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub up: f32,
}

impl Default for Cover {
    fn default() -> Self {
        Self {
            size: Vector2::new(16.0, 9.0),
            across: 0.5,
            up: 0.5,
        }
    }
}

impl ScriptTrait for Cover {}

impl Cover {
    /// The node's position and scale, for a window that is given in its parent's units.
    pub(in crate::scene) fn fit(&self, window: Rect, is_rectangle: bool) -> (Vec2, Option<Vec2>) {
        let size = Vec2::new(self.size.x, self.size.y);
        let scale = (window.size / size).max_element();
        let spare = size * scale - window.size;
        // The world's x grows to the left.
        let shift = Vec2::new(self.across - 0.5, 0.5 - self.up) * spare;
        let unit = if is_rectangle { size } else { Vec2::ONE };
        (window.centre() + shift, Some(unit * scale))
    }
}
