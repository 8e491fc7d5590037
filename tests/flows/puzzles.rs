//! Puzzles: solving them, the path, the daily one, and what is kept.

mod daily;
mod keeping;
mod path;
mod solving;

use crate::player::{Player, file};
use bloom_content::{Puzzle, PuzzleFile, PuzzleSet};
use bloom_session::*;

/// A shipped set's puzzles.
fn set(id: &str) -> &'static [Puzzle] {
    let mut sets = PuzzleSet::shipped().iter();
    &sets.find(|set| set.id == id).unwrap().value.puzzles
}

impl Player {
    fn in_first_puzzle() -> Self {
        let mut player = Self::at_menu();
        player.tap("Puzzles Path");
        player
    }

    /// In one puzzle, which a designer's file has made the only one at any level.
    fn in_puzzle(puzzle: &Puzzle) -> Self {
        let text = PuzzleFile::new(std::slice::from_ref(puzzle)).text();
        let sets = ["bloom.puzzles", "blocks.puzzles"].map(|name| file(name, &text));
        let mut player = Self::with(Host::DESKTOP, &sets);
        player.tap(match puzzle.game().is_won_by_count() {
            true => "Puzzles MoreBloom",
            false => "Puzzles MoreBlocks",
        });
        player
    }

    /// Plays a cell, and waits for the defender's answer to be seen.
    fn try_move(&mut self, cell: &str) {
        self.click(cell);
        self.wait_until(|player| !player.text("PuzzleText").contains("looking for an answer"));
        self.wait(4.0);
    }

    /// Plays the solver's moves of a puzzle's own solution.
    #[track_caller]
    fn solve(&mut self, puzzle: &Puzzle) {
        for cell in puzzle.line_names().iter().step_by(2) {
            self.try_move(cell);
        }
        assert_eq!(self.verdict(), "Solved", "{}", puzzle.id);
    }

    /// Solves whichever puzzle is on the board.
    pub fn solve_by_hints(&mut self) {
        while self.verdict() != "Solved" {
            while self.can(Control::Hint) {
                self.tap("Hint");
            }
            self.wait(0.1);
            let hint = self.text("PuzzleText");
            self.try_move(hint.trim_start_matches("Play ").trim_end_matches('.'));
        }
    }

    fn verdict(&self) -> String {
        let marks = ["Right", "Wrong"].map(|name| self.label(Label::named(name)));
        marks.into_iter().flatten().collect()
    }

    fn score(&self) -> String {
        format!("{}:{}", self.text("AmberScore"), self.text("AzureScore"))
    }
}
