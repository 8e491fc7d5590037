//! Stops the engine from drawing while nothing moves.
//!
//! The executor asks for a redraw on every turn of its loop, but only if it has a graphics
//! context. So at rest the context is kept here, and the loop sleeps until the next event.

use fyrox::engine::GraphicsContext;

#[derive(Default)]
pub(crate) struct Idle {
    parked: Option<GraphicsContext>,
}

impl Idle {
    pub fn sleep(&mut self, graphics: &mut GraphicsContext) {
        if let GraphicsContext::Initialized(_) = graphics {
            let stand_in = GraphicsContext::Uninitialized(Default::default());
            self.parked = Some(std::mem::replace(graphics, stand_in));
        }
    }

    pub fn wake(&mut self, graphics: &mut GraphicsContext) {
        if let Some(parked) = self.parked.take() {
            *graphics = parked;
        }
    }
}
