//! The `.site` file: where the browser game is published, and how friends play online.

use crate::online::{Clock, LONGEST_ADDRESS, server_address};
use crate::{Fault, Schema};
use serde::{Deserialize, Serialize};

/// Where the browser game is published.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    version: u32,
    /// Its page's URL, or nothing.
    pub address: String,
    /// The URL of the server that new online matches are made on, or nothing.
    #[serde(default)]
    pub server: String,
    /// The clocks to choose from. With none, they are the built-in file's.
    #[serde(default)]
    pub clocks: Vec<Clock>,
}

impl Site {
    pub fn leads_elsewhere(self) -> bool {
        !self.address.is_empty() || !self.server.is_empty()
    }
}

impl Schema for Site {
    const EXTENSION: &str = "site";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        if !self.server.trim().is_empty() {
            server_address(&self.server).map_err(|cause| Fault::new("server", cause))?;
        }
        let clocks = self.clocks.iter().try_for_each(|clock| clock.check());
        clocks.map_err(|cause| Fault::new("clocks", cause))?;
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
