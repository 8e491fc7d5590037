//! The event loop for a player elsewhere, which draws a frame only when they can take it.

use super::Running;
use bloom_session::{Intent, Reader};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event::Event,
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::time::Duration;

/// Nothing wakes the loop when the scene has loaded, so until then it looks this often.
const WHILE_LOADING: Duration = Duration::from_millis(20);

impl Running {
    pub(super) fn hear_for_viewer(&mut self, event: &Event<()>, context: &mut PluginContext) {
        self.idle.wake(context.graphics_context);
        if !matches!(event, Event::AboutToWait) {
            return;
        }
        self.hand_over_frame();
        self.step(context);
        self.follow_viewer(context);
        match (
            self.next_frame(),
            &*context.graphics_context,
            &context.loop_controller,
        ) {
            (Some(Duration::ZERO), GraphicsContext::Initialized(graphics), _) => {
                graphics.window.request_redraw();
            }
            (Some(wait), _, ApplicationLoopController::ActiveEventLoop(event_loop)) => {
                event_loop.set_control_flow(ControlFlow::wait_duration(wait));
            }
            _ => {}
        }
        // Awake, the engine would draw unasked, and lay the widgets out for its own window.
        self.idle.sleep(context.graphics_context);
    }

    fn hand_over_frame(&mut self) {
        let frame = self.capture.as_ref().and_then(|capture| capture.take());
        if let Some((frame, viewer)) = frame.zip(self.platform.viewer()) {
            self.has_drawn_rest &= viewer.show(frame);
        }
    }

    fn follow_viewer(&mut self, context: &mut PluginContext) {
        let intents = self.platform.viewer().map(|viewer| viewer.take_intents());
        for mut intent in intents.into_iter().flatten() {
            if let Intent::Pointer(pointer) = &mut intent {
                pointer.over = Self::control_at(&self.view, context, pointer.at);
            }
            if let (Intent::Visible(false), Some(viewer)) = (&intent, self.platform.viewer()) {
                self.reader = Reader::default();
                self.relay
                    .start_over()
                    .into_iter()
                    .for_each(|news| viewer.hear(news));
            }
            self.has_drawn_rest = false;
            self.session.handle(intent);
        }
        self.carry_out(context);
    }

    fn next_frame(&mut self) -> Option<Duration> {
        match (&self.view, self.is_at_rest()) {
            (None, _) => Some(WHILE_LOADING),
            (_, true) => None,
            (_, false) => self.platform.viewer()?.next_frame(),
        }
    }
}
