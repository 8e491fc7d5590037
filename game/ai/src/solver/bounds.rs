//! The solver's transposition table, which holds proved bounds.

use bloom_rules::Cell;

const MAX_BUCKETS: usize = (32 << 20) / size_of::<Bucket>();
const FIRST_BUCKETS: usize = 64;

/// The least and the most that an endgame adds to its stable margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub key: u64,
    pub least: i16,
    pub most: i16,
    pub best: Cell,
    /// How many cells were open, as a measure of the work. 0 marks a free slot.
    open: u16,
}

impl Bounds {
    /// The bounds before any search: one side or the other gets all the points `at_stake`.
    #[inline(always)]
    pub fn widest(key: u64, at_stake: i32, open: i32) -> Self {
        Bounds {
            key,
            least: -at_stake as i16,
            most: at_stake as i16,
            best: Cell::default(),
            open: open as u16,
        }
    }

    /// Takes in what a search for `goal` has found.
    #[inline(always)]
    pub fn narrow(&mut self, found: i32, goal: i32, best: Cell) {
        self.best = best;
        match found >= goal {
            true => self.least = found as i16,
            false => self.most = found as i16,
        }
    }

    /// The bound that answers whether `goal` is reached, if either does.
    #[inline(always)]
    pub fn answer(&self, goal: i32) -> Option<i32> {
        let (least, most) = (i32::from(self.least), i32::from(self.most));
        (least >= goal)
            .then_some(least)
            .or((most < goal).then_some(most))
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Bounds; 4]);

/// A table that doubles as it fills, so that a short proof doesn't wait for a large table to be
/// cleared.
pub(super) struct BoundsTable {
    buckets: Vec<Bucket>,
    stored: usize,
}

impl BoundsTable {
    pub fn new() -> Self {
        // Untouched room costs nothing, and moving as it grew would leave the allocator with the
        // gaps.
        let mut buckets = Vec::with_capacity(MAX_BUCKETS);
        buckets.resize(FIRST_BUCKETS, Bucket::default());
        BoundsTable { buckets, stored: 0 }
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Bounds> {
        let Bucket(slots) = &self.buckets[self.index(key)];
        slots
            .iter()
            .find(|slot| slot.key == key && slot.open > 0)
            .copied()
    }

    /// Starts to fetch the bucket of `key` from memory, so that several fetches can overlap.
    #[inline(always)]
    pub fn touch(&self, key: u64) {
        std::hint::black_box(self.buckets[self.index(key)].0[0].key);
    }

    /// Stores `bounds` over the same endgame's, or else over those that took the least work.
    #[inline(always)]
    pub fn store(&mut self, bounds: Bounds) {
        let index = self.index(bounds.key);
        let Bucket(slots) = &mut self.buckets[index];
        let slot = slots.iter_mut().min_by_key(|slot| {
            if slot.key == bounds.key {
                0
            } else {
                1 + slot.open
            }
        });
        let slot = slot.expect("a bucket has slots");
        self.stored += usize::from(slot.open == 0);
        *slot = bounds;
        if self.stored > 2 * self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        self.buckets.extend_from_within(..);
        for (index, Bucket(slots)) in self.buckets.iter_mut().enumerate() {
            for slot in slots {
                if slot.key as usize & half != index & half {
                    *slot = Bounds::default();
                }
            }
        }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::mix;

    #[test]
    fn the_table_keeps_most_entries_while_it_grows_and_then_stops_growing() {
        let bounds = |number: u64| Bounds {
            key: mix(0, number),
            open: 1,
            ..Bounds::default()
        };
        let mut table = BoundsTable::new();
        (0..10_000).for_each(|number| table.store(bounds(number)));
        let kept = (0..10_000)
            .filter_map(|number| table.find(bounds(number).key))
            .count();
        assert!(kept > 8500, "the table kept {kept}");
        (10_000..6 * MAX_BUCKETS as u64).for_each(|number| table.store(bounds(number)));
        assert_eq!(size_of_val(&table.buckets[..]), 32 << 20);
    }
}
