//! Saves and settings as the files of one folder.

use crate::retrying::patiently;
use crate::writing::{replace, set_modified_now, unwritable};
use crate::{read_file, reading::MAX_ENTRIES, temporary};
use bloom_content::Store;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{any::Any, ffi::OsStr, io, thread};
use walkdir::WalkDir;

const MATCHES: [&str; 2] = ["matches", "online"];
const RECORDS: &str = "records";
const DESIGNS: &str = "data";
/// An empty file. The system lifts the lock on it when its holder ends, however that happens.
const LOCK: &str = ".lock";
/// A save takes far less, so a window that holds the lock this long is stuck.
const PATIENCE: Duration = Duration::from_secs(2);

/// A [`Store`] in a folder, which is made at the first write.
#[derive(Clone, Debug)]
pub struct FolderStore {
    folder: PathBuf,
}

impl FolderStore {
    /// A store in `folder`, which it does not touch yet.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Removes the temporary files that interrupted writes left behind, for a program's start.
    ///
    /// The store makes its own in its top folder, so the matches, however many, are not looked at.
    pub fn sweep(&self) {
        temporary::sweep_own(&self.folder);
        temporary::sweep_own(&self.folder.join(RECORDS));
        let designs = WalkDir::new(self.folder.join(DESIGNS))
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry.file_name()));
        for entry in designs.take(MAX_ENTRIES).flatten() {
            if entry.path().is_dir() {
                temporary::sweep_own(entry.path());
            }
        }
    }

    /// A number that changes when a file in the top folder does, and when a match is
    /// added, replaced or removed. Its cost does not grow with the number of matches.
    pub fn stamp(&self) -> u64 {
        let hash = |path: PathBuf| {
            let facts = fs::metadata(&path).map(|facts| (facts.len(), facts.modified().ok()));
            BuildHasherDefault::<DefaultHasher>::new().hash_one((path, facts.ok()))
        };
        // The top folder's own time won't do, because the lock and temporary files change it.
        let names = visible_files(&self.folder).unwrap_or_default();
        let names = names.iter().map(String::as_str).chain(MATCHES);
        names
            .map(|name| hash(self.folder.join(name)))
            .fold(0, u64::wrapping_add)
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        let mut parts = Path::new(name).components();
        if parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            Ok(self.folder.join(name))
        } else {
            Err("its name leads out of the game's folder".into())
        }
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name)?;
        if matches!(path.try_exists(), Ok(false)) {
            return Ok(None);
        }
        let file = read_file(&path).map_err(|problem| problem.cause)?;
        Ok(Some(file.bytes.into_owned()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.path(name)?;
        make_folder(path.parent().unwrap_or(&self.folder))?;
        replace(&path, bytes, Some(&self.folder)).map_err(unwritable)?;
        mark_folder_of(&path);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let path = self.path(name)?;
        match patiently(|| fs::remove_file(&path)) {
            Ok(()) => mark_folder_of(&path),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(format!("can't remove it: {error}")),
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let names = match visible_files(&self.path(folder)?) {
            Ok(names) => names,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(format!("can't open the folder: {error}")),
        };
        let in_folder = |name| format!("{folder}/{name}");
        Ok(names.into_iter().map(in_folder).collect())
    }

    fn place(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        make_folder(&self.folder)?;
        let file = File::create(self.folder.join(LOCK))
            .map_err(|error| format!("can't write in its folder: {error}"))?;
        let deadline = Instant::now() + PATIENCE;
        // Any other error means a file system without locks, where writes are atomic all the same.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err("can't write it: another window is holding it".into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Box::new(file))
    }
}

fn make_folder(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(|error| format!("can't make its folder: {error}"))
}

/// Makes sure that [`FolderStore::stamp`] sees a change, where the system lets a folder be opened.
fn mark_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        set_modified_now(&folder);
    }
}

fn visible_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file();
        if is_file && !is_hidden(&entry.file_name()) {
            names.extend(entry.file_name().into_string().ok());
        }
    }
    Ok(names)
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
