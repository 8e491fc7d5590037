//! The transposition table: what the search has learnt about positions that it may meet again.

use bloom_rules::Cell;

const MAX_PAIRS: usize = (16 << 20) / size_of::<[Entry; 2]>();

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
    /// The depth searched; 0 marks a free slot.
    pub depth: u16,
    pub bound: Bound,
    pub best: Cell,
}

impl Bound {
    /// How a score that was sought between `alpha` and `beta` relates to the true one.
    #[inline(always)]
    pub(super) fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        if score >= beta {
            Bound::AtLeast
        } else if score <= alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

impl Entry {
    /// Whether the entry's score will do for a search between `alpha` and `beta`.
    #[inline(always)]
    pub(super) fn decides(&self, alpha: i32, beta: i32) -> bool {
        self.bound == Bound::Exact || self.bound == Bound::of(self.score, alpha, beta)
    }
}

/// Pairs of slots: the first keeps the deeper entry, the second the newer.
///
/// It grows by one pair with each entry (linear hashing), because clearing the whole table at once
/// would take longer than a short search may last.
pub(super) struct Table {
    pairs: Vec<[Entry; 2]>,
    /// One less than the power of two that the length is growing towards.
    mask: usize,
}

impl Table {
    /// A table with room reserved for a search of this many nodes.
    pub(super) fn for_nodes(nodes: u64) -> Table {
        let mut pairs = Vec::with_capacity(nodes.min(MAX_PAIRS as u64) as usize);
        pairs.push(Default::default());
        Table { pairs, mask: 0 }
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        self.pairs[self.index(key)]
            .into_iter()
            .find(|entry| entry.key == key && entry.depth > 0)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, entry: Entry) {
        if self.pairs.len() < MAX_PAIRS {
            self.grow();
        }
        let index = self.index(entry.key);
        let [deep, recent] = &mut self.pairs[index];
        if deep.key == entry.key {
            *deep = entry;
        } else if entry.depth >= deep.depth {
            *recent = std::mem::replace(deep, entry);
        } else {
            *recent = entry;
        }
    }

    /// Adds a pair, and moves to it the entries that now belong there.
    fn grow(&mut self) {
        let new = self.pairs.len();
        self.mask |= new;
        let mut moved = [Entry::default(); 2];
        for (old, slot) in self.pairs[new & (self.mask >> 1)]
            .iter_mut()
            .zip(&mut moved)
        {
            if old.key as usize & self.mask == new {
                *slot = std::mem::take(old);
            }
        }
        self.pairs.push(moved);
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let index = key as usize & self.mask;
        if index < self.pairs.len() {
            index
        } else {
            index & (self.mask >> 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::mix;

    #[test]
    fn the_table_keeps_most_entries_while_it_grows_and_then_stops_growing() {
        let entry = |number: u64| Entry {
            key: mix(0, number),
            depth: 1,
            ..Entry::default()
        };
        let mut table = Table::for_nodes(u64::MAX);
        (0..1000).for_each(|number| table.store(entry(number)));
        let kept = (0..1000)
            .filter_map(|number| table.find(entry(number).key))
            .count();
        assert!(kept > 600, "the table kept {kept}");
        (1000..2 * MAX_PAIRS as u64).for_each(|number| table.store(entry(number)));
        assert_eq!(size_of_val(&table.pairs[..]), 16 << 20);
    }
}
