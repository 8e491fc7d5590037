//! Where a player's files are kept: a folder, a browser's storage, or memory.

use bloom_content::{diagnostic::Diagnostic, pack::ZipSource, text::fingerprint};
use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Named files that outlive the program. A name may have one folder, as in `matches/a.match`.
pub trait Store: Debug {
    /// A file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic>;

    /// Adds or replaces a file, wholly or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic>;

    /// Removes a file, if it is there.
    fn remove(&self, name: &str) -> Result<(), Diagnostic>;

    /// The names of the files directly in a folder, each as `FOLDER/FILE`, in any order.
    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic>;

    /// The files of [`Self::list`], each with a number that changes when the file does. A store
    /// that can tell this without reading the files does so.
    fn stamps(&self, folder: &str) -> Result<Vec<(String, u64)>, Diagnostic> {
        let stamped = |name: String| {
            let bytes = self.read(&name).ok().flatten();
            (name, bytes.map_or(0, |bytes| fingerprint(&bytes)))
        };
        Ok(self.list(folder)?.into_iter().map(stamped).collect())
    }

    /// A stored zip. A store that can read parts of a file later keeps none of it in memory.
    fn zip(&self, name: &str) -> Result<ZipSource, Diagnostic> {
        Ok(ZipSource::in_memory(self.read(name)?.unwrap_or_default()))
    }

    /// What a diagnostic calls a file.
    fn place(&self, name: &str) -> String;

    /// Locks the whole store against other programs until the result is dropped, in order to write
    /// the file `name`. A store that has no locks returns at once.
    fn lock(&self, name: &str) -> Result<Box<dyn Any>, Diagnostic>;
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

    fn readable(&self, name: &str) -> Result<MutexGuard<'_, Memory>, Diagnostic> {
        Some(self.memory())
            .filter(|memory| !memory.reads_fail)
            .ok_or_else(|| Diagnostic::new(name, "can't read it: the storage is denied"))
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        Ok(self.readable(name)?.files.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let mut memory = self.memory();
        if memory.writes_fail {
            return Err(Diagnostic::new(name, "can't write it: the storage is full"));
        }
        memory.files.insert(name.into(), bytes.into());
        Ok(())
    }

    /// Removing works on a full store too.
    fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        self.readable(name)?.files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic> {
        let is_in_it = |name: &&String| name.rsplit_once('/').is_some_and(|(its, _)| its == folder);
        let memory = self.readable(folder)?;
        Ok(memory.files.keys().filter(is_in_it).cloned().collect())
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn lock(&self, _: &str) -> Result<Box<dyn Any>, Diagnostic> {
        Ok(Box::new(()))
    }
}
