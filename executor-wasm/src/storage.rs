//! What the browser keeps between visits: matches, settings and dropped designs.

use crate::Page;
use bloom_content::{DataFile, Library, Store};
use std::fmt;
use wasm_bindgen::JsValue;

/// The store's folder of designs.
pub(crate) const DESIGNS: &str = "data";

pub(crate) struct Storage(pub Page);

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
        Ok(self.0.read(name).map_err(reason)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0
            .write(
                name,
                str::from_utf8(bytes).map_err(|_| "a browser keeps only UTF-8 text")?,
            )
            .map_err(reason)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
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
    /// The built-in files under the designs that have been kept.
    pub fn library(&self) -> Library {
        let file = |name: String| {
            let (path, bytes) = (name.split_once('/')?.1.to_owned(), self.read(&name).ok()??);
            Some(DataFile {
                path,
                origin: self.place(&name),
                bytes: bytes.into(),
            })
        };
        let names = self.list(DESIGNS).unwrap_or_default();
        Library::new(&Vec::from_iter(names.into_iter().filter_map(file)))
    }

    /// Keeps a design that has been checked.
    pub fn keep(&mut self, design: &DataFile) -> Result<(), String> {
        let name = format!("{DESIGNS}/{}.{}", design.id(), design.extension());
        self.write(&name, &design.bytes)
    }
}
