//! Hashing for tables and seeds, with the same result on every platform.

use bloom_rules::packed::CellSet;

/// Folds `word` into `hash`.
#[inline(always)]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
pub(crate) fn hash<const W: usize>(sets: &[CellSet<W>]) -> u64 {
    sets.iter().flat_map(|set| set.words()).fold(0, mix)
}
