//! One work inside a program: a crate, a font or a library.

use crate::accepted::Licence;

pub struct Component {
    pub name: String,
    /// Lines that say whose it is, and where its source is.
    pub credits: Vec<String>,
    /// The licences under which Bloom uses it.
    pub licences: Vec<Licence>,
    /// The licence files and notices that it ships.
    pub files: Vec<String>,
}

impl Component {
    /// Returns its own files, and the standard text of each licence that they lack.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        let is_lacking = |licence: &&Licence| !self.files.iter().any(|file| licence.is_in(file));
        let lacking = self.licences.iter().filter(is_lacking);
        (self.files.iter().cloned()).chain(lacking.map(|licence| licence.standard_text()))
    }
}
