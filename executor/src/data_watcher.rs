//! The user's data files: where they lie, what was last good, and when they change.

use bloom_content::{Additions, DataFile, Library, Problem};
use bloom_disk::{FolderStore, Trial};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// Polling sees a folder that doesn't exist yet, and works on every file system.
const POLL: Duration = Duration::from_millis(400);

pub struct DataWatcher {
    /// Each lies over those before it. Any but the user's own folder must exist.
    sources: Vec<PathBuf>,
    home: Option<PathBuf>,
    /// The store whose packs lie under them all, and its folder.
    packs: Option<(FolderStore, PathBuf)>,
    /// Notes in that store when its packs are being tried.
    trial: Option<Trial>,
    /// The files in use. Where one has gone bad, this holds it as it was.
    files: Vec<DataFile>,
}

/// What the user's files hold at one time.
pub struct Contents {
    pub library: Library,
    pub files: Vec<DataFile>,
    pub problems: Vec<Problem>,
}

/// Reads a single board, theme or tier, which must be sound.
pub fn read_design(path: &Path) -> Result<DataFile, Problem> {
    let file = bloom_disk::read_file(path)?;
    file.check_design().map(|()| file)
}

impl DataWatcher {
    /// The user's own folder, over the packs beside it and under these folders and single files.
    pub fn new(home: Option<PathBuf>, over_it: impl IntoIterator<Item = PathBuf>) -> Self {
        Self {
            sources: home.iter().cloned().chain(over_it).collect(),
            packs: (home.as_deref().and_then(Path::parent)).map(|store| {
                (
                    FolderStore::new(store.into()),
                    store.join(Additions::FOLDER),
                )
            }),
            trial: home.as_deref().and_then(Path::parent).map(Trial::new),
            home,
            files: Vec::new(),
        }
    }

    /// Leaves out the packs if the last run stopped while it tried them. Returns whether it has.
    pub fn recover(&mut self) -> bool {
        let has_failed = self.trial.as_ref().is_some_and(Trial::take_failure);
        let store = self.packs.as_mut().filter(|_| has_failed);
        store.is_some_and(|(store, _)| Additions::leave_out_packs(store))
    }

    /// Begins or ends a trial of the packs.
    pub fn set_trial(&mut self, is_on: bool) {
        if let Some((trial, (store, _))) = self.trial.as_mut().zip(self.packs.as_ref()) {
            trial.set_has_packs(Additions::has_packs_in_use(store));
            trial.set(is_on);
        }
    }

    pub fn read(&mut self) -> Contents {
        let packs = self
            .packs
            .as_ref()
            .map(|(store, _)| Additions::packs(store));
        let Additions {
            mut files,
            mut problems,
            ..
        } = packs.unwrap_or_default();
        for source in self
            .sources
            .iter()
            .filter(|source| source.exists() || Some(*source) != self.home.as_ref())
        {
            let read = if source.is_file() {
                bloom_disk::read_file(source).map(|file| (vec![file], Vec::new()))
            } else {
                bloom_disk::read_folder(source)
            };
            let (found, unreadable) = read.unwrap_or_else(|problem| (Vec::new(), vec![problem]));
            DataFile::lay_over(&mut files, found);
            problems.extend(unreadable);
        }
        problems.extend_from_slice(Library::new(&files).problems());
        let is_bad = |file: &DataFile| problems.iter().any(|problem| problem.file == file.origin);
        let last_good = |bad: &DataFile| {
            self.files
                .iter()
                .find(|old| old.origin == bad.origin)
                .cloned()
        };
        self.files = files
            .into_iter()
            .filter_map(|file| {
                if is_bad(&file) {
                    last_good(&file)
                } else {
                    Some(file)
                }
            })
            .collect();
        let library = Library::new(&self.files);
        problems.extend_from_slice(library.remarks());
        // A designer can mend their own words, and a player can't mend a pack's.
        let is_own = |note: &&Problem| !note.file.starts_with(&format!("{}/", Additions::FOLDER));
        problems.extend(library.notes().iter().filter(is_own).cloned());
        Contents {
            library,
            files: self.files.clone(),
            problems,
        }
    }

    /// Copies a design into the user's own folder. A different file of that name stays beside it.
    pub fn keep(&self, path: &Path) -> Result<DataFile, Problem> {
        let file = read_design(path)?;
        let home = self.home.as_ref().ok_or_else(|| {
            Problem::new(
                &file.origin,
                "there is no folder to keep it in: set BLOOM_HOME",
            )
        })?;
        let failed = |error: std::io::Error| {
            Problem::new(
                home.display().to_string(),
                format!("can't keep {} there: {error}", file.path),
            )
        };
        fs::create_dir_all(home).map_err(failed)?;
        let (kept, _) = bloom_disk::read_folder(home)?;
        let namesake = kept.iter().find(|other| file.replaces(other));
        let target = home.join(&namesake.unwrap_or(&file).path);
        if namesake.is_some_and(|old| old.bytes != file.bytes) {
            bloom_disk::back_up(&target)?;
        }
        bloom_disk::write_atomically(&target, &file.bytes)?;
        Ok(file)
    }

    /// Hears of every change from now on, and has `wake` called for each.
    pub fn watch(&self, wake: impl Fn() + Send + 'static) -> Receiver<()> {
        let (mut sources, (sender, receiver)) = (self.sources.clone(), mpsc::channel());
        sources.extend(self.packs.iter().map(|(_, folder)| folder.clone()));
        let stamp = move || {
            sources
                .iter()
                .map(|source| bloom_disk::stamp(source))
                .collect::<Vec<_>>()
        };
        let mut last = stamp();
        thread::spawn(move || {
            loop {
                thread::sleep(POLL);
                let now = stamp();
                if now != last {
                    last = now;
                    if sender.send(()).is_err() {
                        return;
                    }
                    wake();
                }
            }
        });
        receiver
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_tests::built_in_text;

    #[test]
    fn a_dropped_design_is_kept_and_replaces_nothing_for_good() {
        let folder = tempfile::tempdir().unwrap();
        let (home, dropped) = (
            folder.path().join("home/data"),
            folder.path().join("Mine.board"),
        );
        for name in ["First", "Second", "Second"] {
            fs::write(
                &dropped,
                built_in_text("boards/small.board").replace("Small", name),
            )
            .unwrap();
            DataWatcher::new(Some(home.clone()), [])
                .keep(&dropped)
                .unwrap();
            let Contents {
                library, problems, ..
            } = DataWatcher::new(Some(home.clone()), []).read();
            assert_eq!(
                (
                    library.board("mine").unwrap().value.name.as_str(),
                    problems.len()
                ),
                (name, 0)
            );
        }
        assert!(
            fs::read_to_string(home.join("Mine.board.1~"))
                .unwrap()
                .contains("First")
        );
        assert_eq!(fs::read_dir(&home).unwrap().count(), 2);
    }

    #[test]
    fn a_dropped_file_that_is_no_sound_design_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataWatcher::new(Some(folder.path().join("home")), []);
        for (name, cause) in [("notes.txt", "not a .board"), ("odd.theme", "newer")] {
            fs::write(folder.path().join(name), "(version: 99)").unwrap();
            assert!(
                data.keep(&folder.path().join(name))
                    .unwrap_err()
                    .cause
                    .contains(cause)
            );
        }
        assert!(!folder.path().join("home").exists());
    }

    #[test]
    fn a_bad_edit_keeps_the_last_good_file_and_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (
            folder.path().join("small.board"),
            built_in_text("boards/small.board").replace("Small", "Mine"),
        );
        let mut data = DataWatcher::new(None, [folder.path().to_owned()]);
        fs::write(&path, &text).unwrap();
        assert_eq!(data.read().problems, []);
        for bad in [text.replace("x . .", "x . -"), String::new()] {
            fs::write(&path, bad).unwrap();
            let Contents {
                library, problems, ..
            } = data.read();
            assert_eq!(
                (
                    library.board("small").unwrap().value.name.as_str(),
                    problems.len()
                ),
                ("Mine", 1)
            );
        }
    }
}
