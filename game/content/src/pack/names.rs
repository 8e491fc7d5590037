//! Compares the names of a pack's files as their makers' systems do: in any case, and however an accent is encoded.

use super::references::{META, OPTIONS};
use crate::{DataFile, built_in};
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// The one spelling of a path by which it is compared.
pub(super) fn folded(path: &str) -> String {
    path.nfc().collect::<String>().to_lowercase()
}

/// Some files, by their folded paths.
pub(super) struct Index<'a>(HashMap<String, &'a DataFile>);

impl<'a> Index<'a> {
    /// Of two files with one name, the later counts.
    pub fn new(files: impl IntoIterator<Item = &'a DataFile>) -> Self {
        let files = files.into_iter();
        Self(files.map(|file| (folded(&file.path), file)).collect())
    }

    /// The file that a path means.
    pub fn find(&self, path: &str) -> Option<&'a DataFile> {
        self.0.get(&folded(path)).copied()
    }
}

/// Spells each file's path as that of the built-in file which it replaces, and a side file's as its owner's.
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
