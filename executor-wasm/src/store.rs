//! The player's files in a browser: packs in IndexedDB, and all others in `localStorage`.

use crate::{pack_reader::PackReader, page::Page};
use bloom_content::pack::{Pack, ZipSource};
use bloom_content::{diagnostic::Diagnostic, files::DataFile, library::Library};
use bloom_storage::addons::{DESIGNS, MountedPacks};
use bloom_storage::store::Store;
use std::{any::Any, fmt};
use wasm_bindgen::prelude::*;

pub(crate) struct BrowserStore(pub Page);

/// The packs and single designs that the player has added, loaded.
pub(crate) struct Addons {
    pub library: Library,
    pub files: Vec<DataFile>,
    pub problems: Vec<Diagnostic>,
}

/// Whether a stored file belongs to a pack or is a single design.
#[wasm_bindgen(js_name = isAddon)]
pub fn is_addon(name: &str) -> bool {
    matches!(name.split('/').next(), Some(DESIGNS | Pack::FOLDER))
}

/// Packs are large and binary, so they don't fit in `localStorage`.
fn is_in_indexed_db(name: &str) -> bool {
    name.split('/').next() == Some(Pack::FOLDER)
}

impl BrowserStore {
    /// Loads the stored packs, and lays the single designs over them.
    pub fn load_addons(&self) -> Addons {
        let read_design = |name: String| {
            Some(DataFile {
                path: name.split_once('/')?.1.to_owned(),
                origin: self.place(&name),
                bytes: self.read(&name).ok()??.into(),
            })
        };
        let names = self.list(DESIGNS).unwrap_or_default();
        let designs = Vec::from_iter(names.into_iter().filter_map(read_design));
        let packs = MountedPacks::read(self);
        let (mut files, mut problems) = (packs.files, packs.problems);
        DataFile::lay_over(&mut files, designs);
        let library = Library::new(&files);
        problems.extend([library.problems(), library.remarks()].concat());
        Addons {
            library,
            files,
            problems,
        }
    }

    /// Stores a single design. The caller has checked it.
    pub fn write_design(&self, design: &DataFile) -> Result<(), Diagnostic> {
        let name = format!("{DESIGNS}/{}.{}", design.id(), design.extension());
        self.write(&name, &design.bytes)
    }

    /// Converts what `storage.js` throws, which is a string.
    fn diagnose(&self, name: &str, thrown: JsValue) -> Diagnostic {
        let cause = thrown.as_string();
        let cause = cause.unwrap_or_else(|| "the browser's storage failed".into());
        Diagnostic::new(self.place(name), cause)
    }
}

impl fmt::Debug for BrowserStore {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("BrowserStore")
    }
}

impl Store for BrowserStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        if is_in_indexed_db(name) {
            return Ok(self.0.read_pack(name));
        }
        match self.0.read(name) {
            Ok(text) => Ok(text.map(String::into_bytes)),
            Err(thrown) => Err(self.diagnose(name, thrown)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        if is_in_indexed_db(name) {
            self.0.write_pack(name, Some(bytes.to_vec()));
            return Ok(());
        }
        let text = str::from_utf8(bytes)
            .map_err(|_| Diagnostic::new(self.place(name), "a browser keeps only UTF-8 text"))?;
        let written = self.0.write(name, text);
        written.map_err(|thrown| self.diagnose(name, thrown))
    }

    fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        if is_in_indexed_db(name) {
            self.0.write_pack(name, None);
            return Ok(());
        }
        let removed = self.0.remove(name);
        removed.map_err(|thrown| self.diagnose(name, thrown))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic> {
        let mut names = self.0.stored_names();
        names.retain(|name| name.split_once('/').is_some_and(|(dir, _)| dir == folder));
        Ok(names)
    }

    fn zip(&self, name: &str) -> Result<ZipSource, Diagnostic> {
        let (page, name) = (self.0.clone(), name.to_owned());
        Ok(ZipSource::new(move || PackReader::open(&page, &name)))
    }

    fn place(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    /// Returns at once, since `localStorage` has no locks.
    fn lock(&self, _: &str) -> Result<Box<dyn Any>, Diagnostic> {
        Ok(Box::new(()))
    }
}
