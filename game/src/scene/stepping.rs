//! Keeps the engine from moving the scene by its own clock, which neither rests nor keeps time
//! on a slow device. [`super::Dressing`] moves it by the session's.

use super::PictureNodes;
use bloom_session::Vec2;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{Scene, camera::Camera, collider::BitMask, graph::GraphUpdateSwitches},
    script::{ScriptContext, ScriptTrait},
};

/// The engine runs scripts, and then updates each scene that is enabled. So every script runs,
/// and this one switches the scene off until [`settle`].
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d3a")]
struct Hold;

impl ScriptTrait for Hold {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        context.scene.enabled.set_value_silent(false);
        Ok(())
    }
}

/// Makes a scene that has just loaded the game's to move and to draw.
pub(crate) fn take_over(scene: &mut Scene, nodes: &PictureNodes) {
    super::bypass_stock_passes(scene);
    scene.set_skybox(None);
    let root = scene.graph.root();
    scene.graph[root].add_script(Hold);
    for (handle, node) in scene.graph.pair_iter_mut() {
        if let Some(camera) = node.cast_mut::<Camera>() {
            camera.set_enabled(handle == nodes.camera);
            // The stock passes then have nothing to draw.
            camera.render_mask.set_value_silent(BitMask::none());
        }
    }
}

/// Comes before each of the engine's updates. That runs no scripts in a scene that it has only
/// just been given, or while files load, so [`Hold`] could not then stop it.
pub(crate) fn offer(scene: &mut Scene, is_new: bool, resources: &ResourceManager) {
    let runs_scripts = !is_new && resources.state().count_pending_resources() == 0;
    scene.enabled.set_value_silent(runs_scripts);
}

/// Does what is left of the engine's update: it hands on the sounds, and aims the camera.
pub(crate) fn settle(scene: &mut Scene, window: Vec2) {
    let nodes = scene.graph.pair_iter();
    let kept = nodes.filter(|(_, node)| node.is_sound() || node.is_camera());
    let switches = GraphUpdateSwitches {
        physics: false,
        physics2d: false,
        node_overrides: Some(kept.map(|(handle, _)| handle).collect()),
        delete_dead_nodes: false,
        ..GraphUpdateSwitches::default()
    };
    // The engine starts a new sound again when it next looks at it. At once, that can't be heard.
    for switches in [switches.clone(), switches] {
        scene
            .graph
            .update(Vector2::new(window.x, window.y), 0.0, switches);
    }
    scene.enabled.set_value_silent(true);
}
