//! Finds the data folder that a file lies in, and the designs there that the file names.

use bloom_content::files::{DataFile, built_in};
use bloom_content::references::{Reference, named_by};
use std::path::{self, Path, PathBuf};

/// Guesses a path's data folder: the parent of a standard subfolder such as `themes`, if the path
/// is in one, or else the path's own folder.
pub fn data_folder_of(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
    let is_standard = |folder: &&Path| {
        let name = format!("{}/", folder.file_name().unwrap_or_default().display());
        built_in().iter().any(|file| file.path.starts_with(&name))
    };
    // A folder given as an argument is either the data folder or a standard subfolder.
    let mut ancestors = folder.ancestors().take(if path.is_file() { 3 } else { 1 });
    let parent = ancestors.find(is_standard).and_then(Path::parent);
    parent.unwrap_or(folder).to_owned()
}

/// The designs that `files`, which were read from `path`, name and lack, and that lie in the data
/// folder of `path`.
pub fn designs_named_by(files: &[DataFile], path: &Path) -> Vec<DataFile> {
    let mut named = Vec::from_iter(files.iter().flat_map(named_by));
    named.retain(|it| files.iter().all(|file| Reference::to(&file.path) != *it));
    if named.is_empty() {
        return Vec::new();
    }
    let folder = data_folder_of(&path::absolute(path).unwrap_or_default());
    let (mut found, _) = bloom_disk::read_folder(&folder).unwrap_or_default();
    found.retain(|file| named.contains(&Reference::to(&file.path)));
    found
}
