//! How much long work is done in each frame.

use bloom_storage::budget::Budget;

/// The seconds that a frame should take while there is such work.
const FRAME: f64 = 0.04;
const MOST: Budget = Budget(6 * Budget::PRESS.0);
const LEAST: Budget = Budget(Budget::PRESS.0 / 2);

/// Fits the slices of work to the device, by how long the frame with the last one has taken.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    /// The time of the last slice, and its size.
    last: Option<(f64, Budget)>,
}

impl Pace {
    /// The slice of the frame at the time `now`, unless that frame has had one.
    pub fn take_slice(&mut self, now: f64) -> Option<Budget> {
        let budget = match self.last {
            Some((then, _)) if then >= now => return None,
            Some((then, Budget(last))) => {
                let growth = (FRAME / (now - then)).min(1.25);
                Budget(((last as f64 * growth) as usize).clamp(LEAST.0, MOST.0))
            }
            None => Budget::PRESS,
        };
        self.last = Some((now, budget));
        Some(budget)
    }

    /// Notes that the frame at the time `now` has had a press's slice.
    pub fn note_press(&mut self, now: f64) {
        self.last = Some((now, Budget::PRESS));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_has_one_slice_which_grows_on_a_fast_device_and_shrinks_on_a_slow_one() {
        let mut pace = Pace::default();
        let mut slice_at = |now| pace.take_slice(now).map(|budget| budget.0);
        let first = slice_at(1.0).unwrap();
        assert_eq!(slice_at(1.0), None);
        let after_a_quick_frame = slice_at(1.01).unwrap();
        assert!(after_a_quick_frame > first);
        assert!(slice_at(1.1).unwrap() < first);
    }
}
