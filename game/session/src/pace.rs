//! How much long work is done in each frame.

use bloom_storage::budget::Budget;

/// The seconds that a slice of such work should take.
const SLICE: f64 = 0.03;
const MOST: Budget = Budget(6 * Budget::PRESS.0);
const LEAST: Budget = Budget(Budget::PRESS.0 / 2);

/// Fits the slices of work to the device, by how long the last one has taken.
#[derive(Debug)]
pub(crate) struct Pace {
    size: Budget,
    /// The time of the last slice, until the clock has moved on from it.
    began: Option<f64>,
    is_due: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            size: Budget::PRESS,
            began: None,
            is_due: false,
        }
    }
}

impl Pace {
    /// Moves on to the time `now`, at which one slice is due if the host `may_work`.
    pub fn advance(&mut self, now: f64, may_work: bool) {
        if let Some(then) = self.began.take_if(|then| *then < now) {
            let size = self.size.0 as f64 * (SLICE / (now - then)).min(1.25);
            self.size = Budget((size as usize).clamp(LEAST.0, MOST.0));
        }
        self.is_due = may_work && self.began.is_none();
    }

    /// The slice that is due at the time `now`, if one is.
    pub fn take_slice(&mut self, now: f64) -> Option<Budget> {
        std::mem::take(&mut self.is_due).then(|| {
            self.began = Some(now);
            self.size
        })
    }

    /// Notes that the frame at the time `now` has had a press's slice.
    pub fn note_press(&mut self, now: f64) {
        *self = Self::default();
        self.began = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_has_one_slice_which_grows_on_a_fast_device_and_shrinks_on_a_slow_one() {
        let mut pace = Pace::default();
        let mut slice_at = |now, may_work| {
            pace.advance(now, may_work);
            pace.take_slice(now).map(|budget| budget.0)
        };
        let first = slice_at(1.0, true).unwrap();
        assert_eq!(slice_at(1.0, true), None);
        assert_eq!(slice_at(1.01, false), None);
        let after_slow_drawing = slice_at(2.0, true).unwrap();
        assert!(after_slow_drawing > first);
        assert!(slice_at(2.1, true).unwrap() < first);
    }
}
