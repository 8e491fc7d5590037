//! Keeps the renderer from compiling shaders that are never used, and from dropping those that are.
//!
//! The renderer compiles each shader that loads, though the game draws only with variants. It drops
//! a program after a minute unused, which one long step after a rest also brings about. This is
//! needless once the engine compiles on first use and lets a program be pinned.
//!
//! The first test in `tests/browser/resting.test.js` watches that no program is compiled twice.

use fyrox::{asset::manager::ResourceManager, engine::executor::Executor};
use fyrox::{material::shader::ShaderResource, renderer::SceneRenderPassContext};

/// Stops telling the renderer, and every other listener, of resources that load.
pub(crate) fn mute_resource_events(resources: &ResourceManager) {
    resources.state().event_broadcaster = Default::default();
}

/// Keeps the first update after a rest from being as long as the rest.
pub(crate) fn prevent_long_steps(executor: &mut Executor) {
    executor.set_throttle_threshold(f32::INFINITY);
}

/// Marks a shader's program as used in this frame.
pub(crate) fn keep_compiled(shader: &ShaderResource, context: &mut SceneRenderPassContext) {
    context.shader_cache.get(context.server, shader);
}

#[test]
fn a_listener_is_told_of_loaded_resources_until_events_are_muted() {
    use std::sync::mpsc::{RecvTimeoutError, channel};
    let resources = &super::tests::engine_with(&[]).resource_manager;
    let (sender, events) = channel();
    let next_event = || events.recv_timeout(std::time::Duration::from_secs(10));
    resources.state().event_broadcaster.add(sender);
    resources.request_untyped("data/shaders/post.shader");
    assert!(next_event().is_ok());
    mute_resource_events(resources);
    let end = std::iter::repeat_with(next_event).find_map(Result::err);
    assert_eq!(end, Some(RecvTimeoutError::Disconnected));
}
