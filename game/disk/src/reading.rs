//! Reads files and data folders, never more of them than could be used.

use crate::problem;
use bloom_content::{
    DataFile, MAX_ARCHIVE_BYTES, MAX_FILE_BYTES, Pack, Problem, is_archive, is_asset,
};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{ffi::OsStr, fmt::Display, fs::File, io::Read, path::Path};
use walkdir::{DirEntry, WalkDir};

const MAX_ASSET_BYTES: usize = 64_000_000;
/// A folder beyond either of these is surely not the one that was meant.
pub(crate) const MAX_ENTRIES: usize = 5_000;
const MAX_FOLDER_BYTES: usize = 256_000_000;

/// Reads one file, whose `path` in the result is its name alone.
pub fn read_file(path: &Path) -> Result<DataFile, Problem> {
    let file = read_offered(path)?;
    let limit = limit_of(&file.path, &file.bytes);
    if file.bytes.len() > limit {
        let cause = format!("the file is larger than {} MB", limit / 1_000_000);
        return Err(problem(path, cause));
    }
    Ok(file)
}

/// Reads a file that a player has picked or dropped. One that is too large is cut off a byte past
/// its limit, so that the game can say in the player's words what is wrong with it.
pub fn read_offered(path: &Path) -> Result<DataFile, Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        let least = MAX_FILE_BYTES as u64 + 1;
        (&file).take(least).read_to_end(&mut bytes)?;
        let rest = limit_of(&name, &bytes) - MAX_FILE_BYTES;
        file.take(rest as u64).read_to_end(&mut bytes)
    });
    read.map_err(|error| unreadable(path, error))?;
    Ok(DataFile {
        path: name.into_owned(),
        origin: path.display().to_string(),
        bytes: bytes.into(),
    })
}

/// An export or a pack is known by how it starts, since a phone may have renamed it.
fn limit_of(name: &str, start: &[u8]) -> usize {
    if is_archive(start) {
        MAX_ARCHIVE_BYTES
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
/// Hidden files and editors' backups are passed over. It fails only if the folder itself is bad.
pub fn read_folder(folder: &Path) -> Result<(Vec<DataFile>, Vec<Problem>), Problem> {
    folder
        .read_dir()
        .map_err(|error| problem(folder, format!("can't open the folder: {error}")))?;
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    let entries = walk
        .into_iter()
        .filter_entry(|entry| !is_clutter(entry.file_name()));
    let mut files = Vec::new();
    let mut problems = Vec::new();
    let mut size = 0;
    for (count, entry) in entries.enumerate() {
        if count == MAX_ENTRIES || size > MAX_FOLDER_BYTES {
            let megabytes = MAX_FOLDER_BYTES / 1_000_000;
            let cause =
                format!("a data folder holds at most {MAX_ENTRIES} files and {megabytes} MB");
            return Err(problem(folder, cause));
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => match read_entry(&entry, folder) {
                Ok(file) => {
                    size += file.bytes.len();
                    files.push(file);
                }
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
    let mut hasher = DefaultHasher::new();
    let entries = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    for entry in entries.take(MAX_ENTRIES).flatten() {
        let facts = entry
            .metadata()
            .map(|facts| (facts.len(), facts.modified().ok()));
        (entry.path(), facts.ok()).hash(&mut hasher);
    }
    hasher.finish()
}

fn read_entry(entry: &DirEntry, folder: &Path) -> Result<DataFile, Problem> {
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
    bloom_content::is_clutter(&name.to_string_lossy())
}

fn unreadable(path: &Path, cause: impl Display) -> Problem {
    problem(path, format!("can't read it: {cause}"))
}
