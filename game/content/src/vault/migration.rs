//! Folds the separate files of settings, language and terms into one profile. They stay as they are.

use super::Vault;
use crate::settings::ProfileFile;
use crate::{ChosenTerms, Fault, Problem, Schema, Settings, Terms, text};
use serde::{Deserialize, Serialize};

const LANGUAGE: &str = "player.language";
const TERMS: &str = "match.terms";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageFile {
    version: u32,
    language: Option<String>,
}

impl Schema for LanguageFile {
    const EXTENSION: &str = "language";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        let tag = self.language.as_deref().unwrap_or_default();
        text::check_optional("language", tag, text::LONGEST_NAME)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TermsFile {
    version: u32,
    terms: Terms,
}

impl Schema for TermsFile {
    const EXTENSION: &str = "terms";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        self.terms.check().map_err(|fault| fault.inside("terms"))
    }
}

/// What the separate files hold.
#[derive(Default)]
pub(super) struct Folded {
    pub settings: Settings,
    /// The files that make no sense, each of which costs only its own part.
    damage: Vec<Problem>,
    has_files: bool,
}

impl Vault {
    /// Writes the profile from the separate files, unless there is one. Returns what is wrong with
    /// those files. Where the write fails they go on being read, until a change is stored.
    pub fn migrate_settings(&mut self) -> Vec<Problem> {
        if self.read(Self::PROFILE) != Ok(None) {
            return Vec::new();
        }
        // Loading the settings tells of a store that can't be read.
        let folded = self.separate_settings().unwrap_or_default();
        if folded.has_files {
            let _ = self.change_settings(|_| {});
        }
        folded.damage
    }

    /// Fails if a file can't be read at all, since a profile that lacked it would lose it for good.
    pub(super) fn separate_settings(&mut self) -> Result<Folded, Problem> {
        let mut folded = Folded::default();
        if let Some(file) = self.part::<ProfileFile>(Self::SETTINGS, &mut folded)? {
            folded.settings = file.settings;
        }
        if let Some(file) = self.part::<LanguageFile>(LANGUAGE, &mut folded)? {
            folded.settings.language = file.language;
        }
        // That file's one choice held for every kind of match.
        if let Some(TermsFile { terms, .. }) = self.part(TERMS, &mut folded)? {
            folded.settings.terms = ChosenTerms {
                computer: terms,
                friend: terms,
                watched: terms,
            };
        }
        Ok(folded)
    }

    fn part<T: Schema>(&mut self, name: &str, folded: &mut Folded) -> Result<Option<T>, Problem> {
        folded.has_files |= self.read(name)?.is_some();
        Ok(self.load(name).unwrap_or_else(|problem| {
            folded.damage.push(problem);
            None
        }))
    }
}
