//! The frames and sounds that go to a remote player.

use crate::{audio::SoundRelay, platform::RemotePlayer, scene::Capture};
use fyrox::{engine::ApplicationLoopController, event_loop::ControlFlow};
use fyrox::{plugin::PluginContext, scene::graph::Graph};
use std::time::Duration;

#[derive(Default)]
pub(super) struct RemoteOutput {
    /// Where frames are drawn, in place of the window.
    pub capture: Capture,
    relay: SoundRelay,
}

impl RemoteOutput {
    /// Tells the player of each sound that has started or stopped in the scene.
    pub fn send_sounds(&mut self, graph: &Graph, loudness: f32, player: &mut dyn RemotePlayer) {
        for sound in self.relay.changes(graph, loudness) {
            player.send_sound(sound);
        }
    }

    /// Stops the looping sounds, so that they are sent again to whoever listens next.
    pub fn restart_sounds(&mut self, player: &mut dyn RemotePlayer) {
        for sound in self.relay.stop_loops() {
            player.send_sound(sound);
        }
    }
}

/// Asks for a frame now, or wakes the event loop after `wait`.
pub(super) fn schedule_frame(wait: Duration, context: &PluginContext) {
    if let Some(window) = super::window_of(context.graphics_context).filter(|_| wait.is_zero()) {
        window.request_redraw();
    } else if let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller {
        event_loop.set_control_flow(ControlFlow::wait_duration(wait));
    }
}
