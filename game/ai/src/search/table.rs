//! The transposition table: what the search has learnt about positions that it may meet again.

use bloom_rules::Cell;

const MIN_ENTRIES: u64 = 1 << 6;
const MAX_BYTES: usize = 16 << 20;
/// Most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 8;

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
    /// 0 marks a free slot.
    pub depth: u16,
    pub bound: Bound,
    pub best: Cell,
}

/// Pairs of slots: the first keeps the deeper entry, the second the newer.
pub(super) struct Table(Vec<[Entry; 2]>);

impl Table {
    pub(super) fn for_nodes(nodes: u64) -> Table {
        let most = (MAX_BYTES / size_of::<Entry>()) as u64;
        let entries = (nodes / NODES_PER_ENTRY)
            .clamp(MIN_ENTRIES, most)
            .next_power_of_two();
        Table(vec![Default::default(); entries as usize / 2])
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        self.0[self.index(key)]
            .into_iter()
            .find(|entry| entry.key == key && entry.depth > 0)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let [deep, recent] = &mut self.0[index];
        if deep.key == entry.key {
            *deep = entry;
        } else if entry.depth >= deep.depth {
            *recent = std::mem::replace(deep, entry);
        } else {
            *recent = entry;
        }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
