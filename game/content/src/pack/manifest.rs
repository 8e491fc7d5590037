//! The `.pack` file: what a pack is called, and who made it.

use crate::text::{LONGEST_NAME, check_name, check_optional};
use crate::{DataFile, Fault, Schema, write};
use serde::{Deserialize, Serialize};

/// What a pack says of itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    version: u32,
    /// What it is called.
    pub name: String,
    /// Who made it.
    #[serde(default)]
    pub author: String,
    /// On what terms it may be passed on.
    #[serde(default, alias = "license")]
    pub licence: String,
}

impl Manifest {
    /// The author and the licence may be empty.
    pub fn new(name: &str, author: &str, licence: &str) -> Self {
        Self {
            version: Self::VERSION,
            name: name.trim().to_owned(),
            author: author.trim().to_owned(),
            licence: licence.trim().to_owned(),
        }
    }

    /// As a pack holds it.
    pub fn file(&self) -> DataFile {
        let path = format!("about.{}", Self::EXTENSION);
        DataFile {
            origin: path.clone(),
            path,
            bytes: write(self).into_bytes().into(),
        }
    }

    /// Its name as part of an id, or of a file's name on any system.
    pub fn slug(&self) -> String {
        slug(&self.name)
    }
}

pub(super) fn slug(name: &str) -> String {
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

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_optional("author", &self.author, LONGEST_NAME)?;
        check_optional("licence", &self.licence, LONGEST_NAME)
    }
}
