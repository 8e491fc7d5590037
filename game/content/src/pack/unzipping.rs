//! From a zip to files in memory. Nothing is ever unpacked onto a disk.

use super::{limits, names, sifting};
use crate::{DataFile, Message, is_clutter, printable};
use std::collections::HashSet;
use std::io::{Cursor, Read};
use zip::{ZipArchive, result::ZipError};

/// In bytes. No system's paths need more.
const LONGEST_PATH: usize = 400;

/// What a zip holds.
pub(super) struct Unzipped {
    /// Those that the game can use.
    pub files: Vec<DataFile>,
    /// The paths of the others.
    pub passed_over: Vec<String>,
    /// Whether some are named in a code page of Windows, which a zip doesn't identify.
    pub has_garbled_names: bool,
}

pub(super) fn unzip(zip: &[u8]) -> Result<Unzipped, Message> {
    limits::check_zip(zip)?;
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(refusal)?;
    let (mut wanted, mut passed_over, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut has_garbled_names = false;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(refusal)?;
        // A folder holds nothing itself, and Dropbox writes one that is called `/`.
        if entry.is_dir() {
            continue;
        }
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw());
        has_garbled_names |= name.is_err();
        let name = name.unwrap_or(entry.name());
        let about_it = |id| Message::new(id).with("file", printable(name));
        // macOS keeps a folder's icon in `Icon\r`.
        let parts = parts_of(name.trim_end_matches('\r'));
        let parts = parts.ok_or_else(|| about_it("pack-leads-outside"))?;
        let path = parts.join("/");
        if parts.iter().any(|part| is_clutter(part)) {
            continue;
        } else if entry.is_symlink() {
            return Err(about_it("pack-leads-outside"));
        } else if !sifting::is_of_use(&path) {
            passed_over.push(path);
        } else if entry.encrypted() {
            return Err(Message::new("pack-locked"));
        } else if !seen.insert(names::folded(&path)) {
            return Err(about_it("pack-file-twice"));
        } else {
            wanted.push((index, path, entry.size()));
        }
    }
    limits::check_unpacked(wanted.iter().map(|&(_, _, size)| size))?;
    let unpack = |(index, path, size): (usize, String, u64)| {
        let (entry, mut bytes) = (archive.by_index(index).map_err(refusal)?, Vec::new());
        // The size is only a claim. Reading past it also has the checksum checked.
        let read = entry.take(size + 1).read_to_end(&mut bytes);
        if read.ok() != Some(size as usize) {
            return Err(Message::new("pack-damaged"));
        }
        Ok(DataFile {
            origin: path.clone(),
            path,
            bytes: bytes.into(),
        })
    };
    let files: Result<_, _> = wanted.into_iter().map(unpack).collect();
    Ok(Unzipped {
        files: files?,
        passed_over,
        has_garbled_names,
    })
}

/// Nothing, for a path that leads out of the pack. Some of Windows' archivers write `\`.
fn parts_of(name: &str) -> Option<Vec<&str>> {
    let parts = name.split(['/', '\\']);
    let parts: Vec<_> = parts.filter(|part| !["", "."].contains(part)).collect();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    let is_sound = name.len() <= LONGEST_PATH && !name.contains(char::is_control);
    (is_sound && !is_absolute && !parts.contains(&"..")).then_some(parts)
}

fn refusal(error: ZipError) -> Message {
    Message::new(match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "pack-unusual"
        }
        _ => "pack-damaged",
    })
}
