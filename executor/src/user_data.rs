//! Loads the player's packs and data files, and keeps the last good version of each file.

use bloom_content::{diagnostic::Diagnostic, files::DataFile, library::Library, pack::Pack};
use bloom_disk::{CrashMarker, FolderStore, Watcher};
use bloom_storage::addons::{DESIGNS, MountedPacks};
use std::path::{Path, PathBuf};
use std::{collections::HashSet, fs};

/// The files that lie over the built-in ones: the packs, then the home folder's `data`, and then
/// those that the command line names.
pub struct UserData {
    home: Option<Home>,
    /// The folders and files that the command line names. Each overrides those before it.
    sources: Vec<PathBuf>,
    /// The files in use. For one that has been damaged, this holds its last good version.
    files: Vec<DataFile>,
}

/// The player's home folder, which may not exist yet.
struct Home {
    store: FolderStore,
    packs_folder: PathBuf,
    data_folder: PathBuf,
    crash_marker: CrashMarker,
}

/// The designs in the user's files, and all that is wrong with those files.
pub struct LoadedData {
    pub library: Library,
    pub problems: Vec<Diagnostic>,
}

/// Reads and checks a single board, theme or tier.
pub fn read_design(path: &Path) -> Result<DataFile, Diagnostic> {
    let file = bloom_disk::read_file(path)?;
    file.check_design().map(|()| file)
}

impl UserData {
    pub fn new(home: Option<PathBuf>, sources: Vec<PathBuf>) -> Self {
        let home = home.map(|folder| Home {
            packs_folder: folder.join(Pack::FOLDER),
            data_folder: folder.join(DESIGNS),
            crash_marker: CrashMarker::new(&folder),
            store: FolderStore::new(folder),
        });
        Self {
            home,
            sources,
            files: Vec::new(),
        }
    }

    /// Leaves out the packs if the last run crashed while loading them. Returns whether it did so.
    pub fn leave_out_packs_after_crash(&self) -> bool {
        self.home.as_ref().is_some_and(|home| {
            home.crash_marker.take_failure() && MountedPacks::leave_out_packs(&home.store)
        })
    }

    /// Sets or clears the marker which says that packs are being loaded.
    pub fn set_crash_marker(&mut self, is_on: bool) {
        if let Some(home) = &mut self.home {
            let has_packs = MountedPacks::has_packs_in_use(&home.store);
            home.crash_marker.set_has_packs(has_packs);
            home.crash_marker.set(is_on);
        }
    }

    /// The files in use since the last [`Self::load`].
    pub fn files(&self) -> &[DataFile] {
        &self.files
    }

    /// Reads every file again. A damaged one is replaced by its last good version, or left out.
    pub fn load(&mut self) -> LoadedData {
        let (mut files, mut problems) = self.read_files();
        let mut library = Library::new(&files);
        problems.extend_from_slice(library.problems());
        let bad: HashSet<String> = problems.iter().map(|it| it.file.clone()).collect();
        let is_bad = |file: &DataFile| bad.contains(&file.origin);
        if files.iter().any(is_bad) {
            let usable = |file: DataFile| match is_bad(&file) {
                true => (self.files.iter().find(|old| old.origin == file.origin)).cloned(),
                false => Some(file),
            };
            files = files.into_iter().filter_map(usable).collect();
            library = Library::new(&files);
        }
        self.files = files;
        problems.extend_from_slice(library.remarks());
        // A designer can fix their own messages, but a player can't fix a pack's.
        let in_packs = format!("{}/", Pack::FOLDER);
        let is_own = |problem: &&Diagnostic| !problem.file.starts_with(&in_packs);
        problems.extend(library.skipped_messages().iter().filter(is_own).cloned());
        LoadedData { library, problems }
    }

    /// Returns the files as they are on disk, and the problems with those that can't be read.
    fn read_files(&self) -> (Vec<DataFile>, Vec<Diagnostic>) {
        let home = self.home.as_ref();
        let packs = home.map(|home| MountedPacks::read(&home.store));
        let MountedPacks {
            mut files,
            mut problems,
            ..
        } = packs.unwrap_or_default();
        let data_folder = home.map(|home| &home.data_folder).filter(|it| it.exists());
        for source in data_folder.into_iter().chain(&self.sources) {
            let read = match source.is_file() {
                true => bloom_disk::read_file(source).map(|file| (vec![file], Vec::new())),
                false => bloom_disk::read_folder(source),
            };
            let (found, unreadable) = read.unwrap_or_else(|problem| (Vec::new(), vec![problem]));
            DataFile::lay_over(&mut files, found);
            problems.extend(unreadable);
        }
        (files, problems)
    }

    /// Copies a design into the home folder's `data`, and backs up any other file that it replaces.
    pub fn add_design(&self, path: &Path) -> Result<DataFile, Diagnostic> {
        let file = read_design(path)?;
        let Some(Home { data_folder, .. }) = &self.home else {
            let cause = "there is no folder to keep it in: set BLOOM_HOME";
            return Err(Diagnostic::new(&file.origin, cause));
        };
        fs::create_dir_all(data_folder).map_err(|error| {
            let cause = format!("can't keep {} there: {error}", file.path);
            Diagnostic::new(data_folder.display().to_string(), cause)
        })?;
        let (existing, _) = bloom_disk::read_folder(data_folder)?;
        let replaced = existing.iter().find(|other| file.replaces(other));
        let target = data_folder.join(&replaced.unwrap_or(&file).path);
        if replaced.is_some_and(|old| old.bytes != file.bytes) {
            bloom_disk::back_up(&target)?;
        }
        bloom_disk::write_atomically(&target, &file.bytes)?;
        Ok(file)
    }

    /// Starts watching the files, and calls `wake` at each change.
    pub fn watch(&self, wake: impl Fn() + Send + 'static) -> Watcher {
        let mut paths = self.sources.clone();
        if let Some(home) = &self.home {
            paths.extend([home.data_folder.clone(), home.packs_folder.clone()]);
        }
        let stamp = move || Vec::from_iter(paths.iter().map(|path| bloom_disk::stamp(path)));
        Watcher::start(stamp, wake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_tests::built_in_text;

    /// Returns the name of a board, and the number of problems.
    fn load_board(data: &mut UserData, id: &str) -> (String, usize) {
        let LoadedData { library, problems } = data.load();
        let name = library.board(id).unwrap().value.name.clone();
        (name, problems.len())
    }

    #[test]
    fn a_dropped_design_is_added_and_the_one_that_it_replaces_is_backed_up() {
        let folder = tempfile::tempdir().unwrap();
        let [home, dropped] = ["home", "Mine.board"].map(|name| folder.path().join(name));
        let start = || UserData::new(Some(home.clone()), Vec::new());
        for name in ["First", "Second", "Second"] {
            let board = built_in_text("boards/small.board").replace("Small", name);
            fs::write(&dropped, board).unwrap();
            start().add_design(&dropped).unwrap();
            assert_eq!(load_board(&mut start(), "mine"), (name.into(), 0));
        }
        let backup = fs::read_to_string(home.join("data/Mine.board.1~")).unwrap();
        assert!(backup.contains("First"));
        assert_eq!(fs::read_dir(home.join("data")).unwrap().count(), 2);
    }

    #[test]
    fn a_dropped_file_that_is_not_a_valid_design_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let data = UserData::new(Some(folder.path().join("home")), Vec::new());
        for (name, cause) in [("notes.txt", "not a .board"), ("odd.theme", "newer")] {
            let path = folder.path().join(name);
            fs::write(&path, "(version: 99)").unwrap();
            assert!(data.add_design(&path).unwrap_err().cause.contains(cause));
        }
        assert!(!folder.path().join("home").exists());
    }

    #[test]
    fn a_bad_edit_keeps_the_last_good_file_and_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("small.board");
        let text = built_in_text("boards/small.board").replace("Small", "Mine");
        let mut data = UserData::new(None, vec![folder.path().to_owned()]);
        fs::write(&path, &text).unwrap();
        assert_eq!(data.load().problems, []);
        for bad in [text.replace("x . .", "x ."), String::new()] {
            fs::write(&path, bad).unwrap();
            assert_eq!(load_board(&mut data, "small"), ("Mine".into(), 1));
        }
    }
}
