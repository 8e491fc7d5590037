//! Loads and saves the settings, the puzzles solved and a single match, and never destroys a file
//! that it can't read.

mod migration;

use crate::save::SaveFile;
use crate::settings::ProfileFile;
use crate::{
    Additions, Library, Problem, PuzzleProgress, Save, Schema, Settings, Store, read, write,
};
use std::any::Any;

/// The settings in a [`Store`], and the single match that [`crate::MatchStore`] migrates from.
///
/// A file that makes no sense is copied to a new name before anything replaces it, and the problem
/// says where. A write that is the first to meet such a file goes through, and returns that
/// problem. A file that can't be read or copied is left alone, and the write fails.
///
/// ```
/// use bloom_content::{MemoryStore, Vault};
///
/// let mut vault = Vault::new(Box::new(MemoryStore::default()));
/// vault.change_settings(|settings| settings.volume = 40)?;
/// assert_eq!(vault.load_settings()?.volume, 40);
/// # Ok::<(), bloom_content::Problem>(())
/// ```
#[derive(Debug)]
pub struct Vault {
    pub(crate) store: Box<dyn Store>,
}

/// What lies under a name.
enum Found<T> {
    Nothing,
    Good(T),
    /// It makes no sense, and a copy is safe.
    Kept {
        problem: Problem,
        just_now: bool,
    },
}

impl Vault {
    /// The name of the match's file in the store.
    pub const MATCH: &str = "match.save";
    /// The name of the file that holds every setting.
    pub const PROFILE: &str = "player.profile";
    /// The name of the file that holds most settings in a store that has no profile yet.
    pub const SETTINGS: &str = "player.settings";
    /// The name of the file of the puzzles solved.
    pub const PUZZLES: &str = "puzzles.progress";

    /// A vault in `store`, which it does not touch yet.
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store }
    }

    /// The match that was saved last, if any.
    pub fn load_match(&mut self) -> Result<Option<Save>, Problem> {
        let save = self.load(Self::MATCH)?.as_ref().map(SaveFile::save);
        save.transpose()
            .map_err(|fault| self.problem(Self::MATCH, fault))
    }

    /// Replaces the saved match.
    pub fn save_match(&mut self, save: &Save) -> Result<(), Problem> {
        self.replace(Self::MATCH, |_| SaveFile::from(save))
    }

    /// The settings, which are the default ones until they are first changed.
    pub fn load_settings(&mut self) -> Result<Settings, Problem> {
        match self.load::<ProfileFile>(Self::PROFILE)? {
            Some(profile) => Ok(profile.settings),
            None => Ok(self.separate_settings()?.settings),
        }
    }

    /// Whether the store can be read at all.
    pub fn is_readable(&self) -> bool {
        self.read(Self::PROFILE).is_ok()
    }

    /// Changes the settings as they are stored now, so another window's changes stay.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Problem> {
        let _held = self.lock(Self::PROFILE)?;
        let base = match self.read(Self::PROFILE)? {
            Some(_) => Settings::default(),
            None => self.separate_settings()?.settings,
        };
        self.replace_under_lock(Self::PROFILE, |old: Option<ProfileFile>| {
            let mut settings = old.map_or(base, |profile| profile.settings);
            change(&mut settings);
            settings.into()
        })
    }

    /// The built-in designs and those of the stored packs, without the player's own files.
    pub fn library_of_packs(&self) -> Library {
        Library::new(&Additions::packs(&*self.store).files)
    }

    /// The progress in puzzles, which is none until it is first changed.
    pub fn load_puzzle_progress(&mut self) -> Result<PuzzleProgress, Problem> {
        self.load(Self::PUZZLES).map(Option::unwrap_or_default)
    }

    /// Changes that progress as it is stored now, so what another window has solved stays. Where
    /// none can be read, it starts from `known`. Returns what it has stored.
    pub fn change_puzzle_progress(
        &mut self,
        known: &PuzzleProgress,
        change: impl Fn(&mut PuzzleProgress),
    ) -> Result<PuzzleProgress, Problem> {
        let mut changed = PuzzleProgress::default();
        self.replace(Self::PUZZLES, |old| {
            changed = old.unwrap_or_else(|| known.clone());
            change(&mut changed);
            changed.clone()
        })?;
        Ok(changed)
    }

    fn load<T: Schema>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        match self.find(name)? {
            Found::Nothing => Ok(None),
            Found::Good(value) => Ok(Some(value)),
            Found::Kept { problem, .. } => Err(problem),
        }
    }

    fn replace<T: Schema>(
        &mut self,
        name: &str,
        renew: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), Problem> {
        let _held = self.lock(name)?;
        self.replace_under_lock(name, renew)
    }

    fn replace_under_lock<T: Schema>(
        &mut self,
        name: &str,
        renew: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), Problem> {
        let (old, news) = match self.find(name)? {
            Found::Nothing => (None, None),
            Found::Good(value) => (Some(value), None),
            Found::Kept { problem, just_now } => (None, just_now.then_some(problem)),
        };
        let new = renew(old);
        new.check().map_err(|fault| self.problem(name, fault))?;
        let text = write(&new);
        // What the reader would refuse must never take the place of what it reads.
        read::<T>(&self.store.place(name), text.as_bytes())?;
        self.write(name, text.as_bytes())?;
        news.map_or(Ok(()), Err)
    }

    fn find<T: Schema>(&mut self, name: &str) -> Result<Found<T>, Problem> {
        let Some(bytes) = self.read(name)? else {
            return Ok(Found::Nothing);
        };
        let mut problem = match read(&self.store.place(name), &bytes) {
            Ok(value) => return Ok(Found::Good(value)),
            Err(problem) => problem,
        };
        match self.keep(name, &bytes) {
            Ok((copy, just_now)) => {
                problem.cause += &format!("; it is kept as {}", self.store.place(&copy));
                Ok(Found::Kept { problem, just_now })
            }
            Err(cause) => {
                problem.cause += &format!("; it is kept where it is, as a copy failed: {cause}");
                Err(problem)
            }
        }
    }

    /// The name of a copy of `bytes`, and whether the copy is new.
    fn keep(&mut self, name: &str, bytes: &[u8]) -> Result<(String, bool), String> {
        let mut number = 0;
        loop {
            number += 1;
            let copy = format!("{name}.kept-{number}");
            match self.store.read(&copy)? {
                None => return self.store.write(&copy, bytes).map(|()| (copy, true)),
                Some(kept) if kept == bytes => return Ok((copy, false)),
                Some(_) => {}
            }
        }
    }

    /// Holds other windows off, in order to write the file `name`.
    pub(crate) fn lock(&mut self, name: &str) -> Result<Box<dyn Any>, Problem> {
        let lock = self.store.lock();
        lock.map_err(|cause| self.problem(name, cause))
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        let bytes = self.store.read(name);
        bytes.map_err(|cause| self.problem(name, cause))
    }

    pub(crate) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let written = self.store.write(name, bytes);
        written.map_err(|cause| self.problem(name, cause))
    }

    pub(crate) fn problem(&self, name: &str, cause: impl ToString) -> Problem {
        Problem::new(self.store.place(name), cause.to_string())
    }
}
