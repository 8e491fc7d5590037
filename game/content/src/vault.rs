//! Loads and saves the settings, the puzzles solved and a single match, and never destroys a file
//! that it can't read.

use crate::save::SaveFile;
use crate::settings::SettingsFile;
use crate::terms::TermsFile;
use crate::words::LanguageFile;
use crate::{Problem, PuzzleProgress, Save, Schema, Settings, Store, Terms, read, write};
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
    /// The name of the settings' file in the store.
    pub const SETTINGS: &str = "player.settings";
    /// The name of the file of the puzzles solved.
    pub const PUZZLES: &str = "puzzles.progress";
    const TERMS: &str = "match.terms";
    const LANGUAGE: &str = "player.language";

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
        self.load(Self::SETTINGS).map(settings_in)
    }

    /// Whether the store can be read at all.
    pub fn is_readable(&self) -> bool {
        self.read(Self::SETTINGS).is_ok()
    }

    /// Changes the settings as they are stored now, so another window's changes stay.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Problem> {
        self.replace(Self::SETTINGS, |old| {
            let mut settings = settings_in(old);
            change(&mut settings);
            SettingsFile {
                version: SettingsFile::VERSION,
                settings,
            }
        })
    }

    /// What the player last chose to even a match out.
    pub fn load_terms(&mut self) -> Result<Terms, Problem> {
        let file: Option<TermsFile> = self.load(Self::TERMS)?;
        Ok(file.map(|file| file.terms).unwrap_or_default())
    }

    /// Replaces that.
    pub fn save_terms(&mut self, terms: Terms) -> Result<(), Problem> {
        let version = TermsFile::VERSION;
        self.replace(Self::TERMS, |_| TermsFile { version, terms })
    }

    /// The tag of the language that the player has chosen, unless they follow the system's.
    pub fn load_language(&mut self) -> Result<Option<String>, Problem> {
        let file: Option<LanguageFile> = self.load(Self::LANGUAGE)?;
        Ok(file.and_then(|file| file.language))
    }

    /// Replaces that.
    pub fn save_language(&mut self, language: Option<String>) -> Result<(), Problem> {
        let version = LanguageFile::VERSION;
        self.replace(Self::LANGUAGE, |_| LanguageFile { version, language })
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

fn settings_in(file: Option<SettingsFile>) -> Settings {
    file.map(|file| file.settings).unwrap_or_default()
}
