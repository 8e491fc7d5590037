//! File access for the desktop programs: bounded reads, atomic writes, the player's [`FolderStore`]
//! and a [`Watcher`] for changes.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! bloom_disk::write_atomically(&folder.path().join("empty.board"), b"")?;
//!
//! let (files, _unreadable) = bloom_disk::read_folder(folder.path())?;
//! let library = bloom_content::library::Library::new(&files);
//! assert_eq!(library.problems()[0].cause, "the file is empty");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crash_marker;
mod home;
mod read;
mod retry;
mod store;
mod temporary;
mod watcher;
mod write;

pub use crash_marker::CrashMarker;
pub use home::{home, home_data};
pub use read::{read_file, read_folder, read_offered, stamp};
pub use store::FolderStore;
pub use temporary::sweep_beside;
pub use watcher::Watcher;
pub use write::{back_up, write_atomically};

use bloom_content::diagnostic::Diagnostic;
use std::hash::{BuildHasher, RandomState};
use std::{fmt::Display, path::Path, time::SystemTime};

/// A seed that differs from call to call and from run to run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

fn diagnostic(path: &Path, cause: impl Display) -> Diagnostic {
    Diagnostic::new(path.display().to_string(), cause.to_string())
}
