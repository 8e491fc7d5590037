//! Decides when the editor keeps drawing, and when it leaves the processor to a background job.

use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use std::thread;
use std::time::{Duration, Instant};

/// A change takes a few frames to reach the screen, and the editor would stop drawing before that.
const SETTLE_TIME: Duration = Duration::from_millis(1200);
/// The shortest and the longest pause between frames in which only a progress bar moves.
const BUSY_PAUSE: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(800)];

/// Tracks recent activity, since FyroxEd by itself draws only on input.
pub struct RedrawTimer {
    /// When there was last a change to draw, or a job in progress.
    last_activity: Instant,
    /// When the designer last used the mouse or a key.
    last_input: Instant,
    last_update: Instant,
}

impl Default for RedrawTimer {
    fn default() -> Self {
        Self {
            last_activity: Instant::now(),
            last_input: Instant::now(),
            last_update: Instant::now(),
        }
    }
}

impl RedrawTimer {
    pub fn keep_drawing(&mut self) {
        self.last_activity = Instant::now();
    }

    pub fn handle_message(&mut self, message: &UiMessage) {
        use WidgetMessage::{KeyDown, MouseMove, MouseUp, MouseWheel};
        if let Some(MouseMove { .. } | MouseUp { .. } | MouseWheel { .. } | KeyDown(_)) =
            message.data()
        {
            self.last_input = Instant::now();
        }
    }

    /// Call once a frame. Sleeps if only a job's progress bar is moving.
    pub fn update(&mut self, is_animating: bool, is_busy: bool) {
        if is_animating || is_busy {
            self.keep_drawing();
        }
        if is_busy && !is_animating && self.last_input.elapsed() > SETTLE_TIME {
            // Without a graphics card, drawing competes with the job for the processor.
            thread::sleep((4 * self.last_update.elapsed()).clamp(BUSY_PAUSE[0], BUSY_PAUSE[1]));
        }
        self.last_update = Instant::now();
    }

    pub fn wants_frames(&self) -> bool {
        self.last_activity.elapsed() < SETTLE_TIME
    }
}
