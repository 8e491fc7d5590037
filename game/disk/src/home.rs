//! The user's own folder.

use std::{env, path::PathBuf};

/// The folder for saves and settings: `BLOOM_HOME`, or else the platform's place for such things.
/// It may not exist.
pub fn home() -> Option<PathBuf> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("bloom"));
    let chosen = env::var_os("BLOOM_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(usual)
}

/// The folder whose files lie over the built-in ones: `data` in [`home`]. It may not exist.
pub fn home_data() -> Option<PathBuf> {
    Some(home()?.join("data"))
}
