//! Where saves and settings are kept: a folder, a browser's storage, or memory.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Named files that outlive the program. A name may have one folder, as in `matches/a.match`.
/// An error is its cause, in a user's words.
pub trait Store: Debug {
    /// A file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Adds or replaces a file, wholly or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Takes a file away, if it is there. A store that can't do that says so.
    fn remove(&mut self, _name: &str) -> Result<(), String> {
        Err("this storage can't remove files".into())
    }

    /// The names of the files directly in a folder, each as `FOLDER/FILE`, in any order. A store
    /// that can't list them gives none.
    fn list(&self, _folder: &str) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    /// What a message calls a file.
    fn place(&self, name: &str) -> String;

    /// Makes other programs wait at this same call until the result is dropped. A store that
    /// can't do that leaves it out.
    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }
}

/// A store that is gone with the program. Its clones share its files and its failures.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Arc<Mutex<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    files: BTreeMap<String, Vec<u8>>,
    reads_fail: bool,
    writes_fail: bool,
}

impl MemoryStore {
    /// Makes every read fail, as when storage is denied, or work again.
    pub fn fail_reads(&self, fail: bool) {
        self.memory().reads_fail = fail;
    }

    /// Makes every write fail, as when storage is full, or work again.
    pub fn fail_writes(&self, fail: bool) {
        self.memory().writes_fail = fail;
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        self.memory().files.keys().cloned().collect()
    }

    fn readable(&self) -> Result<MutexGuard<'_, Memory>, String> {
        Some(self.memory())
            .filter(|memory| !memory.reads_fail)
            .ok_or_else(|| "can't read it: the storage is denied".into())
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.readable()?.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut memory = self.memory();
        if memory.writes_fail {
            return Err("can't write it: the storage is full".into());
        }
        memory.files.insert(name.into(), bytes.into());
        Ok(())
    }

    /// This works on a full store too.
    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.readable()?.files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let is_in_it = |name: &&String| name.rsplit_once('/').is_some_and(|(its, _)| its == folder);
        let memory = self.readable()?;
        Ok(memory.files.keys().filter(is_in_it).cloned().collect())
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }
}
