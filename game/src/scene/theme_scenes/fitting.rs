//! Puts each node that has an anchor or a cover where the window wants it.

use crate::scene::ortho_view::OrthoView;
use crate::scene::scripts::{Anchor, Cover};
use bloom_view::{Vec2, layout::Rect, paint::Picture};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};

/// Places the nodes below `root`, parents first, since a child's place follows from theirs.
pub(super) fn fit(graph: &mut Graph, root: Handle<Node>, view: &OrthoView, picture: &Picture) {
    let is_fitted = |node: &Node| node.has_script::<Anchor>() || node.has_script::<Cover>();
    let fitted = graph
        .traverse_iter(root)
        .filter(|(_, node)| is_fitted(node));
    for handle in Vec::from_iter(fitted.map(|(handle, _)| handle)) {
        let Some((position, scale)) = placement(graph, &graph[handle], view, picture) else {
            continue;
        };
        let transform = graph[handle].local_transform();
        let (old_position, old_scale) = (**transform.position(), **transform.scale());
        let position = Vector3::new(position.x, position.y, old_position.z);
        let scale = scale.map_or(old_scale, |scale| {
            Vector3::new(scale.x, scale.y, old_scale.z)
        });
        let is_finite = position.iter().chain(&scale).all(|each| each.is_finite());
        if is_finite && (position, scale) != (old_position, old_scale) {
            graph[handle]
                .local_transform_mut()
                .set_position(position)
                .set_scale(scale);
            graph.update_hierarchical_data_for_descendants(handle);
        }
    }
}

/// The position that a node's script asks for, and the scale if it sets one.
fn placement(
    graph: &Graph,
    node: &Node,
    view: &OrthoView,
    picture: &Picture,
) -> Option<(Vec2, Option<Vec2>)> {
    let parent = graph.try_get_node(node.parent()).ok()?;
    let to_parent = view.window_from(&parent.global_transform()).inverse();
    if let Some(anchor) = node.try_get_script::<Anchor>() {
        return Some(anchor.fit(anchor.area(picture)?, to_parent));
    }
    let window = Rect::around(picture.size / 2.0, picture.size);
    let cover = node.try_get_script::<Cover>()?;
    Some(cover.fit(window.placed(to_parent), node.is_rectangle()))
}
