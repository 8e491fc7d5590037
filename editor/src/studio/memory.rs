//! What the studio remembers from one day to the next.

use super::panel::{Form, Tab};
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Beside the editor's own `settings.ron`.
const FILE: &str = "studio.ron";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub in_hand: Vec<PathBuf>,
    pub tab: Tab,
    pub pack: Form,
}

impl Memory {
    pub fn load() -> Self {
        let read = fs::read_to_string(FILE).map(|text| ron::from_str(&text));
        match read {
            Ok(Ok(memory)) => return memory,
            Ok(Err(error)) => Log::warn(format!("{FILE}:{error}")),
            Err(error) if Path::new(FILE).exists() => Log::warn(format!("{FILE}: {error}")),
            Err(_) => {}
        }
        Self::default()
    }

    /// Saves what is new.
    pub fn keep(&mut self, new: Self) {
        if *self != new {
            *self = new;
            let text = ron::ser::to_string_pretty(self, Default::default());
            let write = |text: String| bloom_disk::write_atomically(FILE.as_ref(), text.as_bytes());
            Log::verify(text.map(|text| Log::verify(write(text))));
        }
    }
}
