//! Puzzles: solving them, the path, the daily one, and the stored progress.

mod daily;
mod path;
mod progress;
mod solving;

use crate::prelude::*;
use bloom_content::puzzle::{Puzzle, PuzzleSet, PuzzleSetFile};

/// The puzzles of a built-in set.
fn set(id: &str) -> &'static [Puzzle] {
    let mut sets = PuzzleSet::shipped().iter();
    &sets.find(|set| set.id == id).unwrap().value.puzzles
}

fn in_first_puzzle() -> Player {
    let mut player = Player::at_menu();
    player.press("Puzzles Path");
    player
}

/// A player in `puzzle`, which a designer's file has made the only one at any level.
fn in_puzzle(puzzle: &Puzzle) -> Player {
    let text = PuzzleSetFile::new(std::slice::from_ref(puzzle)).text();
    let sets = ["bloom.puzzles", "blocks.puzzles"].map(|name| data_file(name, &*text));
    let mut player = Player::with_files(&sets);
    player.press(match puzzle.game().is_won_by_count() {
        true => "Puzzles MoreBloom",
        false => "Puzzles MoreBlocks",
    });
    player
}
