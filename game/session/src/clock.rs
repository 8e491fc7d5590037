//! The host's time, and the garden's, which slows to a halt when nobody is playing.

/// The garden takes this many seconds to come to rest.
const SLOWING: f64 = 1.0;
/// A longer gap between frames is a pause, which the garden doesn't make up for.
const LONGEST_STEP: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    pub now: f64,
    pub garden: f64,
    /// When the player last did something.
    pub stirred_at: f64,
    /// Whether one frame must be drawn even at rest, as for a clock's next figure.
    pub is_frame_due: bool,
    awake_until: f64,
}

impl Clock {
    pub fn advance(&mut self, now: f64) {
        let step = (now - self.now).max(0.0);
        self.is_frame_due = false;
        self.now += step;
        self.garden += step.min(LONGEST_STEP) * self.speed();
    }

    /// The garden's, from 1 down to 0 at rest.
    pub fn speed(&self) -> f64 {
        ((self.awake_until - self.now) / SLOWING).clamp(0.0, 1.0)
    }

    /// Keeps the garden moving for at least this long, and never for less than it takes to slow.
    pub fn stay_awake(&mut self, seconds: f32) {
        self.awake_until = self
            .awake_until
            .max(self.now + f64::from(seconds).max(SLOWING));
    }

    pub fn is_at_rest(&self) -> bool {
        self.now >= self.awake_until && !self.is_frame_due
    }

    /// Cuts a long wait short.
    pub fn rest_soon(&mut self) {
        self.awake_until = self.awake_until.min(self.now + SLOWING);
    }

    /// How much of a span that began at `start` has passed, from 0 to 1.
    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        ((self.now - start) as f32 / seconds).clamp(0.0, 1.0)
    }
}
