//! Draws a scene's nodes back to front, in their true colours, into a target that holds light
//! brighter than white.
//!
//! The stock 2D shaders darken a picture for a tone mapper that never comes, stop at white, and
//! don't scale a sprite with its parent. So nodes that have them become quads of our own.

mod batches;
mod damage;
mod layers;
mod lights;
mod lines;
mod order;
mod pictures;
mod silhouette;
mod vertices;

pub(super) use batches::{Batches, LIGHT, PASS, PICTURE, SCENERY_SHADER};
pub use pictures::picture_of;
pub(super) use pictures::{MaterialKind, material_of};

use super::{ShapeLayer, ortho_view::OrthoView};
use bloom_content::theme::Theme;
use bloom_rules::Side;
use bloom_view::paint::{Artwork, Layer, Picture};
use bloom_view::{Vec2, Vec4};
use fyrox::core::algebra::{Point3, Vector3};
use fyrox::core::{math::Matrix4Ext, pool::Handle};
use fyrox::scene::node::Node;
use fyrox::{renderer::SceneRenderPassContext, resource::texture::TextureResource};

/// A quad's corners, clockwise from its top left.
const CORNERS: [Vec2; 4] = [
    Vec2::new(-1.0, -1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(-1.0, 1.0),
];

/// All that a frame needs besides the scene.
#[derive(Clone, Debug, Default)]
pub(super) struct FrameData {
    pub picture: Picture,
    pub view: Option<OrthoView>,
    /// The share of the window's size at which the picture is drawn.
    pub resolution: f32,
    /// Whether to draw only the patches that differ from the last frame.
    pub may_patch: bool,
    /// Whether another frame follows at once.
    pub is_fleeting: bool,
    pub theme: Theme,
    /// The branches to draw, in this order where depths are equal. Empty means the whole scene.
    pub branches: Vec<Branch>,
    /// The theme's pictures that have loaded.
    pub artwork: Vec<(Artwork, TextureResource)>,
}

/// A node with its descendants, except those that are branches themselves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub root: Handle<Node>,
    /// The side whose colours a `Tint` takes in this branch.
    pub mover: Side,
    /// How much of their next step the branch's particles have taken, from 0 to 1.
    pub step_fraction: f32,
}

/// Four corners to draw. Each shader says what `colour`, `second` and `form` mean.
struct Quad {
    corners: [Point3<f32>; 4],
    uvs: [Vec2; 4],
    colour: Vec4,
    second: Vec4,
    form: Vec4,
}

/// The directions in the world that are right and down on the screen.
#[derive(Clone, Copy)]
struct ScreenAxes {
    right: Vector3<f32>,
    down: Vector3<f32>,
}

impl Branch {
    pub fn new(root: Handle<Node>) -> Self {
        Self {
            root,
            mover: Side::Amber,
            step_fraction: 0.0,
        }
    }
}

impl ScreenAxes {
    /// A square that faces the viewer, turned clockwise.
    fn square(self, centre: Vector3<f32>, reach: f32, turn: f32) -> [Point3<f32>; 4] {
        let turn = Vec2::from_angle(turn);
        CORNERS.map(|corner| {
            let offset = turn.rotate(corner) * reach;
            (centre + self.right * offset.x + self.down * offset.y).into()
        })
    }
}

/// A node's world scale as one number, for sprites, particles and lights.
fn scale_of(node: &Node) -> f32 {
    let transform = node.global_transform();
    (transform.side().norm() * transform.up().norm()).sqrt()
}

/// Turns the scene into batches, and returns whether they begin with the sky.
pub(super) fn collect(
    frame: &FrameData,
    batches: &mut Batches,
    context: &mut SceneRenderPassContext,
) -> bool {
    let Some(view) = &frame.view else {
        return false;
    };
    let (graph, eye) = (&context.scene.graph, context.observer.position.view_matrix);
    let axes = ScreenAxes {
        right: eye.transpose().side(),
        down: -eye.transpose().up(),
    };
    let items = order::back_to_front(graph, frame, view);
    batches.begin_frame(view);
    for item in &items {
        let node = &graph[item.node];
        if let Some(layer) = node.cast::<ShapeLayer>() {
            layers::draw(layer, item, frame, view, batches);
        } else if !batches.has_room() {
            continue;
        } else if let Some(quad) = lights::quad(node, item.tint, axes, view) {
            batches.add_light(&quad);
        } else {
            match material_of(node).map(|material| MaterialKind::of(&material)) {
                Some(MaterialKind::Stock(picture)) => {
                    pictures::draw(node, item, picture, axes, batches, context)
                }
                Some(MaterialKind::Custom) => batches.add_custom(node, context),
                Some(MaterialKind::Loading) | None => {}
            }
        }
    }
    lines::draw(axes, batches, context);
    items
        .first()
        .is_some_and(|item| item.layer == Some(Layer::Sky))
}
