//! Copies one scene's nodes into another.

use fyrox::scene::{graph::Graph, node::Node};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// Copies the wanted nodes of `source` under `parent`, and returns the copy's root.
pub fn copy_graph(
    source: &Graph,
    graph: &mut Graph,
    parent: Handle<Node>,
    is_wanted: impl Fn(&Node) -> bool,
) -> Handle<Node> {
    let (root, _) = source.copy_node(
        source.root(),
        graph,
        false,
        &mut |_, node| is_wanted(node),
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    graph.link_nodes(root, parent);
    root
}
