//! The host's time, and the garden's, which slows to a halt when nobody is playing.

/// The garden takes this many seconds to come to rest.
const SLOWING: f64 = 2.0;
/// A longer gap between frames is a pause, which the garden doesn't make up for.
const LONGEST_STEP: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub now: f64,
    pub garden: f64,
    last_input: f64,
}

impl Clock {
    pub fn advance(&mut self, now: f64, rest_after: f32) {
        let step = (now - self.now).max(0.0);
        self.now += step;
        let speed = (self.until_rest(rest_after) / SLOWING).clamp(0.0, 1.0);
        self.garden += step.min(LONGEST_STEP) * speed;
    }

    pub fn wake(&mut self) {
        self.last_input = self.now;
    }

    pub fn until_rest(&self, rest_after: f32) -> f64 {
        self.last_input + f64::from(rest_after) - self.now
    }

    /// How much of a span that began at `start` has passed, from 0 to 1.
    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        ((self.now - start) as f32 / seconds).clamp(0.0, 1.0)
    }
}
