//! The `.tier` file: one computer opponent.

use crate::text::{check_label, check_name};
use crate::{diagnostic::FieldError, schema::Schema};
use bloom_ai::Strategy;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierFile {
    pub version: u32,
    pub name: String,
    /// The description that menus show.
    pub line: String,
    /// The picture that the game shows beside the name, as a path in the data folder, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub portrait: String,
    /// The opponent's place on the ladder: the higher, the stronger.
    pub rank: u32,
    pub strategy: Strategy,
}

impl Schema for TierFile {
    const EXTENSION: &str = "tier";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_label("line", &self.line, 120)?;
        let valid = self.strategy.validate();
        valid.map_err(|error| FieldError::new(error.field, error.cause).inside("strategy"))
    }
}
