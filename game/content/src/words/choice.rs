//! The language that the player has chosen, as it is kept between runs.
//!
//! It has a file of its own, since the first release refuses settings with a field that it lacks.

use crate::{Fault, Schema, text};
use serde::{Deserialize, Serialize};

/// The browser's page reads it too, in `index.html`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LanguageFile {
    pub version: u32,
    /// Its tag. Without one the game follows the system.
    pub language: Option<String>,
}

impl Schema for LanguageFile {
    const EXTENSION: &str = "language";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        let tag = self.language.as_deref().unwrap_or_default();
        text::check_optional("language", tag, text::LONGEST_NAME)
    }
}
