//! All that a player has, as one file for another device: a line of JSON for the profile and the
//! single designs, then one for each match, and one for each pack.

mod exporter;
mod importer;
mod packs;
mod reader;

pub use exporter::{Export, Exporter};
pub use importer::{Imported, Importer};
pub(crate) use packs::StoredPack;
pub use reader::check_export;

use crate::{Storage, profile::Profile, progress::PuzzleProgress, settings::Settings};
use crate::{budget::Budget, stars::CampaignProgress};
use bloom_content::diagnostic::{Diagnostic, Rejection};
use bloom_content::files::{DataFile, is_export};
use bloom_content::{pack::Pack, words::Message};
use serde::Serialize;
use std::collections::BTreeMap;

/// An export's extension, without the dot.
pub const EXTENSION: &str = "matches";
/// The size above which an export is refused.
pub const MAX_EXPORT_BYTES: usize = 64_000_000;
const VERSION: u32 = 2;

/// What a caller checks of a pack beyond [`Pack::read`], such as its pictures and sounds.
pub type PackCheck = fn(&Pack) -> Result<(), Rejection>;

#[derive(Serialize)]
struct Header<'a> {
    #[serde(rename = "bloom-matches")]
    version: u32,
    /// How many matches follow, so that a file which is cut short is noticed.
    matches: usize,
    settings: &'a Settings,
    puzzles: &'a PuzzleProgress,
    campaigns: &'a CampaignProgress,
    designs: BTreeMap<String, String>,
}

/// Does all the work of an [`Exporter`] at once.
pub fn export(storage: &Storage, profile: Profile) -> Result<Export, Message> {
    let mut exporter = Exporter::new(storage, profile);
    exporter.advance(storage, &mut { Budget::UNLIMITED });
    exporter.finish()
}

/// Does all the work of an [`Importer`] at once.
pub fn import(storage: &mut Storage, bytes: &[u8], takes_seats: bool) -> Result<Imported, Message> {
    let mut importer = Importer::new(bytes, takes_seats)?;
    importer.advance(storage, &mut { Budget::UNLIMITED });
    // Listing gives the imported matches their places among the recent ones.
    storage.matches.complete_listing();
    Ok(importer.imported)
}

/// An export's first line, with its line break.
pub(crate) fn header(
    profile: &Profile,
    matches: usize,
    designs: BTreeMap<String, String>,
) -> String {
    let header = Header {
        version: VERSION,
        matches,
        settings: &profile.settings,
        puzzles: &profile.puzzles,
        campaigns: &profile.campaigns,
        designs,
    };
    serde_json::to_string(&header).expect("it is plain data") + "\n"
}

/// An export without its packs. Any other text stays as it is.
pub fn without_packs(text: &str) -> String {
    let is_export = is_export(text.as_bytes());
    let stays = |line: &&str| !(is_export && packs::is_pack_line(line));
    text.split_inclusive('\n').filter(stays).collect()
}

/// Checks that an exported design is valid, and that its name stays inside its folder.
fn design_file(name: &str, text: String) -> Result<DataFile, Diagnostic> {
    if name.starts_with('.') || name.contains(['/', '\\', ':']) {
        return Err(Diagnostic::new(name, "this is not a plain file's name"));
    }
    let file = DataFile::new(name, text.into_bytes());
    file.check_design().map(|()| file)
}

fn too_large(id: &'static str) -> Message {
    Message::new(id).with("megabytes", MAX_EXPORT_BYTES / 1_000_000)
}
