//! The user's own folder.

use std::{env, path::PathBuf};

/// The folder whose files lie over the built-in ones: `data` in `BLOOM_HOME`, or else in the
/// platform's place for such things. It may not exist.
pub fn home_data() -> Option<PathBuf> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("bloom"));
    let chosen = env::var_os("BLOOM_HOME").filter(|home| !home.is_empty());
    Some(chosen.map(PathBuf::from).or_else(usual)?.join("data"))
}
