//! Reads files and data folders, within size limits.

use crate::diagnostic;
use bloom_content::files::{DataFile, is_asset, is_export};
use bloom_content::{diagnostic::Diagnostic, pack::Pack, text::MAX_FILE_BYTES};
use bloom_storage::export::MAX_EXPORT_BYTES;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fmt::Display, fs::File, io::Read};
use walkdir::{DirEntry, WalkDir};

const MAX_ASSET_BYTES: usize = 64_000_000;
/// The most entries in a data folder. A larger folder is surely not the one that was meant.
pub(crate) const MAX_ENTRIES: usize = 5_000;
const MAX_FOLDER_BYTES: u64 = 256_000_000;

/// Reads one file, whose `path` in the result is its name alone.
pub fn read_file(path: &Path) -> Result<DataFile, Diagnostic> {
    let file = read_offered(path)?;
    let limit = size_limit(&file.path, &file.bytes);
    if file.bytes.len() > limit {
        let cause = format!("the file is larger than {} MB", limit / 1_000_000);
        return Err(diagnostic(path, cause));
    }
    Ok(file)
}

/// Reads a file that a player has picked or dropped. One that is too large is cut off a byte past
/// its limit, so that the game can say in the player's words what is wrong with it.
pub fn read_offered(path: &Path) -> Result<DataFile, Diagnostic> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        let least = MAX_FILE_BYTES as u64 + 1;
        (&file).take(least).read_to_end(&mut bytes)?;
        let rest = size_limit(&name, &bytes) - MAX_FILE_BYTES;
        file.take(rest as u64).read_to_end(&mut bytes)
    });
    read.map_err(|error| unreadable(path, error))?;
    Ok(DataFile {
        path: name.into_owned(),
        origin: path.display().to_string(),
        bytes: bytes.into(),
    })
}

/// The most bytes that a file may have. An export or a pack is recognised by its first bytes, since
/// a phone may have renamed it.
fn size_limit(name: &str, start: &[u8]) -> usize {
    if is_export(start) {
        MAX_EXPORT_BYTES
    } else if is_asset(name) {
        MAX_ASSET_BYTES
    } else if Pack::is_meant(name, start) {
        Pack::MAX_BYTES
    } else {
        MAX_FILE_BYTES
    }
}

/// The files below a folder in order of path, and the problems with those that can't be read.
///
/// Hidden files and editors' backups are skipped. It fails only if the folder can't be opened or is
/// too large, and then before any file is read.
pub fn read_folder(folder: &Path) -> Result<(Vec<DataFile>, Vec<Diagnostic>), Diagnostic> {
    folder
        .read_dir()
        .map_err(|error| diagnostic(folder, format!("can't open the folder: {error}")))?;
    let walk = walk(folder).min_depth(1).into_iter();
    let entries = walk.filter_entry(|entry| !is_clutter(entry.file_name()));
    let entries = Vec::from_iter(entries.take(MAX_ENTRIES + 1));
    let metadata = entries.iter().flatten().filter_map(|it| it.metadata().ok());
    // A file past every limit is reported by itself, and no more of it is read.
    let sizes = metadata.map(|it| it.len().min(MAX_ASSET_BYTES as u64));
    if entries.len() > MAX_ENTRIES || sizes.sum::<u64>() > MAX_FOLDER_BYTES {
        let megabytes = MAX_FOLDER_BYTES / 1_000_000;
        let cause = format!("a data folder holds at most {MAX_ENTRIES} files and {megabytes} MB");
        return Err(diagnostic(folder, cause));
    }
    let mut files = Vec::new();
    let mut problems = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => match read_entry(&entry, folder) {
                Ok(file) => files.push(file),
                Err(problem) => problems.push(problem),
            },
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                // An editor's lock is a hidden link to nowhere.
                if !path.file_name().is_some_and(is_clutter) {
                    problems.push(match error.io_error() {
                        Some(cause) => unreadable(path, cause),
                        None => unreadable(path, "it links to a folder that holds it"),
                    });
                }
            }
        }
    }
    Ok((files, problems))
}

/// A number that changes whenever the file at a path does, or one below it.
pub fn stamp(path: &Path) -> u64 {
    let entries = walk(path).into_iter().take(MAX_ENTRIES).flatten();
    stamp_all(entries.map(DirEntry::into_path))
}

/// A number that changes with the size or the time of any of the paths, in whatever order.
pub(crate) fn stamp_all(paths: impl Iterator<Item = PathBuf>) -> u64 {
    let hash = |path: PathBuf| {
        let metadata = path.metadata().map(|it| (it.len(), it.modified().ok()));
        BuildHasherDefault::<DefaultHasher>::new().hash_one((path, metadata.ok()))
    };
    paths.map(hash).fold(0, u64::wrapping_add)
}

fn walk(path: &Path) -> WalkDir {
    WalkDir::new(path).follow_links(true).sort_by_file_name()
}

fn read_entry(entry: &DirEntry, folder: &Path) -> Result<DataFile, Diagnostic> {
    // Opening a pipe would wait for ever.
    if !entry.file_type().is_file() {
        return Err(unreadable(entry.path(), "it is not an ordinary file"));
    }
    let relative = entry.path().strip_prefix(folder).unwrap_or(entry.path());
    let parts: Vec<_> = relative.iter().map(OsStr::to_string_lossy).collect();
    Ok(DataFile {
        path: parts.join("/"),
        ..read_file(entry.path())?
    })
}

fn is_clutter(name: &OsStr) -> bool {
    bloom_content::files::is_clutter(&name.to_string_lossy())
}

fn unreadable(path: &Path, cause: impl Display) -> Diagnostic {
    diagnostic(path, format!("can't read it: {cause}"))
}
