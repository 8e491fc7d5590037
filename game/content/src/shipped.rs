//! The files that come with the game.
//!
//! A desktop program holds them. A browser downloads them in two deliveries, so that its first
//! frame waits only for what that frame shows.

use crate::files::DataFile;
use std::{collections::BTreeMap, ops::Deref, sync::OnceLock};

/// The paths of the spare fonts, regular and bold, which `build.rs` makes. No data folder has them.
pub const SPARE_FONTS: [&str; 2] = [".fonts/regular.ttf", ".fonts/bold.ttf"];

/// The screens that no link opens. A browser's first delivery leaves their widget trees out.
pub const LATE_SCREENS: [&str; 14] = [
    "fairness", "files", "help", "ladder", "matches", "more", "name", "pack", "packs", "profile",
    "settings", "setup", "summary", "tally",
];

/// Each file's bytes, by its path.
pub type Files = BTreeMap<String, &'static [u8]>;

static FIRST: OnceLock<Files> = OnceLock::new();
static ALL: OnceLock<Files> = OnceLock::new();

/// The files that are here now.
pub fn files() -> &'static Files {
    #[cfg(not(target_family = "wasm"))]
    ALL.get_or_init(embedded);
    ALL.get().unwrap_or_else(|| FIRST.get_or_init(Files::new))
}

/// Whether every file is here.
pub fn is_complete() -> bool {
    cfg!(not(target_family = "wasm")) || ALL.get().is_some()
}

#[cfg(not(target_family = "wasm"))]
fn embedded() -> Files {
    use include_dir::{Dir, DirEntry, include_dir};
    static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../data");

    let fonts: [&[u8]; 2] = [
        include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
    ];
    let mut files = Files::from_iter(SPARE_FONTS.map(String::from).into_iter().zip(fonts));
    let mut entries = Vec::from_iter(DATA.entries());
    while let Some(entry) = entries.pop() {
        let path = entry.path().to_string_lossy().replace('\\', "/");
        match entry {
            _ if path.split('/').any(|part| part.starts_with('.')) => {}
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => _ = files.insert(path, file.contents()),
        }
    }
    files
}

/// Joins files for a delivery: each is its size, a space and its path on one line, and then its
/// bytes. Two bundles joined are a bundle, in which the later of two files at a path counts.
pub fn bundle(files: &[DataFile]) -> Vec<u8> {
    let mut bundle = Vec::new();
    for DataFile { path, bytes, .. } in files {
        bundle.extend(format!("{} {path}\n", bytes.len()).bytes());
        bundle.extend(&**bytes);
    }
    bundle
}

/// Adds a bundle's files to `files`. Returns `None` if the bundle is damaged.
fn unbundle(mut bundle: &'static [u8], mut files: Files) -> Option<Files> {
    while !bundle.is_empty() {
        let (line, rest) = bundle.split_at(memchr::memchr(b'\n', bundle)?);
        let (size, path) = str::from_utf8(line).ok()?.split_once(' ')?;
        let bytes;
        (bytes, bundle) = rest[1..].split_at_checked(size.parse().ok()?)?;
        files.insert(path.into(), bytes);
    }
    Some(files)
}

/// A delivery that is no bundle, or that comes out of turn.
#[derive(Debug, thiserror::Error)]
#[error("the game's data is damaged")]
pub struct BadDelivery;

/// Takes a browser's first or its last delivery. Nothing may read the files before the first.
pub fn deliver(bundle: Vec<u8>, is_last: bool) -> Result<(), BadDelivery> {
    let known = FIRST.get().cloned().unwrap_or_default();
    let files = unbundle(bundle.leak(), known).ok_or(BadDelivery)?;
    let place = if is_last { &ALL } else { &FIRST };
    place.set(files).map_err(|_| BadDelivery)
}

/// A value that is made from the shipped files on first use, and again after the last delivery.
pub struct FromShipped<T> {
    make: fn() -> T,
    values: [OnceLock<T>; 2],
}

impl<T> FromShipped<T> {
    pub const fn new(make: fn() -> T) -> Self {
        let values = [OnceLock::new(), OnceLock::new()];
        Self { make, values }
    }
}

impl<T> Deref for FromShipped<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.values[usize::from(is_complete())].get_or_init(self.make)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_bundles_give_each_path_its_last_bytes_and_a_cut_one_is_refused() {
        let first = [
            DataFile::new("a b/ü.x", b"1\n2"),
            DataFile::new("c", b"old"),
        ];
        let last = [DataFile::new("c", b"new"), DataFile::new("d", b"")];
        let joined: &[u8] = [bundle(&first), bundle(&last)].concat().leak();
        let files = Vec::from_iter(unbundle(joined, Files::new()).unwrap());
        let expected = [("a b/ü.x", "1\n2"), ("c", "new"), ("d", "")];
        assert_eq!(files, expected.map(|it| (it.0.into(), it.1.as_bytes())));
        for end in [3, 12] {
            assert_eq!(unbundle(&joined[..end], Files::new()), None);
        }
    }
}
