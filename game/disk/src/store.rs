//! A player's store as the files of one folder.

use crate::read::{MAX_ENTRIES, read_file, stamp_all};
use crate::write::{replace, set_modified_now, unwritable};
use crate::{diagnostic, retry::with_retries, temporary};
use bloom_content::{diagnostic::Diagnostic, pack::ZipSource, text::fingerprint};
use bloom_storage::{addons::DESIGNS, matches, store::Store};
use std::fs::{self, DirEntry, File, TryLockError};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{any::Any, ffi::OsStr, io, thread};
use walkdir::WalkDir;

/// The empty file that is locked. The system lifts the lock when its holder ends, however that
/// happens.
const LOCK: &str = ".lock";
/// How long to wait for the lock. A save takes far less, so a window that holds it this long is
/// stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// A [`Store`] in a folder, which is made at the first write.
#[derive(Clone, Debug)]
pub struct FolderStore {
    folder: PathBuf,
}

impl FolderStore {
    /// The subfolder that exported records are written to.
    pub const RECORDS: &str = "records";

    /// A store in `folder`, which it does not touch yet.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Removes the temporary files that interrupted writes left behind, for a program's start.
    ///
    /// The store writes its temporary files in its top folder, so the matches' folders are not
    /// searched.
    pub fn sweep(&self) {
        temporary::sweep_own(&self.folder);
        temporary::sweep_own(&self.folder.join(Self::RECORDS));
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
        // The top folder's own time won't do, because the lock and temporary files change it.
        let names = visible_files(&self.folder).unwrap_or_default();
        let names = names
            .iter()
            .map(|(name, _)| &**name)
            .chain(matches::FOLDERS);
        stamp_all(names.map(|name| self.folder.join(name)))
    }

    /// The files in a folder, each with its name in the store.
    fn files_in(&self, folder: &str) -> Result<Vec<(String, DirEntry)>, Diagnostic> {
        let path = self.path(folder)?;
        let in_folder = |(name, entry): (String, _)| ([folder, "/", &name].concat(), entry);
        match visible_files(&path) {
            Ok(files) => Ok(files.into_iter().map(in_folder).collect()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(diagnostic(&path, format!("can't open the folder: {error}"))),
        }
    }

    /// The path of a file or folder in the store.
    fn path(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let (path, mut parts) = (self.folder.join(name), Path::new(name).components());
        match parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            true => Ok(path),
            false => Err(diagnostic(&path, "its name leads out of the game's folder")),
        }
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        let path = self.path(name)?;
        if matches!(path.try_exists(), Ok(false)) {
            return Ok(None);
        }
        Ok(Some(read_file(&path)?.bytes.into_owned()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let path = self.path(name)?;
        make_folder(path.parent().unwrap_or(&self.folder), &path)?;
        replace(&path, bytes, Some(&self.folder)).map_err(|error| unwritable(&path, error))?;
        touch_folder_of(&path);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        let path = self.path(name)?;
        match with_retries(|| fs::remove_file(&path)) {
            Ok(()) => touch_folder_of(&path),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(diagnostic(&path, format!("can't remove it: {error}"))),
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic> {
        let files = self.files_in(folder)?.into_iter();
        Ok(files.map(|(name, _)| name).collect())
    }

    fn stamps(&self, folder: &str) -> Result<Vec<(String, u64)>, Diagnostic> {
        let files = self.files_in(folder)?.into_iter();
        let stamped = files.map(|(name, entry)| (name, file_stamp(&entry).unwrap_or_default()));
        Ok(stamped.collect())
    }

    fn zip(&self, name: &str) -> Result<ZipSource, Diagnostic> {
        let path = self.path(name)?;
        Ok(ZipSource::new(move || File::open(&path)))
    }

    fn place(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    fn lock(&self, name: &str) -> Result<Box<dyn Any>, Diagnostic> {
        let path = self.path(name)?;
        make_folder(&self.folder, &path)?;
        let file = File::create(self.folder.join(LOCK))
            .map_err(|error| diagnostic(&path, format!("can't write in its folder: {error}")))?;
        let deadline = Instant::now() + LOCK_TIMEOUT;
        // Any other error means a file system without locks, where writes are atomic all the same.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(unwritable(&path, "another window is holding it"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Box::new(file))
    }
}

/// Creates the folder that `file` needs. An error names the file.
fn make_folder(folder: &Path, file: &Path) -> Result<(), Diagnostic> {
    let made = fs::create_dir_all(folder);
    made.map_err(|error| diagnostic(file, format!("can't make its folder: {error}")))
}

/// Makes sure that [`FolderStore::stamp`] sees a change, where the system lets a folder be opened.
fn touch_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        set_modified_now(&folder);
    }
}

/// A hash of a file's size and time, which is the same in every run.
fn file_stamp(entry: &DirEntry) -> io::Result<u64> {
    let metadata = match entry.file_type()?.is_symlink() {
        true => entry.path().metadata()?,
        false => entry.metadata()?,
    };
    let time = metadata.modified()?.duration_since(UNIX_EPOCH);
    let parts = [time.unwrap_or_default().as_nanos(), metadata.len().into()];
    Ok(fingerprint(parts.map(u128::to_le_bytes).as_flattened()))
}

fn visible_files(folder: &Path) -> io::Result<Vec<(String, DirEntry)>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file();
        let name = entry.file_name();
        if is_file && !is_hidden(&name) {
            files.extend(name.into_string().ok().map(|name| (name, entry)));
        }
    }
    Ok(files)
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
