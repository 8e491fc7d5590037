//! The puzzles solved, kept from one run to the next and in step with other windows.

use super::Context;
use crate::{Output, notices::Topic};
use bloom_content::{Day, Deed, Message, Problem, Puzzle, PuzzleProgress, Vault};

#[derive(Debug, Default)]
pub(super) struct Progress {
    /// What the store held when it was last read.
    stored: PuzzleProgress,
    /// What has been done since, to be noted in whatever the store holds by then.
    unsaved: Vec<(Puzzle, Option<Day>, Deed)>,
    /// What imports have brought since, which waits likewise.
    imported: Vec<PuzzleProgress>,
    /// All of these together.
    known: PuzzleProgress,
    /// What is wrong with the stored file, once the player has been told.
    damage: Option<Problem>,
}

impl Progress {
    fn note_unsaved(&self, progress: &mut PuzzleProgress) {
        self.imported.iter().for_each(|each| progress.absorb(each));
        for (puzzle, day, deed) in &self.unsaved {
            progress.note(puzzle, *day, *deed);
        }
    }

    fn build_on(&mut self, stored: PuzzleProgress) {
        let mut known = stored.clone();
        self.note_unsaved(&mut known);
        self.stored = stored;
        self.known = known;
    }
}

impl Context {
    pub fn puzzle_progress(&self) -> &PuzzleProgress {
        &self.progress.known
    }

    pub fn today(&self) -> Day {
        self.host.date.day()
    }

    /// Notes and stores a deed in a puzzle: as that of `day`, if one is given.
    pub fn note_deed(&mut self, puzzle: &Puzzle, day: Option<Day>, deed: Deed) {
        if !self.progress.known.effort(puzzle, day).solved {
            self.progress.known.note(puzzle, day, deed);
            self.progress.unsaved.push((puzzle.clone(), day, deed));
            self.write_backlog();
        }
    }

    /// Adds and stores another device's progress. Returns whether any of it is new.
    pub fn absorb_puzzle_progress(&mut self, other: PuzzleProgress) -> bool {
        let before = self.progress.known.clone();
        self.progress.known.absorb(&other);
        let is_new = self.progress.known != before;
        if is_new {
            self.progress.imported.push(other);
            self.write_backlog();
        }
        is_new
    }

    /// Takes up what is stored. A file that makes no sense is copied, and told of once.
    pub(super) fn load_puzzle_progress(&mut self) {
        match self.store.vault().load_puzzle_progress() {
            Ok(stored) => self.progress.build_on(stored),
            Err(_) if !self.store.vault().is_readable() => {}
            Err(problem) if self.progress.damage.as_ref() == Some(&problem) => {}
            Err(problem) => {
                let damaged = Message::new("puzzles-damaged").with("file", Vault::PUZZLES);
                self.report(Topic::Damage, self.say(damaged));
                self.outputs.push(Output::Log(problem.to_string()));
                self.progress.damage = Some(problem);
            }
        }
    }

    pub(super) fn write_deeds(&mut self) -> Result<(), Problem> {
        if self.progress.unsaved.is_empty() && self.progress.imported.is_empty() {
            return Ok(());
        }
        // A write that is the first to meet damage goes through and yet fails, and so would be repeated.
        self.load_puzzle_progress();
        let (vault, progress) = (self.store.vault(), &mut self.progress);
        let stored =
            vault.change_puzzle_progress(&progress.stored, |old| progress.note_unsaved(old))?;
        progress.unsaved.clear();
        progress.imported.clear();
        progress.build_on(stored);
        Ok(())
    }
}
