//! Mines puzzles from the computer's games, and proves files of them.

mod games;
mod mining;

pub use mining::{Wanted, mine};

use crate::Watch;
use bloom_content::{DataFile, Problem, PuzzleFile, PuzzleSet};

/// Proves each puzzle of a file within `nodes`, and gives what is wrong unless it is cancelled.
pub fn prove_file(file: &DataFile, nodes: u64, watch: &Watch) -> Option<Vec<Problem>> {
    let set = match PuzzleSet::read(&file.origin, &file.bytes) {
        Ok(set) => set,
        Err(problem) => return Some(vec![problem]),
    };
    let indices: Vec<_> = (0..set.puzzles.len()).collect();
    watch.begin(indices.len());
    let proofs = watch.run(&indices, |&index| Some(set.prove(index, nodes).err()))?;
    let faults: Vec<_> = proofs.into_iter().flatten().chain(set.repeats()).collect();
    Some(PuzzleFile::locate(&file.origin, &file.bytes, &faults))
}
