//! Makes scenes, pictures and sounds in a test's data folder, as a designer's tools would.

use crate::game::{Home, still_theme};
use bloom_content::Theme;
use bloom_session::Vec2;
use bloom_tests::Pixel;
use fyrox::{
    asset::{Resource, TypedResourceData, untyped::ResourceKind},
    core::{Uuid, algebra::Vector3, visitor::Visitor},
    material::{Material, MaterialResource},
    resource::texture::TextureResource,
    scene::{Scene, base::BaseBuilder, transform::TransformBuilder},
};
use std::{fs, process::Command};

pub const PINK: Pixel = [200, 60, 140];

/// The window is 900 by 700, and the camera sees 7 units of its height, with x to the left.
pub fn world(pixel: Vec2, depth: f32) -> Vector3<f32> {
    Vector3::new(4.5 - pixel.x / 100.0, 3.5 - pixel.y / 100.0, depth)
}

/// A node this many pixels across.
pub fn node(name: &str, pixel: Vec2, depth: f32, side: f32) -> BaseBuilder {
    let transform = TransformBuilder::new()
        .with_local_position(world(pixel, depth))
        .with_local_scale(Vector3::repeat(side / 100.0));
    BaseBuilder::new()
        .with_name(name)
        .with_local_transform(transform.build())
}

pub fn showing(mut material: Material, picture: TextureResource) -> MaterialResource {
    material.bind("diffuseTexture", picture);
    MaterialResource::new_embedded(material)
}

impl Home {
    /// Gives a file the id that the editor would, and returns what a scene then holds of it.
    pub fn register<T: TypedResourceData>(&self, path: &str) -> Resource<T> {
        let id = Uuid::new_v4();
        self.add(&format!("{path}.meta"), &format!("(resource_id: \"{id}\")"));
        Resource::new_pending(id, ResourceKind::External)
    }

    /// A picture as ImageMagick makes it from these arguments.
    pub fn paint(&self, path: &str, arguments: &str) -> TextureResource {
        let mut convert = Command::new("convert");
        convert.args(arguments.split(' ')).args(["-depth", "8"]);
        let status = convert.arg(self.path("data").join(path)).status();
        assert!(status.unwrap().success());
        self.register(path)
    }

    pub fn add_built_in(&self, path: &str, original: &str) {
        let mut files = bloom_content::built_in().into_iter();
        let file = files.find(|file| file.path == original).unwrap();
        fs::write(self.path("data").join(path), file.bytes).unwrap();
    }

    pub fn add_scene(&self, path: &str, mut scene: Scene) {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        self.add(path, &visitor.save_ascii_to_string());
    }
}

/// With nothing between a node's colour and the screen but the bloom.
pub fn theme_with(scenery: &str) -> Theme {
    let mut theme = still_theme();
    theme.scenes.scenery = scenery.into();
    theme.post.vignette.enabled = false;
    theme.post.bloom.pool = 0.0;
    theme
}

/// The main scene, with a property of the first node after a name changed.
pub fn edited(scene: &str, name: &str, old: &str, new: &str) -> String {
    let (before, after) = scene.split_once(&format!("Name<str:\"{name}\">")).unwrap();
    format!(
        "{before}Name<str:\"{name}\">{}",
        after.replacen(old, new, 1)
    )
}
