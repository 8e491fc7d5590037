//! The user's own folder.

use std::{env, path::PathBuf};

/// The folder for matches and settings: `BLOOM_HOME`, or else the platform's data folder. It may
/// not exist.
pub fn home() -> Option<PathBuf> {
    let platform_folder = || Some(directories::BaseDirs::new()?.data_dir().join("bloom"));
    let chosen = env::var_os("BLOOM_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(platform_folder)
}

/// The folder whose files lie over the built-in ones: `data` in [`home`]. It may not exist.
pub fn home_data() -> Option<PathBuf> {
    Some(home()?.join("data"))
}
