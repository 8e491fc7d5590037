//! The nodes that show a picture, and where in the window they put it.

use super::{
    PostStack, ShapeLayer,
    lens::{Lens, layer_from_picture},
};
use bloom_session::{Affine2, Layer, Picture, Vec2};
use fyrox::{
    core::{math::ray::Ray, pool::Handle},
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph, node::Node},
};

/// A scene may do without the others.
const NEEDED: [Layer; 5] = [
    Layer::Sky,
    Layer::Tiles,
    Layer::Outlines,
    Layer::Cores,
    Layer::Strokes,
];

/// The nodes of a scene that show the picture.
#[derive(Clone, Debug)]
pub struct PictureNodes {
    /// Where the cells are, whichever of the nodes above it a designer has moved.
    pub(super) tiles: Handle<Node>,
    pub(super) post: Handle<Node>,
    pub(crate) camera: Handle<Node>,
}

impl PictureNodes {
    /// Finds the nodes, or says which one the scene lacks.
    pub fn find(graph: &Graph) -> Result<Self, String> {
        Self::find_below(graph, graph.root())
    }

    /// The same, among a node and its descendants.
    pub fn find_below(graph: &Graph, root: Handle<Node>) -> Result<Self, String> {
        let find = |what: &str, mut fits: &dyn Fn(&Node) -> bool| {
            let found = graph.find(root, &mut fits).map(|(handle, _)| handle);
            found.ok_or_else(|| format!("it has no {what}"))
        };
        let layer = |layer: Layer| {
            let fits = |node: &Node| ShapeLayer::layer_of(node) == Some(layer);
            find(&format!("shape layer named {layer:?}"), &fits)
        };
        NEEDED
            .into_iter()
            .try_for_each(|each| layer(each).map(drop))?;
        let is_lens = |node: &Node| {
            let camera = node.cast::<Camera>();
            camera.is_some_and(|camera| Lens::new(camera, Vec2::ONE).is_some())
        };
        Ok(Self {
            tiles: layer(Layer::Tiles)?,
            post: find("post stack", &|node| node.cast::<PostStack>().is_some())?,
            camera: find("orthographic camera", &is_lens)?,
        })
    }

    /// Hands the nodes a picture, to be drawn at this share of the window's resolution.
    pub fn fill(&self, graph: &mut Graph, picture: &Picture, resolution: f32) {
        let lens = self.lens(graph, picture.size);
        if let Some(post) = graph[self.post].cast_mut::<PostStack>() {
            post.effects = picture.effects;
            post.frame.picture.clone_from(picture);
            post.frame.lens = lens;
            post.frame.resolution = resolution;
        }
    }

    /// Whether [`super::PostPass`] will be asked to draw the picture that they were last handed.
    pub(crate) fn are_seen(&self, graph: &Graph) -> bool {
        let (camera, post) = (&graph[self.camera], graph[self.post].cast::<PostStack>());
        camera.is_globally_enabled()
            && camera.cast().is_some_and(Camera::is_enabled)
            && post.is_some_and(|post| post.frame.lens.is_some())
    }

    /// Lets the next frame be drawn only where it differs from the last, or not.
    pub(crate) fn allow_patching(&self, graph: &mut Graph, may_patch: bool) {
        if let Some(post) = graph[self.post].cast_mut::<PostStack>() {
            post.frame.may_patch = may_patch;
        }
    }

    /// Where a ray meets a picture of this size, if it does.
    pub fn pick(&self, graph: &Graph, ray: Ray, size: Vec2) -> Option<Vec2> {
        let ray = ray.transform(graph[self.tiles].global_transform().try_inverse()?);
        let hit = ray.origin - ray.dir * ray.origin.z / ray.dir.z;
        let to_picture = layer_from_picture(size).inverse();
        Some(to_picture.transform_point2(Vec2::new(hit.x, hit.y))).filter(|point| point.is_finite())
    }

    /// How much of the world the camera sees, from top to bottom. That is the same at any height.
    pub fn world_height(&self, graph: &Graph, height: f32) -> f32 {
        let lens = self.lens(graph, Vec2::splat(height));
        lens.map_or(0.0, |lens| lens.height)
    }

    /// Takes a point of the board as it is painted to where it is seen, in a window of this size.
    pub(crate) fn placement(&self, graph: &Graph, size: Vec2) -> Option<Affine2> {
        let tiles = graph[self.tiles].global_transform();
        let placement = self.lens(graph, size)?.window_from(&tiles) * layer_from_picture(size);
        Some(placement).filter(|placement| placement.inverse().is_finite())
    }

    pub(super) fn lens(&self, graph: &Graph, size: Vec2) -> Option<Lens> {
        Lens::new(graph[self.camera].cast()?, size)
    }
}
