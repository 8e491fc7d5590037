//! Brings the scenes and shaders of older releases up to date, once, as they load.

use super::{ShapeLayer, shader::SHAPES_SHADER};
use crate::assets::built_in_file;
use bloom_view::paint::Layer;
use fyrox::graph::{SceneGraph, SceneGraphNode};
use fyrox::scene::{base::Base, graph::Graph, node::Node, pivot::Pivot};
use fyrox::{core::pool::Handle, material::shader::Shader};
use std::path::Path;

/// The names of old shape layers whose shapes now belong to a theme's scenery and prefabs.
const RETIRED_LAYERS: [&str; 3] = ["Motes", "Foliage", "Petals"];

/// Updates the shape layers below `root`. A scene that is up to date is left as it is.
pub fn migrate(graph: &mut Graph, root: Handle<Node>) {
    let handles = Vec::from_iter(graph.traverse_handle_iter(root));
    let has_stems =
        (handles.iter()).any(|&it| ShapeLayer::layer_of(&graph[it]) == Some(Layer::Stems));
    for handle in handles {
        let node = &mut graph[handle];
        if node.cast::<ShapeLayer>().is_some() && RETIRED_LAYERS.contains(&node.name()) {
            replace_with_pivot(node);
        } else if !has_stems && ShapeLayer::layer_of(node) == Some(Layer::Cores) {
            put_stems_under(handle, graph);
        }
    }
}

/// Makes a node one that draws nothing, and keeps its place, its scripts and its children.
fn replace_with_pivot(node: &mut Node) {
    let mut pivot = Node::new(Pivot::default());
    std::mem::swap::<Base>(&mut pivot, node);
    *node = pivot;
}

/// Makes a layer of cores draw the stems, and gives it the cores as its first child. Both then
/// have its transform, its tint and its animation.
fn put_stems_under(handle: Handle<Node>, graph: &mut Graph) {
    let mut cores = ShapeLayer::default();
    cores.shader = graph[handle]
        .cast()
        .and_then(|old: &ShapeLayer| old.shader.clone());
    cores.set_name(Layer::Cores);
    graph[handle].set_name(Layer::Stems);
    let cores = graph.add_node(Node::new(cores));
    graph.link_nodes(cores, handle);
    graph[handle].set_child_position(cores, 0);
    graph.update_hierarchical_data_for_descendants(handle);
}

/// The built-in shader, if an old one has no branch for the `variant` and would fill whole quads.
pub(super) fn replacement_shader(shader: &Shader, variant: &str) -> Option<Shader> {
    let mut passes = shader.definition.passes.iter();
    if variant != Layer::Stems.as_ref() || passes.any(|it| it.fragment_shader.0.contains(variant)) {
        return None;
    }
    Shader::from_string_bytes(&built_in_file(Path::new(SHAPES_SHADER))?.bytes).ok()
}

/// Whether a post shader draws the wide pool of light. An old one draws only the halo.
pub(super) fn draws_light_pool(shader: &Shader) -> bool {
    let mut resources = shader.definition.resources.iter();
    resources.any(|resource| resource.name.as_str() == "pool")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::loading::{Loader, reader::FileReader};
    use crate::{MAIN_SCENE, assets::Assets, plugin::headless_engine};
    use bloom_tests::{fixtures, pack::data_file};
    use fyrox::core::futures::executor::block_on;
    use std::sync::Arc;

    fn released_file(release: &str, path: &str) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        fixtures::unzip(&format!("{release}/data.zip"), folder.path());
        std::fs::read(folder.path().join(path)).unwrap()
    }

    fn layers(graph: &Graph, handle: Handle<Node>) -> Vec<&str> {
        let own = graph[handle].cast::<ShapeLayer>().map(|layer| layer.name());
        let below = graph[handle]
            .children()
            .iter()
            .flat_map(|&it| layers(graph, it));
        own.into_iter().chain(below).collect()
    }

    #[test]
    fn a_released_scene_loads_without_a_warning_and_has_each_layer_once() {
        for (release, expected) in [
            ("681e06b", "Sky Tiles Outlines Stems Cores Strokes"),
            ("d98e08e", "Sky Tiles Stems Outlines Cores Strokes"),
        ] {
            let file = data_file("scenes/main.rgs", released_file(release, MAIN_SCENE));
            let assets = Arc::new(Assets::new(&[file]));
            let engine = headless_engine(assets.clone());
            let loader = Loader::new(assets, FileReader::of_engine(&engine));
            let mut loaded = block_on(loader.load(MAIN_SCENE.into())).unwrap();
            assert_eq!([loaded.problems, loaded.warnings].concat(), []);
            let graph = &mut loaded.scene.scene.graph;
            assert_eq!(layers(graph, graph.root()).join(" "), expected);
            migrate(graph, graph.root());
            assert_eq!(layers(graph, graph.root()).join(" "), expected);
        }
    }

    #[test]
    fn only_the_first_releases_shaders_lack_stems_and_the_pool() {
        for (release, is_old) in [("681e06b", true), ("d98e08e", false)] {
            let shader = |path| Shader::from_string_bytes(&released_file(release, path)).unwrap();
            let (shapes, post) = (shader(SHAPES_SHADER), shader("data/shaders/post.shader"));
            assert_eq!(replacement_shader(&shapes, "Stems").is_some(), is_old);
            assert!(replacement_shader(&shapes, "Cores").is_none());
            assert_eq!(draws_light_pool(&post), !is_old);
        }
    }
}
