//! The `.site` file: where the browser game is published.

use crate::{Fault, Schema};
use serde::{Deserialize, Serialize};

const LONGEST_ADDRESS: usize = 500;

/// Where the browser game is published.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    version: u32,
    /// Its page's URL, or nothing.
    pub address: String,
}

impl Schema for Site {
    const EXTENSION: &str = "site";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        let address = self.address.trim().to_lowercase();
        let is_stray =
            |letter: char| letter == '#' || letter.is_whitespace() || letter.is_control();
        let cause = if address.is_empty() {
            return Ok(());
        } else if !address.starts_with("https://") && !address.starts_with("http://") {
            "start it with https://".to_owned()
        } else if address.contains(is_stray) {
            "leave out any `#` and what follows it, and write a space as %20".to_owned()
        } else if address.len() > LONGEST_ADDRESS {
            format!("it is longer than {LONGEST_ADDRESS} characters")
        } else {
            return Ok(());
        };
        Err(Fault::new("address", cause))
    }
}
