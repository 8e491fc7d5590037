//! The `.pack` file: what a pack is called, and who made it.

use crate::schema::{Schema, write};
use crate::text::{MAX_NAME_CHARS, check_name, check_optional};
use crate::{diagnostic::FieldError, files::DataFile};
use serde::{Deserialize, Serialize};

/// A pack's name, author and licence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    version: u32,
    pub name: String,
    #[serde(default)]
    pub author: String,
    /// The terms on which the pack may be passed on.
    #[serde(default, alias = "license")]
    pub licence: String,
}

impl Manifest {
    /// A manifest of the current version. The author and the licence may be empty.
    pub fn new(name: &str, author: &str, licence: &str) -> Self {
        Self {
            version: Self::VERSION,
            name: name.trim().to_owned(),
            author: author.trim().to_owned(),
            licence: licence.trim().to_owned(),
        }
    }

    /// The manifest as a file in a pack.
    pub fn file(&self) -> DataFile {
        let path = format!("about.{}", Self::EXTENSION);
        DataFile::new(&path, write(self).into_bytes())
    }

    /// The [`slug`] of the pack's name.
    pub fn slug(&self) -> String {
        slug(&self.name)
    }
}

/// A name in a form that is safe in an id, and in a file's name on any system.
pub fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => "pack".to_owned(),
        _ => words.join("-").to_lowercase(),
    }
}

impl Schema for Manifest {
    const EXTENSION: &str = "pack";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_optional("author", &self.author, MAX_NAME_CHARS)?;
        check_optional("licence", &self.licence, MAX_NAME_CHARS)
    }
}
