//! Copies a picture to the scene's nodes.

use super::{PostStack, ShapeLayer};
use bloom_session::{Layer, Picture, Vec2};
use fyrox::{
    core::{algebra::Vector3, math::ray::Ray, pool::Handle},
    graph::SceneGraph,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
        node::Node,
    },
};
use strum::IntoEnumIterator;

/// The nodes of a scene that show the picture.
#[derive(Clone, Debug)]
pub struct PictureNodes {
    root: Handle<Node>,
    layers: Vec<(Layer, Handle<Node>)>,
    post: Handle<Node>,
    /// How much of the world the camera sees, from top to bottom.
    view_height: f32,
}

impl PictureNodes {
    /// Finds the nodes, or says which one the scene lacks.
    pub fn find(graph: &Graph) -> Result<Self, String> {
        let find = |what: &str, fits: &dyn Fn(&Node) -> bool| {
            let found = graph.pair_iter().find(|(_, node)| fits(node));
            found
                .map(|(handle, _)| handle)
                .ok_or_else(|| format!("it has no {what}"))
        };
        let layer = |layer: Layer| {
            let fits =
                |node: &Node| node.cast::<ShapeLayer>().is_some() && node.name() == layer.as_ref();
            Ok((layer, find(&format!("shape layer named {layer:?}"), &fits)?))
        };
        let view_height =
            graph
                .linear_iter()
                .find_map(|node| match node.cast::<Camera>()?.projection() {
                    Projection::Orthographic(projection) => Some(2.0 * projection.vertical_size),
                    Projection::Perspective(_) => None,
                });
        Ok(Self {
            root: find("node named Stage", &|node| node.name() == "Stage")?,
            layers: Layer::iter().map(layer).collect::<Result<_, String>>()?,
            post: find("post stack", &|node| node.cast::<PostStack>().is_some())?,
            view_height: view_height.ok_or("it has no orthographic camera")?,
        })
    }

    /// Fills the nodes, and leaves the stage where it stands in the scene.
    pub fn fill(&self, graph: &mut Graph, picture: &Picture, resolution: f32) {
        for &(layer, handle) in &self.layers {
            if let Some(node) = graph
                .try_get_node_mut(handle)
                .ok()
                .and_then(|node| node.cast_mut::<ShapeLayer>())
            {
                node.set_shapes(picture.shapes(layer), picture.size);
            }
        }
        if let Some(post) = graph[self.post].cast_mut::<PostStack>() {
            post.effects = picture.effects;
            post.size = picture.size;
            post.resolution = resolution;
        }
    }

    /// Where a ray meets a picture of this size, if it does.
    pub fn pick(&self, graph: &Graph, ray: Ray, size: Vec2) -> Option<Vec2> {
        let ray = ray.transform(graph[self.root].global_transform().try_inverse()?);
        let hit = ray.origin - ray.dir * ray.origin.z / ray.dir.z;
        Some(size / 2.0 - Vec2::new(hit.x, hit.y)).filter(|point| point.is_finite())
    }

    /// How much of the world a picture of this height covers.
    pub fn world_height(&self, graph: &Graph, height: f32) -> f32 {
        graph[self.root].local_transform().scale().y * height
    }

    /// Fills the nodes, and stretches the stage over the square view that the camera has in play.
    pub(crate) fn show(&self, graph: &mut Graph, picture: &Picture, resolution: f32) {
        self.fill(graph, picture, resolution);
        let scale = Vector3::new(
            self.view_height / picture.size.x,
            self.view_height / picture.size.y,
            1.0,
        );
        if **graph[self.root].local_transform().scale() != scale {
            graph[self.root].local_transform_mut().set_scale(scale);
            graph.update_hierarchical_data();
        }
    }
}
