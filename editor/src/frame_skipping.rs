//! Leaves out frames where drawing is slow, as it is without a graphics card.
//!
//! The answer to a press takes FyroxEd several updates, and only the last of them is worth a frame.

use std::time::Duration;

/// A frame that takes longer than this makes the next updates go without one.
const SLOW_FRAME: Duration = Duration::from_millis(50);
/// FyroxEd goes on for this many updates after a change.
const MOST_SKIPPED: u32 = 3;

#[derive(Default)]
pub struct FrameSkipper {
    is_slow: bool,
    /// The updates in a row that have had no frame.
    skipped: u32,
}

/// What follows an update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    Drawn,
    /// A later update's frame will show this one's changes.
    Skipped,
    /// The screen is up to date.
    Needless,
}

impl FrameSkipper {
    /// Call after each update. An editor that `is_active` will update again at once.
    pub fn next(&mut self, is_active: bool, had_input: bool) -> Frame {
        let skipped = std::mem::take(&mut self.skipped);
        if is_active && self.is_slow && skipped < MOST_SKIPPED {
            self.skipped = skipped + 1;
            Frame::Skipped
        } else if is_active || had_input || skipped > 0 {
            Frame::Drawn
        } else {
            Frame::Needless
        }
    }

    pub fn note_drawing_time(&mut self, time: Duration) {
        self.is_slow = time > SLOW_FRAME;
    }
}

#[cfg(test)]
mod tests {
    use super::{Frame::*, *};

    fn frames<const N: usize>(milliseconds: u64, activity: [bool; N]) -> [Frame; N] {
        let mut skipper = FrameSkipper::default();
        skipper.note_drawing_time(Duration::from_millis(milliseconds));
        activity.map(|is_active| skipper.next(is_active, false))
    }

    #[test]
    fn a_machine_that_keeps_up_draws_every_update() {
        assert_eq!(frames(17, [true, true, false]), [Drawn, Drawn, Needless]);
    }

    #[test]
    fn a_slow_machine_draws_every_fourth_update_and_the_last_before_a_rest() {
        assert_eq!(
            frames(200, [true, true, true, true, true, false, false]),
            [Skipped, Skipped, Skipped, Drawn, Skipped, Drawn, Needless]
        );
    }
}
