//! Names what a scene holds that the game can't honour, and the files that it lacks.

use super::{
    PostStack, ShapeLayer,
    draw::{Surface, material_of},
    scripts::Tint,
};
use crate::{audio::has_bus, files::fault_of};
use bloom_content::printable;
use bloom_media::kinds::NODES;
use fyrox::{
    asset::{collect_used_resources, manager::ResourceManager, untyped::UntypedResource},
    core::{color::Color, futures::future::join_all},
    graph::SceneGraph,
    scene::{Scene, SceneRenderingOptions, node::Node, sound::Sound},
};

/// A theme's scenes and prefabs are played without these.
pub(super) fn is_for_the_main_scene(node: &Node) -> bool {
    node.is_camera() || node.cast::<ShapeLayer>().is_some() || node.cast::<PostStack>().is_some()
}

/// What a scene holds, noted apart from it, since one that holds itself can't be locked twice.
pub(crate) struct Audit {
    remarks: Vec<String>,
    /// With the name of the node that uses each.
    files: Vec<(String, UntypedResource)>,
}

impl Audit {
    pub fn of(scene: &Scene, is_main: bool) -> Self {
        let (mut remarks, mut files, mut cameras) = (Vec::new(), Vec::new(), 0);
        for (_, node) in scene.graph.traverse_iter(scene.graph.root()) {
            let name = format!("the node `{}`", printable(node.name()));
            files.extend(files_of(node).map(|file| (name.clone(), file)));
            let mut remark = |what: &str| remarks.push(format!("{name} {what}"));
            cameras += usize::from(node.is_camera());
            if !is_main && is_for_the_main_scene(node) {
                remark("is left out, with all below it: it belongs in the main scene");
            } else if node.is_camera() && cameras > 1 {
                remark("is one camera too many: the game looks through the first orthographic one");
            } else if let Some(bus) = node.cast::<Sound>().map(Sound::audio_bus)
                && is_main
                && !has_bus(&scene.graph, bus)
            {
                remark(&format!("is silent: there is no bus `{}`", printable(bus)));
            } else if let Some(fault) = fault_in(node) {
                remark(&fault);
            }
        }
        let usual = SceneRenderingOptions::default().ambient_lighting_color;
        if ![usual, Color::WHITE].contains(&scene.rendering_options.ambient_lighting_color) {
            remarks.push("its ambient light is not used: to dim a node, give it a Tint".into());
        }
        if !is_main {
            remarks.extend(unused_buses(scene));
        }
        Self { remarks, files }
    }

    pub fn uses(&self, file: &UntypedResource) -> bool {
        self.files.iter().any(|(_, each)| each == file)
    }

    /// Waits for every file that the scene uses.
    pub async fn load_files(&self) {
        join_all(self.files.iter().map(|(_, file)| file.clone())).await;
    }

    /// What is amiss, once every file that the scene uses has loaded or failed.
    pub fn remarks(self, resources: &ResourceManager) -> Option<Vec<String>> {
        let (mut remarks, mut named) = (Vec::new(), Vec::new());
        for (node, file) in &self.files {
            if file.is_loading() {
                return None;
            }
            // Every node of a prefab refers to it, and one mention is enough.
            if let Some(fault) = fault_of(file, resources).filter(|_| !named.contains(&file)) {
                remarks.push(format!("{node} uses {fault}"));
                named.push(file);
            }
        }
        remarks.extend(self.remarks);
        Some(remarks)
    }
}

fn unused_buses(scene: &Scene) -> Vec<String> {
    let state = scene.graph.sound_context.state();
    let buses = state.bus_graph_ref().buses_iter();
    let altered = buses.filter(|bus| bus.gain() != 1.0 || bus.effects().next().is_some());
    let cause = "are not used: set them in the main scene";
    altered
        .map(|bus| {
            format!(
                "the gain and effects of its bus `{}` {cause}",
                printable(bus.name())
            )
        })
        .collect()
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

fn fault_in(node: &Node) -> Option<String> {
    if let Some(material) = material_of(node) {
        let is_custom = matches!(Surface::of(&material), Surface::Custom);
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
