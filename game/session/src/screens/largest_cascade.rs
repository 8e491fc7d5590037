//! The largest cascade of a match.

use crate::wording::Wording;
use bloom_content::words::Message;
use bloom_matches::Match;
use bloom_rules::Side;

#[derive(Clone, Copy, Debug)]
pub(super) struct LargestCascade {
    /// The present side of whoever set it off.
    by: Side,
    /// How many of the other side's cells flipped.
    cells: usize,
}

impl LargestCascade {
    /// Replays a match. Of equal cascades the first counts, and where nothing flipped there is none.
    pub fn of(finished: &Match) -> Option<Self> {
        let mut positions = finished.positions();
        let (mut before, mut largest) = (positions.next()?, None::<Self>);
        for (index, after) in positions.enumerate() {
            let enemy = before.turn().other();
            let cells = before.count(enemy).saturating_sub(after.count(enemy));
            if cells > largest.map_or(0, |largest| largest.cells) {
                let by = finished.seat_of_move(index);
                largest = Some(Self { by, cells });
            }
            before = after;
        }
        largest
    }

    pub fn message(self, wording: Wording) -> Message {
        let message = wording.about("result-cascade", self.by);
        message.with("cells", self.cells)
    }
}
