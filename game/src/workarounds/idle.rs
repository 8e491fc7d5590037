//! Stops the engine from drawing while nothing moves.
//!
//! The executor asks for a redraw on every turn of its loop, but only if it has a graphics
//! context. So at rest the context is kept here, and the loop sleeps until the next event. This is
//! needless once the executor can draw on demand.
//!
//! A graphics context needs a window, so the first test in `tests/browser/resting.test.js` watches it.

use fyrox::engine::GraphicsContext;

#[derive(Default)]
pub(crate) struct Idle {
    parked: Option<GraphicsContext>,
}

impl Idle {
    /// Takes the graphics context away from the engine.
    pub fn sleep(&mut self, graphics: &mut GraphicsContext) {
        if let GraphicsContext::Initialized(_) = graphics {
            let none = GraphicsContext::Uninitialized(Default::default());
            self.parked = Some(std::mem::replace(graphics, none));
        }
    }

    /// Gives the graphics context back, if it was taken.
    pub fn wake(&mut self, graphics: &mut GraphicsContext) {
        if let Some(parked) = self.parked.take() {
            *graphics = parked;
        }
    }
}
