//! The nodes that show a picture, and where in the window they put it.

use super::ortho_view::{OrthoView, layer_from_picture};
use super::{PostStack, ShapeLayer};
use bloom_view::paint::{Layer, Picture};
use bloom_view::{Affine2, Vec2};
use fyrox::core::{math::ray::Ray, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{camera::Camera, graph::Graph, node::Node};

/// The layers that a main scene must have.
const REQUIRED_LAYERS: [Layer; 5] = [
    Layer::Sky,
    Layer::Tiles,
    Layer::Outlines,
    Layer::Cores,
    Layer::Strokes,
];

/// The nodes of a scene that show the picture.
#[derive(Clone, Debug)]
pub struct PictureNodes {
    /// The layer of tiles, whose world transform says where the board is.
    pub(super) tiles: Handle<Node>,
    pub(super) post: Handle<Node>,
    pub(crate) camera: Handle<Node>,
}

impl PictureNodes {
    /// Finds the nodes, or says which one the scene lacks.
    pub fn find(graph: &Graph) -> Result<Self, String> {
        Self::find_below(graph, graph.root())
    }

    /// Finds the nodes among `root` and its descendants, or says which one is lacking.
    pub fn find_below(graph: &Graph, root: Handle<Node>) -> Result<Self, String> {
        let find = |what: &str, mut fits: &dyn Fn(&Node) -> bool| {
            let found = graph.find(root, &mut fits).map(|(handle, _)| handle);
            found.ok_or_else(|| format!("it has no {what}"))
        };
        let layer = |layer: Layer| {
            let fits = |node: &Node| ShapeLayer::layer_of(node) == Some(layer);
            find(&format!("shape layer named {layer:?}"), &fits)
        };
        REQUIRED_LAYERS
            .into_iter()
            .try_for_each(|each| layer(each).map(drop))?;
        let is_orthographic = |node: &Node| {
            let camera = node.cast::<Camera>();
            camera.is_some_and(|camera| OrthoView::new(camera, Vec2::ONE).is_some())
        };
        Ok(Self {
            tiles: layer(Layer::Tiles)?,
            post: find("post stack", &|node| node.cast::<PostStack>().is_some())?,
            camera: find("orthographic camera", &is_orthographic)?,
        })
    }

    /// Hands the nodes a picture, to be drawn at this share of the window's resolution.
    pub fn set_picture(&self, graph: &mut Graph, picture: &Picture, resolution: f32) {
        let view = self.view(graph, picture.size);
        if let Some(post) = graph[self.post].cast_mut::<PostStack>() {
            post.effects = picture.effects;
            post.frame.picture.clone_from(picture);
            post.frame.view = view;
            post.frame.resolution = resolution;
        }
    }

    /// Whether [`super::PostPass`] will be asked to draw the picture that was last set.
    pub(crate) fn will_be_drawn(&self, graph: &Graph) -> bool {
        let (camera, post) = (&graph[self.camera], graph[self.post].cast::<PostStack>());
        camera.is_globally_enabled()
            && camera.cast().is_some_and(Camera::is_enabled)
            && post.is_some_and(|post| post.frame.view.is_some())
    }

    /// Sets whether another frame follows the next at once. The next may then do with less, and
    /// with `can_patch` is drawn only where it differs from the last.
    pub(crate) fn set_fleeting(&self, graph: &mut Graph, is_fleeting: bool, can_patch: bool) {
        if let Some(post) = graph[self.post].cast_mut::<PostStack>() {
            post.frame.is_fleeting = is_fleeting;
            // Patches round a little differently, so the picture at rest is always drawn whole.
            post.frame.may_patch = is_fleeting && can_patch;
        }
    }

    /// Where a ray meets a picture of this size, if it does.
    pub fn pick(&self, graph: &Graph, ray: Ray, size: Vec2) -> Option<Vec2> {
        let ray = ray.transform(graph[self.tiles].global_transform().try_inverse()?);
        let hit = ray.origin - ray.dir * ray.origin.z / ray.dir.z;
        let to_picture = layer_from_picture(size).inverse();
        Some(to_picture.transform_point2(Vec2::new(hit.x, hit.y))).filter(|point| point.is_finite())
    }

    /// How much of the world the camera sees, from top to bottom.
    pub fn world_height(&self, graph: &Graph) -> f32 {
        let view = self.view(graph, Vec2::ONE);
        view.map_or(0.0, |view| view.height)
    }

    /// Takes a point of the board as it is painted to where it is seen, in a window of this size.
    pub(crate) fn placement(&self, graph: &Graph, size: Vec2) -> Option<Affine2> {
        let tiles = graph[self.tiles].global_transform();
        let placement = self.view(graph, size)?.window_from(&tiles) * layer_from_picture(size);
        Some(placement).filter(|placement| placement.inverse().is_finite())
    }

    pub(super) fn view(&self, graph: &Graph, size: Vec2) -> Option<OrthoView> {
        OrthoView::new(graph[self.camera].cast()?, size)
    }
}
