//! Finds what a scene holds that the game can't honour, and the files that it lacks.

use super::draw::{MaterialKind, material_of};
use super::{PostStack, ShapeLayer, scripts::Tint};
use crate::{audio::has_bus, loading::errors::describe_failure};
use bloom_content::text::printable;
use bloom_media::kinds::NODES;
use fyrox::asset::{collect_used_resources, manager::ResourceManager, untyped::UntypedResource};
use fyrox::core::{color::Color, futures::future::join_all};
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, SceneRenderingOptions, node::Node, sound::Sound};

/// Whether a node belongs only in the main scene, and is left out of a theme's scenes and prefabs.
pub(super) fn is_main_scene_only(node: &Node) -> bool {
    node.is_camera() || node.cast::<ShapeLayer>().is_some() || node.cast::<PostStack>().is_some()
}

/// A scene's warnings and files, copied out since a scene that holds itself can't be locked twice.
pub(crate) struct Audit {
    warnings: Vec<String>,
    /// Each file that the scene uses, with the name of the node that uses it.
    files: Vec<(String, UntypedResource)>,
}

impl Audit {
    pub fn of(scene: &Scene, is_main: bool) -> Self {
        let (mut warnings, mut files, mut cameras) = (Vec::new(), Vec::new(), 0);
        for (_, node) in scene.graph.traverse_iter(scene.graph.root()) {
            let name = format!("the node `{}`", printable(node.name()));
            files.extend(files_of(node).map(|file| (name.clone(), file)));
            let mut warn = |what: &str| warnings.push(format!("{name} {what}"));
            cameras += usize::from(node.is_camera());
            if !is_main && is_main_scene_only(node) {
                warn("is left out, with all below it: it belongs in the main scene");
            } else if node.is_camera() && cameras > 1 {
                warn("is one camera too many: the game looks through the first orthographic one");
            } else if let Some(bus) = node.cast::<Sound>().map(Sound::audio_bus)
                && is_main
                && !has_bus(&scene.graph, bus)
            {
                warn(&format!("is silent: there is no bus `{}`", printable(bus)));
            } else if let Some(fault) = fault_in(node) {
                warn(&fault);
            }
        }
        let default = SceneRenderingOptions::default().ambient_lighting_color;
        if ![default, Color::WHITE].contains(&scene.rendering_options.ambient_lighting_color) {
            warnings.push("its ambient light is not used: to dim a node, give it a Tint".into());
        }
        if !is_main {
            warnings.extend(unused_buses(scene));
        }
        Self { warnings, files }
    }

    pub fn uses(&self, file: &UntypedResource) -> bool {
        self.files.iter().any(|(_, each)| each == file)
    }

    /// Waits for every file that the scene uses.
    pub async fn wait_for_files(&self) {
        join_all(self.files.iter().map(|(_, file)| file.clone())).await;
    }

    /// The warnings, or `None` while a file that the scene uses is loading.
    pub fn warnings(self, resources: &ResourceManager) -> Option<Vec<String>> {
        let (mut warnings, mut named) = (Vec::new(), Vec::new());
        for (node, file) in &self.files {
            if file.is_loading() {
                return None;
            }
            // Every node of a prefab refers to it, and one mention is enough.
            if let Some(fault) =
                describe_failure(file, resources).filter(|_| !named.contains(&file))
            {
                warnings.push(format!("{node} uses {fault}"));
                named.push(file);
            }
        }
        warnings.extend(self.warnings);
        Some(warnings)
    }
}

fn unused_buses(scene: &Scene) -> Vec<String> {
    let state = scene.graph.sound_context.state();
    let buses = state.bus_graph_ref().buses_iter();
    let altered = buses.filter(|bus| bus.gain() != 1.0 || bus.effects().next().is_some());
    let cause = "are not used: set them in the main scene";
    let warn = |name| format!("the gain and effects of its bus `{name}` {cause}");
    altered.map(|bus| warn(printable(bus.name()))).collect()
}

fn files_of(node: &Node) -> impl Iterator<Item = UntypedResource> {
    #[expect(clippy::mutable_key_type, reason = "the engine asks for this set")]
    let mut files = Default::default();
    collect_used_resources(node, &mut files);
    // The engine doesn't look inside a material.
    if let Some(material) = material_of(node)
        && let Some(material) = material.state().data()
    {
        collect_used_resources(material, &mut files);
    }
    files.into_iter()
}

/// What the game can't honour in a node, to follow the node's name.
fn fault_in(node: &Node) -> Option<String> {
    if let Some(material) = material_of(node) {
        let is_custom = matches!(MaterialKind::of(&material), MaterialKind::Custom);
        let has_tint = node.has_script::<Tint>();
        return (is_custom && has_tint)
            .then(|| "has a shader of its own, which a Tint can't reach".into());
    }
    if node.cast::<ShapeLayer>().is_some() {
        return ShapeLayer::layer_of(node)
            .is_none()
            .then(|| "is named after none of the game's layers".into());
    }
    let kind = NODES
        .name(node.id())
        .filter(|_| !NODES.is_played(node.id()))?;
    Some(format!(
        "is a {kind}, which the game neither draws nor moves"
    ))
}
