//! Where the project's files are. Every path is relative to the current folder, as in FyroxEd.

use bloom_content::{files::DataFile, library::Library};
use std::path::Path;

pub const DATA_FOLDER: &str = "data";
/// Where packs are exported to.
pub const EXPORT_FOLDER: &str = "dist";
/// Holds the [`SavedState`](crate::saved_state::SavedState), beside FyroxEd's `settings.ron`.
pub const STATE_FILE: &str = "studio.ron";

/// A snapshot of the data folder.
#[derive(Default)]
pub struct DataFolder {
    stamp: Option<u64>,
    pub files: Vec<DataFile>,
    /// The valid designs among the files, laid over the built-in ones.
    pub library: Library,
}

impl DataFolder {
    /// Takes a new snapshot if the folder has changed since this one.
    pub fn read_if_changed(&self) -> Option<Self> {
        let stamp = Some(bloom_disk::stamp(DATA_FOLDER.as_ref()));
        (stamp != self.stamp).then(|| {
            let (files, _) = bloom_disk::read_folder(DATA_FOLDER.as_ref()).unwrap_or_default();
            Self {
                stamp,
                library: Library::new(&files),
                files,
            }
        })
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
