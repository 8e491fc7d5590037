//! When the editor must go on drawing, and when it should leave the processor to a job.

use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use std::{
    thread,
    time::{Duration, Instant},
};

/// A change takes a few frames to reach the screen, and the editor would stop drawing before that.
const SETTLING: Duration = Duration::from_millis(1200);
/// The shortest and the longest pause between frames in which only a progress bar moves.
const REST: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(800)];

pub struct Pace {
    /// When there was last something to show, or a job to watch.
    stirred: Instant,
    /// When the designer last used the mouse or a key.
    touched: Instant,
    updated: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            stirred: Instant::now(),
            touched: Instant::now(),
            updated: Instant::now(),
        }
    }
}

impl Pace {
    pub fn stir(&mut self) {
        self.stirred = Instant::now();
    }

    pub fn hear(&mut self, message: &UiMessage) {
        use WidgetMessage::{KeyDown, MouseMove, MouseUp, MouseWheel};
        if let Some(MouseMove { .. } | MouseUp { .. } | MouseWheel { .. } | KeyDown(_)) =
            message.data()
        {
            self.touched = Instant::now();
        }
    }

    pub fn update(&mut self, is_moving: bool, is_busy: bool) {
        if is_moving || is_busy {
            self.stir();
        }
        if is_busy && !is_moving && self.touched.elapsed() > SETTLING {
            // Without a graphics card, a frame takes its time from the job.
            thread::sleep((4 * self.updated.elapsed()).clamp(REST[0], REST[1]));
        }
        self.updated = Instant::now();
    }

    pub fn wants_frames(&self) -> bool {
        self.stirred.elapsed() < SETTLING
    }
}
