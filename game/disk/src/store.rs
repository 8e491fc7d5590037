//! Saves and settings as the files of one folder.

use crate::{read_file, write_atomically};
use bloom_content::Store;
use std::fs::{self, File, TryLockError};
use std::time::{Duration, Instant};
use std::{any::Any, path::PathBuf, thread};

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

    fn make_folder(&self) -> Result<(), String> {
        fs::create_dir_all(&self.folder).map_err(|error| format!("can't make its folder: {error}"))
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder.join(name);
        if matches!(path.try_exists(), Ok(false)) {
            return Ok(None);
        }
        let file = read_file(&path).map_err(|problem| problem.cause)?;
        Ok(Some(file.bytes.into_owned()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.make_folder()?;
        write_atomically(&self.folder.join(name), bytes).map_err(|problem| problem.cause)
    }

    fn place(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        self.make_folder()?;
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
