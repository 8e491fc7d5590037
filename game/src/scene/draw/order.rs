//! Which nodes are drawn, in what order, and with which tint from their parents.

use super::{Branch, FrameData, material_of};
use crate::scene::scripts::{Anchor, Place, Quantity, Tint};
use crate::scene::{ShapeLayer, ortho_view::OrthoView};
use bloom_view::{Vec4, paint::Layer};
use fyrox::core::pool::Handle;
use fyrox::graph::{SceneGraph, SceneGraphNode};
use fyrox::scene::{graph::Graph, light::BaseLight, node::Node, particle_system::ParticleSystem};

/// Depths are rounded to this many steps a unit, as the engine rounds them.
const DEPTH_STEPS: f32 = 1000.0;

/// One node to draw.
pub(super) struct DrawItem {
    pub node: Handle<Node>,
    /// The layer to draw, if the node is a shape layer.
    pub layer: Option<Layer>,
    pub tint: Vec4,
    /// How many particles the node may show.
    pub max_count: usize,
    pub step_fraction: f32,
}

struct Walk<'a> {
    graph: &'a Graph,
    frame: &'a FrameData,
    items: Vec<DrawItem>,
}

/// The nodes to draw: the sky, then the farthest. Equal depths keep the scene's order, with lights last.
pub(super) fn back_to_front(graph: &Graph, frame: &FrameData, view: &OrthoView) -> Vec<DrawItem> {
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
        let depth = (view.depth(&node.global_transform()) * DEPTH_STEPS).round() as i64;
        let is_sky = item.layer == Some(Layer::Sky);
        (!is_sky, std::cmp::Reverse(depth), is_light(node))
    });
    items
}

/// Whether a node is drawn. One from a damaged prefab is not, since it would be a white square.
fn is_shown(node: &Node) -> bool {
    let is_intact = node.resource().is_none_or(|prefab| prefab.is_ok());
    node.visibility() && node.is_enabled() && is_intact
}

fn is_light(node: &Node) -> bool {
    node.component_ref::<BaseLight>().is_some()
}

impl Walk<'_> {
    fn visit(&mut self, handle: Handle<Node>, branch: &Branch, mut tint: Vec4) {
        let FrameData { theme, picture, .. } = self.frame;
        let found = self.graph.try_get_node(handle).ok();
        let Some(node) = found.filter(|node| is_shown(node)) else {
            return;
        };
        if let Some(anchor) = node.try_get_script::<Anchor>() {
            match anchor.area(picture) {
                None => return,
                Some(area) if !anchor.is_clear(area, picture) => return,
                Some(_) if anchor.place == Place::Title => tint *= picture.scene.entered,
                Some(_) => {}
            }
        }
        for script in node.try_get_scripts::<Tint>() {
            tint *= script.factor(theme, branch.mover, picture.scene.in_menu);
        }
        let quantity = node.try_get_script::<Quantity>();
        let max_count = quantity.map_or(usize::MAX, |quantity| quantity.count(theme));
        let item = |layer| DrawItem {
            node: handle,
            layer,
            tint,
            max_count,
            step_fraction: branch.step_fraction,
        };
        let is_effect = is_light(node) || node.cast::<ParticleSystem>().is_some();
        match ShapeLayer::layer_of(node) {
            Some(layer) => self.items.push(item(Some(layer))),
            None if is_effect && picture.scene.is_plain => {}
            None if is_effect || material_of(node).is_some() => self.items.push(item(None)),
            None => {}
        }
        for &child in node.children().iter().take(max_count) {
            if self.frame.branches.iter().all(|other| other.root != child) {
                self.visit(child, branch, tint);
            }
        }
    }
}
