//! Which nodes are drawn, in what order, and with what their parents hand down.

use super::{Branch, Frame, material_of};
use crate::scene::{
    ShapeLayer,
    lens::Lens,
    scripts::{Anchor, Place, Quantity, Tint},
};
use bloom_session::{Layer, Vec4};
use fyrox::{
    core::pool::Handle,
    graph::{SceneGraph, SceneGraphNode},
    scene::{graph::Graph, light::BaseLight, node::Node, particle_system::ParticleSystem},
};

/// Depths that are nearer than one over this are the same, as they are to the engine.
const GRAIN: f32 = 1000.0;

pub(super) struct Item {
    pub node: Handle<Node>,
    /// The layer to draw, if the node is a shape layer.
    pub layer: Option<Layer>,
    pub tint: Vec4,
    /// How many particles it may show.
    pub most: usize,
    pub stride: f32,
}

struct Walk<'a> {
    graph: &'a Graph,
    frame: &'a Frame,
    items: Vec<Item>,
}

/// The sky, then the farthest first. At one depth they keep the scene's order, with lights last.
pub(super) fn back_to_front(graph: &Graph, frame: &Frame, lens: &Lens) -> Vec<Item> {
    let mut walk = Walk {
        graph,
        frame,
        items: Vec::new(),
    };
    let whole = frame.branches.is_empty().then(|| Branch::new(graph.root()));
    for branch in frame.branches.iter().chain(&whole) {
        walk.visit(branch.root, branch, Vec4::ONE);
    }
    let mut items = walk.items;
    items.sort_by_cached_key(|item| {
        let node = &graph[item.node];
        let depth = (lens.depth(&node.global_transform()) * GRAIN).round() as i64;
        (
            item.layer != Some(Layer::Sky),
            std::cmp::Reverse(depth),
            is_light(node),
        )
    });
    items
}

/// What came from a prefab that is now damaged has lost its looks, and would be white squares.
fn is_shown(node: &Node) -> bool {
    let is_whole = node.resource().is_none_or(|prefab| prefab.is_ok());
    node.visibility() && node.is_enabled() && is_whole
}

fn is_light(node: &Node) -> bool {
    node.component_ref::<BaseLight>().is_some()
}

impl Walk<'_> {
    fn visit(&mut self, handle: Handle<Node>, branch: &Branch, mut tint: Vec4) {
        let Frame { theme, picture, .. } = self.frame;
        let found = self.graph.try_get_node(handle).ok();
        let Some(node) = found.filter(|node| is_shown(node)) else {
            return;
        };
        if let Some(anchor) = node.try_get_script::<Anchor>() {
            match anchor.room(picture) {
                None => return,
                Some(_) if anchor.place == Place::Title => tint *= picture.scene.entered,
                Some(_) => {}
            }
        }
        for script in node.try_get_scripts::<Tint>() {
            tint *= script.factor(theme, branch.mover, picture.scene.in_menu);
        }
        let quantity = node.try_get_script::<Quantity>();
        let most = quantity.map_or(usize::MAX, |quantity| quantity.most(theme));
        let item = |layer| Item {
            node: handle,
            layer,
            tint,
            most,
            stride: branch.stride,
        };
        let is_effect = is_light(node) || node.cast::<ParticleSystem>().is_some();
        match ShapeLayer::layer_of(node) {
            Some(Layer::Cores) if !self.has_stems() => {
                self.items
                    .extend([Layer::Stems, Layer::Cores].map(Some).map(item));
            }
            Some(layer) => self.items.push(item(Some(layer))),
            None if is_effect && picture.scene.is_plain => {}
            None if is_effect || material_of(node).is_some() => self.items.push(item(None)),
            None => {}
        }
        for &child in node.children().iter().take(most) {
            if self.frame.branches.iter().all(|other| other.root != child) {
                self.visit(child, branch, tint);
            }
        }
    }

    /// The first release's scenes have no layer for them, and draw them under the cores.
    fn has_stems(&self) -> bool {
        let mut nodes = self.graph.linear_iter();
        nodes.any(|node| ShapeLayer::layer_of(node) == Some(Layer::Stems))
    }
}
