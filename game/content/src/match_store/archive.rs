//! All that a player has, as one file for another device: a line of JSON, and then one a match.

use super::MatchStore;
use crate::matches::MatchFile;
use crate::{DataFile, Message, PuzzleProgress, Settings};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap};

/// The size above which an exported file is refused.
pub const MAX_ARCHIVE_BYTES: usize = 64_000_000;

const VERSION: u32 = 1;
const START: &str = r#"{"bloom-matches":"#;
/// The store's folder of the boards, themes and tiers that the player has added.
const DESIGNS: &str = "data";

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "bloom-matches")]
    version: u32,
    /// How many lines follow, so that a file which is cut short is noticed.
    matches: usize,
    settings: Settings,
    #[serde(default)]
    puzzles: PuzzleProgress,
    designs: BTreeMap<String, String>,
}

/// What an export holds of the player, beside matches and designs.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Their settings.
    pub settings: Settings,
    /// What they have solved.
    pub puzzles: PuzzleProgress,
}

/// What came of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The matches that are new here, or have moved on.
    pub added: usize,
    /// The matches and designs that were damaged or missing.
    pub unreadable: usize,
    /// The designs that are new here.
    pub designs: usize,
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether a file is an export of [`MatchStore::export`], by how it starts.
pub fn is_archive(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(256)];
    text(start).trim_start().starts_with(START)
}

impl MatchStore {
    /// How an exported file's name ends, without the dot.
    pub const ARCHIVE_EXTENSION: &str = "matches";

    /// Every match, the profile and the added designs, as the text of one file.
    pub fn export(&mut self, profile: Profile) -> Result<String, Message> {
        let matches = self.all().matches;
        let header = Header {
            version: VERSION,
            matches: matches.len(),
            settings: profile.settings,
            puzzles: profile.puzzles,
            designs: self.designs(),
        };
        let mut archive = serde_json::to_string(&header).expect("it is plain data") + "\n";
        archive.extend(matches.iter().rev().map(MatchFile::write));
        if archive.len() > MAX_ARCHIVE_BYTES {
            return Err(too_large("export-too-large"));
        }
        Ok(archive)
    }

    /// Adds an export's matches and designs to those here, and returns its profile if that reads. Importing
    /// twice adds nothing more. What can't be written waits, as after [`Self::save`].
    pub fn import(&mut self, bytes: &[u8]) -> Result<(Imported, Option<Profile>), Message> {
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return Err(too_large("import-too-large"));
        }
        let text = text(bytes);
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let header = read_header(lines.next().unwrap_or_default())?;
        let (mut imported, mut readable) = (Imported::default(), 0);
        for line in lines {
            let Ok(arrival) = MatchFile::read("", line.as_bytes()) else {
                continue;
            };
            readable += 1;
            let (mut kept, is_news) = self.reunite(arrival);
            if is_news {
                imported.added += 1;
                let _waits = self.save(&mut kept);
            }
        }
        // Saving has put old matches ahead of those that were played here since.
        self.all();
        let Some(header) = header else {
            imported.unreadable = 1;
            return Ok((imported, None));
        };
        imported.unreadable = header.matches.saturating_sub(readable);
        for (name, text) in header.designs {
            match self.add_design(name, text) {
                Some(is_new) => imported.designs += usize::from(is_new),
                None => imported.unreadable += 1,
            }
        }
        let (settings, puzzles) = (header.settings, header.puzzles);
        Ok((imported, Some(Profile { settings, puzzles })))
    }

    fn designs(&self) -> BTreeMap<String, String> {
        let names = self.vault.store.list(DESIGNS).unwrap_or_default();
        let design = |name: String| {
            let bytes = self.vault.read(&name).ok()??;
            let file = design_file(name.rsplit('/').next()?, text(&bytes).into_owned())?;
            Some((file.path, text(&bytes).into_owned()))
        };
        names.into_iter().filter_map(design).collect()
    }

    /// Returns whether it is new. One of the same name that is already here stays.
    fn add_design(&mut self, name: String, text: String) -> Option<bool> {
        let (file, name) = (design_file(&name, text)?, format!("{DESIGNS}/{name}"));
        if self.vault.read(&name).ok()?.is_some() {
            return Some(false);
        }
        self.vault.write(&name, &file.bytes).ok().map(|()| true)
    }
}

/// A sound board, theme or tier, under a name that stays inside its folder.
fn design_file(name: &str, text: String) -> Option<DataFile> {
    let file = DataFile {
        path: name.to_owned(),
        origin: name.to_owned(),
        bytes: text.into_bytes().into(),
    };
    let is_plain = !name.starts_with('.') && !name.contains(['/', '\\', ':']);
    (is_plain && file.check_design().is_ok()).then_some(file)
}

/// Nothing, if it is damaged.
fn read_header(line: &str) -> Result<Option<Header>, Message> {
    let fields: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
    if fields["bloom-matches"].as_u64() > Some(VERSION.into()) {
        return Err(Message::new("import-newer"));
    }
    Ok(serde_json::from_value(fields).ok())
}

fn too_large(id: &'static str) -> Message {
    Message::new(id).with("megabytes", MAX_ARCHIVE_BYTES / 1_000_000)
}
