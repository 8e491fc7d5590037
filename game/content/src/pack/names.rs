//! Compares paths as Windows and macOS do, ignoring case and the encoding of accents.

use super::asset_ids::{META, OPTIONS};
use crate::files::{DataFile, built_in};
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) fn folded(path: &str) -> String {
    match path.is_ascii() {
        true => path.to_ascii_lowercase(),
        false => path.nfc().collect::<String>().to_lowercase(),
    }
}

/// Files, by their folded paths.
pub(super) struct Index<'a>(HashMap<String, &'a DataFile>);

impl<'a> Index<'a> {
    /// Indexes files. Of two files with the same folded path, the later wins.
    pub fn new(files: impl IntoIterator<Item = &'a DataFile>) -> Self {
        let files = files.into_iter();
        Self(files.map(|file| (folded(&file.path), file)).collect())
    }

    /// The file at a path, however that is spelt.
    pub fn find(&self, path: &str) -> Option<&'a DataFile> {
        self.0.get(&folded(path)).copied()
    }
}

/// Respells each path to match the built-in file that it replaces, and each side file's to match
/// its asset.
pub(super) fn respell(files: &mut [DataFile]) {
    let built_in = built_in();
    let index = Index::new(files.iter().chain(&built_in));
    let spelling = |file: &DataFile| {
        let extension = file.extension();
        let owner = (file.path.rsplit_once('.'))
            .filter(|_| [META, OPTIONS].contains(&&*extension))
            .and_then(|(owner, _)| index.find(owner));
        match owner {
            Some(owner) => format!("{}.{extension}", owner.path),
            None => index.find(&file.path).unwrap_or(file).path.clone(),
        }
    };
    let paths = Vec::from_iter(files.iter().map(spelling));
    for (file, path) in files.iter_mut().zip(paths) {
        file.path = path;
    }
}
