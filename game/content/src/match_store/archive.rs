//! All that a player has, as one file for another device: a line of JSON, and then one a match.

mod reading;

pub use reading::check_export;

use super::MatchStore;
use crate::matches::MatchFile;
use crate::{DataFile, Message, Problem, PuzzleProgress, Settings, invisible::is_invisible};
use reading::Contents;
use serde::Serialize;
use std::{borrow::Cow, collections::BTreeMap};

/// The size above which an exported file is refused.
pub const MAX_ARCHIVE_BYTES: usize = 64_000_000;

/// How much of a file [`is_archive`] looks at.
const ARCHIVE_START_BYTES: usize = 256;
const VERSION: u32 = 2;
const START: &str = r#"{"bloom-matches":"#;
/// The store's folder of the boards, themes and tiers that the player has added.
const DESIGNS: &str = "data";

#[derive(Serialize)]
struct Header {
    #[serde(rename = "bloom-matches")]
    version: u32,
    /// How many lines follow, so that a file which is cut short is noticed.
    matches: usize,
    settings: Settings,
    puzzles: PuzzleProgress,
    designs: BTreeMap<String, String>,
}

/// What an export holds of the player, beside matches and designs.
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// The entries that were damaged or missing, but for packs.
    pub unreadable: usize,
    /// The designs that are new here.
    pub designs: usize,
    /// The online matches that weren't to be taken.
    pub seats_left_out: usize,
}

pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// An export's lines, each with its number from 1, without the spaces and marks around them.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_margin = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let lines = text.lines().map(move |line| line.trim_matches(is_margin));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Whether a file is an export of [`MatchStore::export`], by how it starts.
pub fn is_archive(bytes: &[u8]) -> bool {
    let start = text(&bytes[..bytes.len().min(ARCHIVE_START_BYTES)]);
    let first = numbered_lines(&start).next();
    first.is_some_and(|(_, line)| line.starts_with(START))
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

    /// Adds an export's matches and designs to those here, and returns its profile, in which a damaged
    /// part has its default. Importing twice adds nothing more. What can't be written waits, as after
    /// [`Self::save`].
    /// Without `takes_seats`, online matches in which the export has a seat are left out.
    pub fn import(
        &mut self,
        bytes: &[u8],
        takes_seats: bool,
    ) -> Result<(Imported, Profile), Message> {
        let contents = Contents::read("", bytes)?;
        let mut imported = Imported {
            unreadable: contents.lost,
            ..Imported::default()
        };
        for arrival in contents.matches {
            if !takes_seats
                && arrival
                    .online()
                    .is_some_and(|online| online.token.is_some())
            {
                imported.seats_left_out += 1;
                continue;
            }
            let (mut kept, is_news) = self.reunite(arrival);
            if is_news {
                imported.added += 1;
                let _waits = self.save(&mut kept);
            }
        }
        // Saving has put old matches ahead of those that were played here since.
        self.all();
        for design in &contents.designs {
            match self.add_design(design) {
                Ok(is_new) => imported.designs += usize::from(is_new),
                Err(_) => imported.unreadable += 1,
            }
        }
        Ok((imported, contents.profile))
    }

    fn designs(&self) -> BTreeMap<String, String> {
        let names = self.vault.store.list(DESIGNS).unwrap_or_default();
        let design = |name: String| {
            let bytes = self.vault.read(&name).ok()??;
            let file = design_file(name.rsplit('/').next()?, text(&bytes).into_owned()).ok()?;
            Some((file.path, text(&bytes).into_owned()))
        };
        names.into_iter().filter_map(design).collect()
    }

    /// Returns whether it is new. One of the same name that is already here stays.
    fn add_design(&mut self, design: &DataFile) -> Result<bool, Problem> {
        let name = format!("{DESIGNS}/{}", design.path);
        if self.vault.read(&name)?.is_some() {
            return Ok(false);
        }
        self.vault.write(&name, &design.bytes).map(|()| true)
    }
}

/// A sound board, theme or tier, under a name that stays inside its folder.
fn design_file(name: &str, text: String) -> Result<DataFile, Problem> {
    if name.starts_with('.') || name.contains(['/', '\\', ':']) {
        return Err(Problem::new(name, "this is not a plain file's name"));
    }
    let file = DataFile {
        path: name.to_owned(),
        origin: name.to_owned(),
        bytes: text.into_bytes().into(),
    };
    file.check_design().map(|()| file)
}

fn too_large(id: &'static str) -> Message {
    Message::new(id).with("megabytes", MAX_ARCHIVE_BYTES / 1_000_000)
}
