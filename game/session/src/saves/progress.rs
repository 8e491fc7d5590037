//! The progress in puzzles, with the changes that the store has yet to take.

use bloom_content::diagnostic::Diagnostic;
use bloom_content::puzzle::{Day, Puzzle};
use bloom_storage::profile::ProfileStore;
use bloom_storage::progress::{PuzzleEvent, PuzzleProgress};

#[derive(Debug, Default)]
pub(super) struct PendingProgress {
    /// What the store held when it was last read.
    stored: PuzzleProgress,
    /// Events and imports since then, to be added to whatever the store holds when they are saved.
    events: Vec<(Puzzle, Option<Day>, PuzzleEvent)>,
    imports: Vec<PuzzleProgress>,
    /// The stored progress with the events and the imports.
    known: PuzzleProgress,
    /// What is wrong with the stored file, once it has been reported.
    damage: Option<Diagnostic>,
}

impl PendingProgress {
    pub fn known(&self) -> &PuzzleProgress {
        &self.known
    }

    pub fn is_saved(&self) -> bool {
        self.events.is_empty() && self.imports.is_empty()
    }

    /// Returns whether the event counts, which it doesn't in a solved puzzle.
    pub fn note(&mut self, puzzle: &Puzzle, day: Option<Day>, event: PuzzleEvent) -> bool {
        let counts = !self.known.effort(puzzle, day).solved;
        if counts {
            self.known.note(puzzle, day, event);
            self.events.push((puzzle.clone(), day, event));
        }
        counts
    }

    /// Returns whether any of `other` is new.
    pub fn merge(&mut self, other: PuzzleProgress) -> bool {
        let before = self.known.clone();
        self.known.merge(&other);
        let is_new = self.known != before;
        self.imports.extend(is_new.then_some(other));
        is_new
    }

    /// Reads the stored progress. Returns any damage that hasn't been returned before.
    pub fn load(&mut self, profile: &ProfileStore) -> Option<Diagnostic> {
        match profile.puzzle_progress() {
            Ok(stored) => self.rebase(stored),
            Err(problem) if profile.is_readable() && self.damage.as_ref() != Some(&problem) => {
                return Some(self.damage.insert(problem).clone());
            }
            Err(_) => {}
        }
        None
    }

    pub fn save(&mut self, profile: &ProfileStore) -> Result<(), Diagnostic> {
        let stored = profile.change_puzzle_progress(&self.stored, |old| self.apply_to(old))?;
        self.events.clear();
        self.imports.clear();
        self.rebase(stored);
        Ok(())
    }

    fn apply_to(&self, progress: &mut PuzzleProgress) {
        self.imports.iter().for_each(|each| progress.merge(each));
        for (puzzle, day, event) in &self.events {
            progress.note(puzzle, *day, *event);
        }
    }

    fn rebase(&mut self, stored: PuzzleProgress) {
        let mut known = stored.clone();
        self.apply_to(&mut known);
        (self.stored, self.known) = (stored, known);
    }
}
