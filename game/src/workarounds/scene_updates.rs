//! Keeps the engine from moving the scene, while it still runs the scene's scripts.
//!
//! The engine's clock neither rests nor keeps time on a slow device, so
//! [`ThemeScenes`](crate::scene::ThemeScenes) moves the nodes by the session's. This is needless
//! once the executor takes a scene's `GraphUpdateSwitches`.

use bloom_view::Vec2;
use fyrox::core::visitor::prelude::*;
use fyrox::core::{algebra::Vector2, reflect::prelude::*, type_traits::prelude::*};
use fyrox::scene::{Scene, graph::GraphUpdateSwitches};
use fyrox::script::{ScriptContext, ScriptTrait};
use fyrox::{asset::manager::ResourceManager, graph::SceneGraph, plugin::error::GameResult};

/// The engine runs scripts, and then updates each scene that is enabled. So every script runs,
/// and this one disables the scene until [`update_sounds_and_camera`].
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d3a")]
struct DisableScene;

impl ScriptTrait for DisableScene {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        context.scene.enabled.set_value_silent(false);
        Ok(())
    }
}

/// Stops the engine from updating a scene that has just loaded.
pub(crate) fn take_over(scene: &mut Scene) {
    let root = scene.graph.root();
    scene.graph[root].add_script(DisableScene);
}

/// Enables the scene for the engine's next update, if that will run its scripts. It runs none in a
/// new scene or while files load, and [`DisableScene`] could not then stop the update.
pub(crate) fn enable_scripts(scene: &mut Scene, is_new: bool, resources: &ResourceManager) {
    let runs_scripts = !is_new && resources.state().count_pending_resources() == 0;
    scene.enabled.set_value_silent(runs_scripts);
}

/// Does the part of the engine's update that the game needs, and enables the scene for drawing.
pub(crate) fn update_sounds_and_camera(scene: &mut Scene, window: Vec2) {
    let nodes = scene.graph.pair_iter();
    let kept = nodes.filter(|(_, node)| node.is_sound() || node.is_camera());
    let switches = GraphUpdateSwitches {
        physics: false,
        physics2d: false,
        node_overrides: Some(kept.map(|(handle, _)| handle).collect()),
        delete_dead_nodes: false,
        ..GraphUpdateSwitches::default()
    };
    // The engine restarts a new sound at its second update. If that comes at once, it can't be heard.
    for switches in [switches.clone(), switches] {
        scene
            .graph
            .update(Vector2::new(window.x, window.y), 0.0, switches);
    }
    scene.enabled.set_value_silent(true);
}

#[cfg(test)]
mod tests {
    use super::{super::tests::engine_with, *};
    use fyrox::engine::ApplicationLoopController;
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    #[test]
    fn the_engine_ages_a_scenes_nodes_unless_the_scene_is_taken_over() {
        for (is_taken_over, lifetime) in [(false, 7.0), (true, 9.0)] {
            let (mut engine, mut scene) = (engine_with(&[]), Scene::new());
            let node =
                PivotBuilder::new(BaseBuilder::new().with_lifetime(9.0)).build(&mut scene.graph);
            if is_taken_over {
                take_over(&mut scene);
            }
            let scene = engine.scenes.add(scene);
            engine.register_scripted_scene(scene);
            for _ in 0..2 {
                enable_scripts(&mut engine.scenes[scene], false, &engine.resource_manager);
                let controller = ApplicationLoopController::Headless {
                    running: &true.into(),
                };
                engine.update(1.0, controller, &mut 0.0, Default::default());
                update_sounds_and_camera(&mut engine.scenes[scene], Vec2::ONE);
            }
            assert_eq!(engine.scenes[scene].graph[node].lifetime(), Some(lifetime));
        }
    }
}
