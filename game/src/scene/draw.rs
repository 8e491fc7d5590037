//! Draws a scene's nodes back to front, in their true colours, into a target that holds light
//! brighter than white.
//!
//! The stock 2D shaders darken a picture for a tone mapper that never comes, stop at white, and
//! don't scale a sprite with its parent. So nodes that have them become quads of our own.

mod batches;
mod census;
mod damage;
mod layers;
mod lights;
mod lines;
mod order;
mod pictures;
mod silhouette;
mod vertices;

pub(super) use batches::{Batches, LIGHT, PASS, PICTURE, SCENERY_SHADER};
pub(super) use pictures::{Surface, material_of};

use super::{ShapeLayer, lens::Lens};
use bloom_content::Theme;
use bloom_rules::Side;
use bloom_session::{Artwork, Layer, Picture, Vec2, Vec4};
use fyrox::{
    core::{
        algebra::{Point3, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    renderer::SceneRenderPassContext,
    resource::texture::TextureResource,
    scene::node::Node,
};

/// A quad's corners, clockwise from its top left.
const CORNERS: [Vec2; 4] = [
    Vec2::new(-1.0, -1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(-1.0, 1.0),
];

/// All that a frame needs besides the scene.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    pub picture: Picture,
    pub lens: Option<Lens>,
    /// The share of the window's size at which it is drawn.
    pub resolution: f32,
    /// Whether to leave alone what the last frame had too.
    pub may_patch: bool,
    pub theme: Theme,
    /// What is drawn, first to last where depths are equal. With none, it is the whole scene.
    pub branches: Vec<Branch>,
    /// Those of the theme's pictures that have loaded.
    pub artwork: Vec<(Artwork, TextureResource)>,
}

/// A node with its descendants, short of those that are branches themselves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub root: Handle<Node>,
    pub mover: Side,
    /// How much of their next step its particles have taken.
    pub stride: f32,
}

/// The shaders say what its three vectors mean.
struct Quad {
    corners: [Point3<f32>; 4],
    places: [Vec2; 4],
    colour: Vec4,
    second: Vec4,
    form: Vec4,
}

/// The directions in the world that are right and down on the screen.
#[derive(Clone, Copy)]
struct Facing {
    right: Vector3<f32>,
    down: Vector3<f32>,
}

impl Branch {
    pub fn new(root: Handle<Node>) -> Self {
        Self {
            root,
            mover: Side::Amber,
            stride: 0.0,
        }
    }
}

impl Facing {
    /// A square that faces the viewer, turned clockwise.
    fn square(self, centre: Vector3<f32>, reach: f32, turn: f32) -> [Point3<f32>; 4] {
        let turn = Vec2::from_angle(turn);
        CORNERS.map(|corner| {
            let offset = turn.rotate(corner) * reach;
            (centre + self.right * offset.x + self.down * offset.y).into()
        })
    }
}

/// How much a node and its parents scale what has no width and height of its own.
fn scale_of(node: &Node) -> f32 {
    let transform = node.global_transform();
    (transform.side().norm() * transform.up().norm()).sqrt()
}

/// Turns the scene into batches, and returns whether they begin with the sky.
pub(super) fn collect(
    frame: &Frame,
    batches: &mut Batches,
    context: &mut SceneRenderPassContext,
) -> bool {
    let Some(lens) = &frame.lens else {
        return false;
    };
    let (graph, eye) = (&context.scene.graph, context.observer.position.view_matrix);
    let facing = Facing {
        right: eye.transpose().side(),
        down: -eye.transpose().up(),
    };
    let items = order::back_to_front(graph, frame, lens);
    batches.begin_frame(lens);
    for item in &items {
        let node = &graph[item.node];
        if let Some(layer) = node.cast::<ShapeLayer>() {
            layers::draw(layer, item, frame, lens, batches);
        } else if !batches.has_room() {
            continue;
        } else if let Some(quad) = lights::quad(node, item.tint, facing, lens) {
            batches.light(&quad);
        } else {
            match material_of(node).map(|material| Surface::of(&material)) {
                Some(Surface::Stock(picture)) => {
                    pictures::draw(node, item, picture, facing, batches, context)
                }
                Some(Surface::Custom) => batches.as_it_is(node, context),
                Some(Surface::Absent) | None => {}
            }
        }
    }
    lines::draw(facing, batches, context);
    items
        .first()
        .is_some_and(|item| item.layer == Some(Layer::Sky))
}
