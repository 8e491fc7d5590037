//! Trades the picture's resolution for a steady frame rate.

/// A frame that takes longer than this, in seconds, stutters. A phone that saves power takes 1/30.
const SLOW: f64 = 0.04;
const FAST: f64 = 0.019;
const SLOW_FRAMES_TO_LOWER: u32 = 4;
const FAST_FRAMES_TO_RAISE: u32 = 240;
const STEP: f32 = 0.7;

/// Watches frame times, and says at what share of the window's resolution to draw the picture.
///
/// The widgets always have full resolution, and so does the last frame before a rest.
#[derive(Clone, Debug)]
pub struct Pacer {
    resolution: f32,
    last_frame: Option<f64>,
    slow_frames: u32,
    fast_frames: u32,
    /// Doubles at each raise, so that a device on the edge doesn't flicker between two steps.
    patience: u32,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            resolution: 1.0,
            last_frame: None,
            slow_frames: 0,
            fast_frames: 0,
            patience: FAST_FRAMES_TO_RAISE,
        }
    }
}

impl Pacer {
    /// Notes a frame that begins at `now`, and returns its resolution.
    pub fn frame(&mut self, now: f64, scale_factor: f32, is_resting: bool) -> f32 {
        let last_frame = std::mem::replace(&mut self.last_frame, Some(now).filter(|_| !is_resting));
        if let Some(seconds) = last_frame.map(|last| now - last) {
            self.slow_frames = if seconds > SLOW {
                self.slow_frames + 1
            } else {
                0
            };
            self.fast_frames = if seconds < FAST {
                self.fast_frames.saturating_add(1)
            } else {
                0
            };
        }
        if self.slow_frames >= SLOW_FRAMES_TO_LOWER {
            self.resolution = (self.resolution * STEP).max(STEP / scale_factor.max(1.0));
            self.slow_frames = 0;
        } else if self.fast_frames >= self.patience && self.is_straining() {
            self.resolution = (self.resolution / STEP).min(1.0);
            self.fast_frames = 0;
            self.patience = self.patience.saturating_mul(2);
        }
        if is_resting { 1.0 } else { self.resolution }
    }

    /// Whether the resolution has had to come down.
    pub fn is_straining(&self) -> bool {
        self.resolution < 0.99
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(pacer: &mut Pacer, now: &mut f64, frames: u32, seconds: f64) -> f32 {
        let frame = |_| {
            *now += seconds;
            pacer.frame(*now, 2.0, false)
        };
        (0..frames).map(frame).fold(1.0, |_, resolution| resolution)
    }

    #[test]
    fn slow_frames_lower_the_resolution_to_a_floor_and_fast_ones_bring_it_back() {
        let (mut pacer, mut now) = (Pacer::default(), 0.0);
        assert_eq!(run(&mut pacer, &mut now, 100, 1.0 / 30.0), 1.0);
        assert_eq!(run(&mut pacer, &mut now, 100, 0.1), 0.35);
        assert_eq!(pacer.frame(now, 2.0, true), 1.0);
        assert_eq!(run(&mut pacer, &mut now, 2000, 1.0 / 60.0), 1.0);
    }

    #[test]
    fn neither_a_hitch_nor_a_rest_counts_as_slow() {
        let (mut pacer, mut now) = (Pacer::default(), 0.0);
        for _ in 0..20 {
            run(&mut pacer, &mut now, 2, 0.5);
            pacer.frame(now, 2.0, true);
        }
        assert!(!pacer.is_straining());
    }
}
