//! The `.tier` file: one computer opponent.

use crate::text::{check_label, check_name};
use crate::{Fault, Schema};
use bloom_ai::Strategy;
use serde::{Deserialize, Serialize};

/// One computer opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierFile {
    /// The format's version.
    pub version: u32,
    /// What a menu calls it.
    pub name: String,
    /// What a menu says about it.
    pub line: String,
    /// Its place on the ladder: the higher, the stronger.
    pub rank: u32,
    /// How it chooses its moves.
    pub strategy: Strategy,
}

impl Schema for TierFile {
    const EXTENSION: &str = "tier";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_label("line", &self.line, 120)?;
        self.strategy
            .validate()
            .map_err(|error| Fault::new(error.field, error.cause).inside("strategy"))
    }
}
