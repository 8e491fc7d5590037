//! Joins a session to the platform's screen readers.

use super::Running;
use bloom_session::{Output, Panel, Reader};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event::WindowEvent,
    plugin::PluginContext,
};

impl Running {
    pub(super) fn attach_screen_reader(&mut self, context: &PluginContext) {
        if let Some(screen_reader) = self.platform.screen_reader()
            && let GraphicsContext::Initialized(graphics) = &*context.graphics_context
            && let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller
        {
            screen_reader.attach(event_loop, &graphics.window);
        }
    }

    pub(super) fn pass_to_screen_reader(&mut self, event: &WindowEvent, context: &PluginContext) {
        if let Some(screen_reader) = self.platform.screen_reader()
            && let GraphicsContext::Initialized(graphics) = &*context.graphics_context
        {
            screen_reader.hear(&graphics.window, event);
        }
    }

    /// One that starts while the game rests needs a frame, from which to read.
    pub(super) fn greet_screen_reader(&mut self) {
        if self
            .platform
            .screen_reader()
            .is_some_and(|it| it.is_listening())
        {
            self.has_drawn_rest &= self.reader.has_begun();
        } else {
            self.reader = Reader::default();
        }
    }

    /// Keeps what is to be said until the next frame has moved the focus, which would cut it off.
    /// Returns what is left for the platform.
    pub(super) fn take_announcement(&mut self, output: Output) -> Option<Output> {
        let Some(screen_reader) = self.platform.screen_reader() else {
            return Some(output);
        };
        if let Output::Announce(text) | Output::Problem(text) = &output
            && screen_reader.is_listening()
        {
            self.unsaid.push(text.clone());
            self.has_drawn_rest = false;
        }
        Some(output).filter(|output| !matches!(output, Output::Announce(_)))
    }

    pub(super) fn read_out(&mut self, panel: &Panel, context: &PluginContext) {
        if let Some(view) = &self.view
            && let Some(screen_reader) = self.platform.screen_reader()
            && screen_reader.is_listening()
        {
            let widgets = || view.screens.legible(context.user_interfaces);
            if let Some(reading) = self.reader.follow(&self.session, panel, widgets) {
                screen_reader.present(reading);
            }
            for text in self.unsaid.drain(..) {
                screen_reader.announce(&text);
            }
        }
    }
}
