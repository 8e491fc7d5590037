//! What the editor restores when it starts again.

use crate::panel::{PackForm, Tab};
use crate::project::STATE_FILE;
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedState {
    #[serde(rename = "in_hand")]
    pub current_designs: Vec<PathBuf>,
    pub tab: Tab,
    pub pack: PackForm,
}

impl SavedState {
    pub fn load() -> Self {
        let read = fs::read_to_string(STATE_FILE).map(|text| ron::from_str(&text));
        match read {
            Ok(Ok(state)) => return state,
            Ok(Err(error)) => Log::warn(format!("{STATE_FILE}:{error}")),
            Err(error) if Path::new(STATE_FILE).exists() => {
                Log::warn(format!("{STATE_FILE}: {error}"))
            }
            Err(_) => {}
        }
        Self::default()
    }

    /// Replaces the state with `new`, and writes the file if they differ.
    pub fn save_if_changed(&mut self, new: Self) {
        if *self != new {
            *self = new;
            let text = ron::ser::to_string_pretty(self, Default::default());
            let write =
                |text: String| bloom_disk::write_atomically(STATE_FILE.as_ref(), text.as_bytes());
            Log::verify(text.map(|text| Log::verify(write(text))));
        }
    }
}
