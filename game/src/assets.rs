//! The engine's view of `data/`: files held in memory, which it can read and can't change.

use bloom_content::{DataFile, built_in, is_asset};
use bloom_media::{Checker, font};
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture, normalize_path},
    core::{io::FileError, parking_lot::Mutex},
};
use std::{
    collections::BTreeMap,
    ffi::OsStr,
    future::ready,
    io,
    path::{Path, PathBuf},
};

const FOLDER: &str = "data";

type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

/// The built-in scenes, pictures, sounds, widget trees and shaders, with a user's laid over them.
#[derive(Debug)]
pub struct Assets {
    built_in: BTreeMap<PathBuf, DataFile>,
    overlay: Mutex<BTreeMap<PathBuf, DataFile>>,
}

fn by_path(files: impl IntoIterator<Item = DataFile>) -> BTreeMap<PathBuf, DataFile> {
    files
        .into_iter()
        .map(|file| (Path::new(FOLDER).join(&file.path), file))
        .collect()
}

fn done<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn read_only<'a>() -> ResourceIoFuture<'a, Result<(), FileError>> {
    done(Err(FileError::Custom(
        "the game's data is read-only".into(),
    )))
}

impl Assets {
    /// The built-in files, each replaced by the one at the same path in `overlay`.
    pub fn new(overlay: &[DataFile]) -> Self {
        Self {
            built_in: by_path(built_in()),
            overlay: Mutex::new(by_path(overlay.iter().cloned())),
        }
    }

    /// Takes up a user's assets anew, but for those in place of the game's own shaders. Returns
    /// whether any of them has changed.
    pub(crate) fn refresh(&self, files: Vec<DataFile>) -> bool {
        let is_reloaded = |file: &DataFile| {
            let is_ours = self
                .built_in
                .contains_key(&Path::new(FOLDER).join(&file.path));
            is_asset(&file.path) && !(is_ours && file.path.contains(".shader"))
        };
        let fresh = by_path(files.into_iter().filter(is_reloaded));
        let mut overlay = self.overlay.lock();
        let stale: BTreeMap<_, _> = overlay
            .extract_if(.., |_, file| is_reloaded(file))
            .collect();
        let has_changed = stale != fresh;
        overlay.extend(fresh);
        has_changed
    }

    /// Whether the user has any asset, which the built-in registry may then lack.
    pub(crate) fn has_overlay(&self) -> bool {
        self.overlay
            .lock()
            .values()
            .any(|file| is_asset(&file.path))
    }

    /// The user's file at a path, if there is one.
    pub(crate) fn overlaid(&self, path: &Path) -> Option<DataFile> {
        self.overlay.lock().get(path).cloned()
    }

    /// Goes back to the built-in file. Returns what the user's file is called, if there was one.
    pub(crate) fn discard_overlaid(&self, path: &Path) -> Option<String> {
        self.overlay.lock().remove(path).map(|file| file.origin)
    }

    fn file(&self, path: &Path) -> Option<DataFile> {
        self.overlaid(path)
            .or_else(|| self.built_in.get(path).cloned())
    }

    /// What the engine may read of a user's file. The loaders of pictures and sounds check those.
    fn checked(&self, file: &DataFile) -> Result<Vec<u8>, String> {
        let checked = match &*file.extension() {
            "ttf" | "otf" => font::for_engine(&file.bytes),
            _ if !Checker::has_structure(file) => Ok(file.bytes.to_vec()),
            _ => {
                let overlay = self.overlay.lock();
                let mut checker = Checker::new(self.built_in.values().chain(overlay.values()));
                checker.check(file).map(|()| file.bytes.to_vec())
            }
        };
        checked.map_err(|fault| match fault.in_file(file) {
            problem if problem.line > 0 => format!("line {}: {}", problem.line, problem.cause),
            problem => problem.cause,
        })
    }

    fn paths_below(&self, folder: &Path) -> Vec<PathBuf> {
        let overlay = self.overlay.lock();
        let added = overlay
            .keys()
            .filter(|path| !self.built_in.contains_key(*path));
        let is_below = |path: &&PathBuf| path.starts_with(folder) && *path != folder;
        self.built_in
            .keys()
            .chain(added)
            .filter(is_below)
            .cloned()
            .collect()
    }
}

impl ResourceIo for Assets {
    // On the desktop the engine starts only if it believes that it can scan and write. In a
    // browser it starts only if it believes that it can't.
    fn can_write(&self) -> bool {
        cfg!(not(target_arch = "wasm32"))
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        // Of this kind, or the engine would warn of each picture that has no import options.
        let cause = || format!("there is no file {}", path.display());
        let missing = || FileError::Io(io::Error::new(io::ErrorKind::NotFound, cause()));
        done(match (self.overlaid(path), self.built_in.get(path)) {
            (Some(file), _) => self.checked(&file).map_err(FileError::Custom),
            (None, Some(file)) => Ok(file.bytes.to_vec()),
            (None, None) => Err(missing()),
        })
    }

    /// Lists the files of sub-folders too, which saves the scan from asking for them.
    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Paths, FileError>> {
        done(Ok(Box::new(self.paths_below(path).into_iter()) as Paths))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        normalize_path(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.file(path).is_some() || !self.paths_below(path).is_empty()
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.exists_sync(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.file(path).is_some())
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(!self.paths_below(path).is_empty())
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    // The scan writes its registry and side files, which it can do without.
    fn write_file<'a>(
        &'a self,
        _: &'a Path,
        _: Vec<u8>,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        done(Ok(()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, Result<(), FileError>> {
        read_only()
    }

    fn move_file<'a>(
        &'a self,
        _: &'a Path,
        _: &'a Path,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        read_only()
    }

    fn copy_file<'a>(
        &'a self,
        _: &'a Path,
        _: &'a Path,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        read_only()
    }
}
