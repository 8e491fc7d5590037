//! Data files and stores for a player to start with.

use crate::prelude::*;

/// The files that a host lays over the built-in ones: the packs', and then the single designs.
pub fn addon_files(store: &MemoryStore) -> Vec<DataFile> {
    let mut files = MountedPacks::read(store).files;
    let single = |name: String| {
        let bytes = store.read(&name).unwrap().unwrap();
        data_file(name.trim_start_matches("data/"), bytes)
    };
    let singles = store.list("data").unwrap().into_iter().map(single);
    DataFile::lay_over(&mut files, singles.collect());
    files
}

/// A copy of a built-in file under another path.
pub fn copy_of(built_in: &str, path: &str) -> DataFile {
    data_file(path, built_in_text(built_in))
}

/// The board `small` with 17 cells instead of 19.
pub fn smaller_board() -> DataFile {
    edited("boards/small.board", "x . .", "x - -")
}

/// A store that holds these files.
pub fn store_with(files: &[(&str, &[u8])]) -> MemoryStore {
    let store = MemoryStore::default();
    for (name, bytes) in files {
        store.write(name, bytes).unwrap();
    }
    store
}
