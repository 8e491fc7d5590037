//! The rectangle that shows a theme's backdrop picture.

use crate::scene::{draw::Branch, scripts::Cover};
use crate::theme_files::pixels_of;
use fyrox::core::{algebra::Vector3, color::Color, pool::Handle};
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::dim2::rectangle::{Rectangle, RectangleBuilder};
use fyrox::scene::{base::BaseBuilder, graph::Graph, node::Node, transform::TransformBuilder};
use fyrox::{graph::SceneGraph, resource::texture::TextureResource};

/// The picture lies just within the camera's sight, behind all scenery.
const DEPTH: f32 = 4.99;

#[derive(Default)]
pub(super) struct BackdropPicture(Option<(TextureResource, Handle<Rectangle>)>);

impl BackdropPicture {
    /// Shows a picture that has loaded, or none.
    pub fn set(
        &mut self,
        picture: Option<TextureResource>,
        graph: &mut Graph,
        parent: Handle<Node>,
    ) {
        if let Some((_, old)) = self.0.take_if(|(old, _)| Some(&*old) != picture.as_ref()) {
            graph.remove_node(old);
        }
        if self.0.is_none() {
            self.0 = picture.and_then(|it| Some((it.clone(), add_rectangle(it, graph, parent)?)));
        }
    }

    /// Darkens the picture by a share from 0 to 1.
    pub fn darken(&self, share: f32, graph: &mut Graph) {
        if let Some((_, rectangle)) = self.0 {
            let level = ((1.0 - share) * 255.0).round() as u8;
            graph[rectangle].set_color(Color::opaque(level, level, level));
        }
    }

    pub fn branch(&self) -> Option<Branch> {
        Some(Branch::new(self.0.as_ref()?.1.to_base()))
    }
}

fn add_rectangle(
    picture: TextureResource,
    graph: &mut Graph,
    parent: Handle<Node>,
) -> Option<Handle<Rectangle>> {
    let cover = Cover {
        size: pixels_of(&picture)?.to_array().into(),
        ..Cover::default()
    };
    let mut material = Material::standard_2d();
    material.bind("diffuseTexture", picture);
    let place = TransformBuilder::new().with_local_position(Vector3::z() * DEPTH);
    let base = BaseBuilder::new().with_local_transform(place.build());
    let rectangle = RectangleBuilder::new(base.with_script(cover))
        .with_material(MaterialResource::new_embedded(material))
        .build(graph);
    graph.link_nodes(rectangle, parent);
    Some(rectangle)
}
