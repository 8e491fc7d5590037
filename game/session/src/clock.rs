//! The host's time, and the scenery's, which slows to a halt when nobody is playing.

/// The scenery takes this many seconds to come to rest.
const SLOWING: f64 = 1.0;
/// A longer gap between frames is a pause, which the scenery doesn't make up for.
const LONGEST_STEP: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    now: f64,
    scenery_time: f64,
    woken_at: f64,
    awake_until: f64,
    is_frame_due: bool,
}

impl Clock {
    /// Seconds since the session began.
    pub fn now(&self) -> f64 {
        self.now
    }

    pub fn scenery_time(&self) -> f64 {
        self.scenery_time
    }

    /// When the player last did something, or was last told of something.
    pub fn woken_at(&self) -> f64 {
        self.woken_at
    }

    pub fn advance(&mut self, now: f64) {
        let step = (now - self.now).max(0.0);
        self.is_frame_due = false;
        self.now += step;
        self.scenery_time += step.min(LONGEST_STEP) * self.speed();
    }

    /// The scenery's speed, from 1 down to 0 at rest.
    pub fn speed(&self) -> f64 {
        ((self.awake_until - self.now) / SLOWING).clamp(0.0, 1.0)
    }

    /// How long it is until the scenery starts to slow.
    pub fn seconds_at_full_speed(&self) -> f64 {
        self.awake_until - SLOWING - self.now
    }

    pub fn wake(&mut self, seconds: f32) {
        self.woken_at = self.now;
        self.stay_awake(seconds);
    }

    /// Keeps the scenery moving for this long, and never for less than it takes to slow.
    pub fn stay_awake(&mut self, seconds: f32) {
        let until = self.now + f64::from(seconds).max(SLOWING);
        self.awake_until = self.awake_until.max(until);
    }

    /// Asks for one frame even at rest, as for a match clock's next figure.
    pub fn request_frame(&mut self) {
        self.is_frame_due = true;
    }

    pub fn is_at_rest(&self) -> bool {
        self.now >= self.awake_until && !self.is_frame_due
    }

    /// Starts slowing now, rather than after the usual wait.
    pub fn rest_soon(&mut self) {
        self.awake_until = self.awake_until.min(self.now + SLOWING);
    }
}
