//! The event loop for a player at the window.

use super::Running;
use fyrox::{
    event::{Event, WindowEvent},
    plugin::PluginContext,
};

impl Running {
    pub(super) fn hear_window(&mut self, event: &Event<()>, context: &mut PluginContext) {
        match event {
            Event::AboutToWait if self.is_at_rest() => {
                return self.idle.sleep(context.graphics_context);
            }
            Event::AboutToWait | Event::NewEvents(_) | Event::DeviceEvent { .. } => return,
            _ => self.idle.wake(context.graphics_context),
        }
        let Event::WindowEvent { event, .. } = event else {
            return self.step(context);
        };
        if *event == WindowEvent::RedrawRequested {
            return;
        }
        self.pass_to_screen_reader(event, context);
        self.has_drawn_rest = false;
        let intent = self
            .input
            .read(event, |at| Self::control_at(&self.view, context, at));
        self.step(context);
        if let Some(intent) = intent {
            self.session.handle(intent);
        } else if let WindowEvent::DroppedFile(path) = event {
            self.platform.take_dropped(path, &mut self.session);
        }
        self.carry_out(context);
    }
}
