//! Converts files in older formats to the current ones, once, on load. The old files stay as they
//! are.
//!
//! | old file | becomes |
//! |---|---|
//! | `player.settings`, `player.language`, `match.terms` | `player.profile` |
//! | `match.save` | a file in `matches/` for each of its one or two matches |

use crate::Storage;
use crate::profile::{ProfileStore, SETTINGS_FILE};
use crate::settings::{ChosenTerms, ProfileFile, Settings, Terms};
use bloom_content::diagnostic::{Diagnostic, FieldError};
use bloom_content::{schema::Schema, text};
use bloom_matches::{Match, record::Record};
use serde::{Deserialize, Serialize};

const SETTINGS: &str = "player.settings";
const LANGUAGE: &str = "player.language";
const TERMS: &str = "match.terms";
const OLD_SETTINGS: [&str; 3] = [SETTINGS, LANGUAGE, TERMS];
const SAVE: &str = "match.save";
/// The file that holds the fingerprint of the migrated save, so that a deleted match stays deleted.
const SAVE_DONE: &str = "match.save.migrated";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageFile {
    version: u32,
    language: Option<String>,
}

impl Schema for LanguageFile {
    const EXTENSION: &str = "language";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        let tag = self.language.as_deref().unwrap_or_default();
        text::check_optional("language", tag, text::MAX_NAME_CHARS)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TermsFile {
    version: u32,
    terms: Terms,
}

impl Schema for TermsFile {
    const EXTENSION: &str = "terms";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        self.terms.check("terms")
    }
}

/// The file `match.save`. It holds each record as a list of lines, and each cell by its name.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: u32,
    record: Vec<String>,
    /// The moves that were taken back, the next to redo first.
    undone: Vec<String>,
    /// The match that this one took the place of.
    replaced: Option<Vec<String>>,
    /// Whether the settings' tally holds the result, which then must not count again.
    tallied: bool,
}

impl Schema for SaveFile {
    const EXTENSION: &str = "save";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        self.matches(0).map(drop)
    }
}

impl SaveFile {
    /// The save's matches, the earlier first, as if they were last played at `now`.
    fn matches(&self, now: i64) -> Result<Vec<Match>, FieldError> {
        let mut current = replay("record", &self.record)?;
        let made = current.steps_made();
        let undone = current.position().replay(&self.undone);
        let undone = undone.map_err(|mut error| {
            let field = format!("undone[{}]", error.number - 1);
            error.number += made;
            FieldError::new(field, error.to_string())
        })?;
        for played in undone {
            let redone = current.play(played.cell);
            redone.map_err(|error| FieldError::new("undone", error.to_string()))?;
        }
        current.go_to(made);
        current.set_rated(!self.tallied);
        current.played_at = now;
        let Some(lines) = &self.replaced else {
            return Ok(vec![current]);
        };
        let mut replaced = replay("replaced", lines)?;
        replaced.set_rated(replaced.outcome().is_none());
        replaced.played_at = now.saturating_sub(1);
        Ok(vec![replaced, current])
    }
}

fn replay(field: &str, lines: &[String]) -> Result<Match, FieldError> {
    let record = Record::read(field, lines.join("\n").as_bytes()).map_err(|rejection| {
        let Diagnostic { line, cause, .. } = rejection.into();
        FieldError::new(format!("{field}[{}]", line.saturating_sub(1)), cause)
    })?;
    Match::from_record(record, None).map_err(|error| FieldError::new(field, error.to_string()))
}

/// Stores the matches of `match.save` as if they were played at `now`, unless that has been done.
/// A damaged save is left to [`crate::matches::MatchStore::take_damage`].
pub fn migrate_save(storage: &mut Storage, now: i64) -> Result<(), Diagnostic> {
    let (store, matches) = (&storage.profile.store, &mut storage.matches);
    let Some(bytes) = store.read(SAVE)? else {
        return Ok(());
    };
    let hash = format!("{:016x}", text::fingerprint(&bytes));
    if store.read(SAVE_DONE)?.as_deref() == Some(hash.as_bytes()) {
        return Ok(());
    }
    let save = storage.profile.load::<SaveFile>(SAVE);
    let save = save.map_err(|problem| matches.damage.push(problem));
    let mut outcome = Ok(());
    let old_matches = save.iter().flatten().flat_map(|save| save.matches(now));
    for old in old_matches.flatten() {
        let (mut merged, _) = matches.recognise(old);
        outcome = outcome.and(matches.save(&mut merged));
    }
    outcome?;
    let _lock = store.lock(SAVE_DONE)?;
    store.write(SAVE_DONE, hash.as_bytes())
}

/// Writes the profile from the separate files, unless there is one, and returns what is wrong with
/// those files. Where the write fails they go on being read, until a change is stored.
pub fn migrate_settings(profile: &ProfileStore) -> Vec<Diagnostic> {
    let is_there = |name| profile.store.read(name).map(|bytes| bytes.is_some());
    let has_old_files = || OLD_SETTINGS.map(is_there).contains(&Ok(true));
    let mut damage = Vec::new();
    // If the store can't be read, loading the settings reports that.
    if is_there(SETTINGS_FILE) == Ok(false)
        && has_old_files()
        && read_old_settings(profile, &mut damage).is_ok()
    {
        let _ = profile.change_settings(|_| {});
    }
    damage
}

/// Combines the separate files of settings. A damaged file loses only its own part. One that can't
/// be read at all is an error, since a profile without that part would lose it for good.
pub(crate) fn read_old_settings(
    profile: &ProfileStore,
    damage: &mut Vec<Diagnostic>,
) -> Result<Settings, Diagnostic> {
    for name in OLD_SETTINGS {
        profile.store.read(name)?;
    }
    let mut note = |problem| damage.push(problem);
    let mut settings = match profile.load::<ProfileFile>(SETTINGS).map_err(&mut note) {
        Ok(Some(file)) => file.settings,
        _ => Settings::default(),
    };
    if let Ok(Some(LanguageFile { language, .. })) = profile.load(LANGUAGE).map_err(&mut note) {
        settings.language = language;
    }
    // The old file held one choice for every kind of match.
    if let Ok(Some(TermsFile { terms, .. })) = profile.load(TERMS).map_err(&mut note) {
        settings.terms = ChosenTerms {
            computer: terms,
            friend: terms,
            watched: terms,
        };
    }
    Ok(settings)
}
