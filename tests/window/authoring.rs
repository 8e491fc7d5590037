//! Makes parts of scenes and themes, as a designer's tools would.

use crate::home::still_theme;
use bloom_content::theme::Theme;
use bloom_tests::Pixel;
use bloom_view::Vec2;
use fyrox::core::algebra::Vector3;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::{base::BaseBuilder, transform::TransformBuilder};

pub const PINK: Pixel = [200, 60, 140];

/// Converts a pixel of a 900 by 700 window to the world, which is 7 units high, with x to the left.
pub fn world(pixel: Vec2, depth: f32) -> Vector3<f32> {
    Vector3::new(4.5 - pixel.x / 100.0, 3.5 - pixel.y / 100.0, depth)
}

/// Starts a node that lies at a pixel, and is `side` pixels across.
pub fn node(name: &str, pixel: Vec2, depth: f32, side: f32) -> BaseBuilder {
    let transform = TransformBuilder::new()
        .with_local_position(world(pixel, depth))
        .with_local_scale(Vector3::repeat(side / 100.0));
    BaseBuilder::new()
        .with_name(name)
        .with_local_transform(transform.build())
}

/// Returns a material with a picture on it.
pub fn showing(mut material: Material, picture: TextureResource) -> MaterialResource {
    material.bind("diffuseTexture", picture);
    MaterialResource::new_embedded(material)
}

/// Returns a still theme with this scenery, in which only the bloom alters a node's colour.
pub fn theme_with(scenery: &str) -> Theme {
    let mut theme = still_theme();
    theme.scenes.scenery = scenery.into();
    theme.post.vignette.enabled = false;
    theme.post.bloom.pool = 0.0;
    theme
}

/// Replaces the first `old` that follows the named node in the text of a scene or a widget tree.
pub fn edited(scene: &str, name: &str, old: &str, new: &str) -> String {
    let (before, after) = scene.split_once(&format!("Name<str:\"{name}\">")).unwrap();
    format!(
        "{before}Name<str:\"{name}\">{}",
        after.replacen(old, new, 1)
    )
}
