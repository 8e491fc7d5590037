//! What the desktop programs need of the operating system: reading, safe writing and a seed.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! bloom_disk::write_atomically(&folder.path().join("empty.board"), b"")?;
//!
//! let (files, _unreadable) = bloom_disk::read_folder(folder.path())?;
//! let library = bloom_content::Library::new(&files);
//! assert_eq!(library.problems()[0].cause, "the file is empty");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod home;
mod reading;
mod retrying;
mod store;
mod temporary;
mod trial;
mod writing;

pub use home::{home, home_data};
pub use reading::{read_file, read_folder, read_offered, stamp};
pub use store::FolderStore;
pub use temporary::sweep_beside;
pub use trial::Trial;
pub use writing::{back_up, write_atomically};

use bloom_content::Problem;
use std::hash::{BuildHasher, RandomState};
use std::{fmt::Display, path::Path, time::SystemTime};

/// A seed that differs from call to call and from run to run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

fn problem(path: &Path, cause: impl Display) -> Problem {
    Problem::new(path.display().to_string(), cause.to_string())
}
