//! What the browser keeps between visits: matches, settings, dropped designs and packs.

use crate::Page;
use bloom_content::{Additions, DataFile, Library, Problem, Store};
use std::fmt;
use wasm_bindgen::JsValue;

/// The store's folder of designs.
pub(crate) const DESIGNS: &str = "data";

pub(crate) struct Storage(pub Page);

/// What the player has added, as it stands.
pub(crate) struct Designs {
    pub library: Library,
    pub files: Vec<DataFile>,
    pub problems: Vec<Problem>,
}

/// Packs are large and no text, so the page keeps them elsewhere.
fn is_of_packs(name: &str) -> bool {
    name.split('/').next() == Some(Additions::FOLDER)
}

/// The page throws its reasons as plain text.
fn reason(thrown: JsValue) -> String {
    thrown
        .as_string()
        .unwrap_or_else(|| "the browser's storage failed".into())
}

impl fmt::Debug for Storage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Storage")
    }
}

impl Store for Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        if is_of_packs(name) {
            return Ok(self.0.read_pack(name));
        }
        Ok(self.0.read(name).map_err(reason)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if is_of_packs(name) {
            self.0.write_pack(name, Some(bytes.to_vec()));
            return Ok(());
        }
        self.0
            .write(
                name,
                str::from_utf8(bytes).map_err(|_| "a browser keeps only UTF-8 text")?,
            )
            .map_err(reason)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        if is_of_packs(name) {
            self.0.write_pack(name, None);
            return Ok(());
        }
        self.0.remove(name).map_err(reason)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let mut names = self.0.stored_names();
        names.retain(|name| name.split_once('/').is_some_and(|(its, _)| its == folder));
        Ok(names)
    }

    fn place(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }
}

impl Storage {
    /// The single designs that have been kept, over the packs.
    pub fn designs(&self) -> Designs {
        let file = |name: String| {
            let (path, bytes) = (name.split_once('/')?.1.to_owned(), self.read(&name).ok()??);
            Some(DataFile {
                path,
                origin: self.place(&name),
                bytes: bytes.into(),
            })
        };
        let names = self.list(DESIGNS).unwrap_or_default();
        let singles = Vec::from_iter(names.into_iter().filter_map(file));
        let Additions {
            mut files,
            mut problems,
            ..
        } = Additions::packs(self);
        DataFile::lay_over(&mut files, singles);
        let library = Library::new(&files);
        problems.extend([library.problems(), library.remarks()].concat());
        Designs {
            library,
            files,
            problems,
        }
    }

    /// Keeps a design that has been checked.
    pub fn keep(&mut self, design: &DataFile) -> Result<(), String> {
        let name = format!("{DESIGNS}/{}.{}", design.id(), design.extension());
        self.write(&name, &design.bytes)
    }
}
