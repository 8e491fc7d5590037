//! From a zip to files in memory.

use super::{layout, limits, names};
use crate::files::{DataFile, is_clutter};
use crate::{text::printable, words::Message};
use std::collections::HashSet;
use std::io::{Cursor, Read};
use zip::{ZipArchive, result::ZipError};

/// The longest path in a zip. No system's paths need more.
const MAX_PATH_BYTES: usize = 400;

pub(super) struct Unzipped {
    /// The files that the game can use.
    pub files: Vec<DataFile>,
    /// The paths of the other files.
    pub passed_over: Vec<String>,
    /// Whether any name is in a Windows code page, which a zip doesn't identify.
    pub has_garbled_names: bool,
}

pub(super) fn unzip(zip: &[u8]) -> Result<Unzipped, Message> {
    limits::check_zip(zip)?;
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(zip_error_message)?;
    let (mut wanted, mut passed_over, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut has_garbled_names = false;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(zip_error_message)?;
        // A folder holds nothing itself, and Dropbox writes one that is called `/`.
        if entry.is_dir() {
            continue;
        }
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw());
        has_garbled_names |= name.is_err();
        let name = &*name
            .map_or_else(|_| entry.name(), |name| Ok(name.into()))
            .map_err(zip_error_message)?;
        let about_file = |id| Message::new(id).with("file", printable(name));
        // macOS keeps a folder's icon in `Icon\r`.
        let parts = parts_of(name.trim_end_matches('\r'));
        let parts = parts.ok_or_else(|| about_file("pack-leads-outside"))?;
        let path = parts.join("/");
        if parts.iter().any(|part| is_clutter(part)) {
            continue;
        } else if entry.is_symlink() {
            return Err(about_file("pack-leads-outside"));
        } else if !layout::is_usable(&path) {
            passed_over.push(path);
        } else if entry.encrypted() {
            return Err(Message::new("pack-locked"));
        } else if !seen.insert(names::folded(&path)) {
            return Err(about_file("pack-file-twice"));
        } else {
            wanted.push((index, path, entry.size()));
        }
    }
    limits::check_unpacked(wanted.iter().map(|&(_, _, size)| size))?;
    let mut files = Vec::new();
    for (index, path, size) in wanted {
        let entry = archive.by_index(index).map_err(zip_error_message)?;
        let mut bytes = Vec::new();
        // The stated size may be false. Reading past it also verifies the checksum.
        if entry.take(size + 1).read_to_end(&mut bytes).ok() != Some(size as usize) {
            return Err(Message::new("pack-damaged"));
        }
        files.push(DataFile::new(&path, bytes));
    }
    Ok(Unzipped {
        files,
        passed_over,
        has_garbled_names,
    })
}

/// Splits a path at `/`, or at the `\` of some Windows archivers. A path that leads out of the pack
/// gives `None`.
fn parts_of(name: &str) -> Option<Vec<&str>> {
    let parts = name.split(['/', '\\']);
    let parts: Vec<_> = parts.filter(|part| !["", "."].contains(part)).collect();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    let is_valid = name.len() <= MAX_PATH_BYTES && !name.contains(char::is_control);
    (is_valid && !is_absolute && !parts.contains(&"..")).then_some(parts)
}

fn zip_error_message(error: ZipError) -> Message {
    Message::new(match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "pack-unusual"
        }
        _ => "pack-damaged",
    })
}
