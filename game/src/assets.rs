//! The engine's view of `data/`: files held in memory, which it can read and can't change.

use bloom_content::files::{DataFile, built_in, is_asset};
use bloom_content::{pack::check_media, shipped::FromShipped};
use bloom_media::{Checker, Fault, font};
use fyrox::asset::io::{ResourceIo, ResourceIoFuture, normalize_path};
use fyrox::core::{io::FileError, parking_lot::Mutex};
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, ffi::OsStr, future::ready, io, ops::Bound};

const FOLDER: &str = "data";

type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;
type IoFuture<'a, T = ()> = ResourceIoFuture<'a, Result<T, FileError>>;

type Files = BTreeMap<PathBuf, DataFile>;

static BUILT_IN: FromShipped<Files> = FromShipped::new(|| by_path(built_in()));

/// The built-in scenes, pictures, sounds, widget trees and shaders, with a user's laid over them.
#[derive(Debug)]
pub struct Assets {
    overlay: Mutex<Overlay>,
}

/// The user's files.
#[derive(Debug)]
struct Overlay {
    files: Files,
    /// The faults of the files that use others, such as scenes, once those have been checked.
    faults: Option<BTreeMap<PathBuf, Fault>>,
}

fn by_path(files: impl IntoIterator<Item = DataFile>) -> Files {
    files
        .into_iter()
        .map(|file| (Path::new(FOLDER).join(&file.path), file))
        .collect()
}

/// The built-in file at a path that starts with `data`.
pub(crate) fn built_in_file(path: &Path) -> Option<&'static DataFile> {
    BUILT_IN.get(path)
}

/// The paths of the built-in files.
pub(crate) fn built_in_paths() -> impl Iterator<Item = &'static Path> {
    BUILT_IN.keys().map(PathBuf::as_path)
}

/// A user's files. The built-in screens know their prefabs by the built-in ids, so those stay.
fn user_files(files: impl IntoIterator<Item = DataFile>) -> Files {
    let mut files = by_path(files);
    for prefab in crate::ui::prefabs::paths() {
        files.remove(&prefab.with_extension("ui.meta"));
    }
    files
}

fn done<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn read_only<'a>() -> IoFuture<'a> {
    let cause = "the game's data is read-only";
    done(Err(FileError::Custom(cause.into())))
}

impl Overlay {
    /// Reads a file, if it is safe for the engine. The loaders of pictures and sounds check those.
    fn read(&mut self, path: &Path) -> Option<Result<Vec<u8>, FileError>> {
        let file = self.files.get(path)?;
        // A zip that was put in the folder by hand has not had its larger files looked at.
        if file.bytes.is_deferred()
            && let Err(cause) = check_media(&[DataFile::new(&file.origin, file.bytes.to_vec())])
        {
            return Some(Err(FileError::Custom(cause.to_string())));
        }
        let bytes = match &*file.extension() {
            "ttf" | "otf" => font::for_engine(&file.bytes),
            _ if Checker::has_structure(file) => {
                let faults = self.faults.get_or_insert_with(|| check(&self.files));
                faults
                    .get(path)
                    .cloned()
                    .map_or_else(|| Ok(file.bytes.to_vec()), Err)
            }
            _ => Ok(file.bytes.to_vec()),
        };
        Some(bytes.map_err(|fault| {
            FileError::Custom(match fault.in_file(file) {
                problem if problem.line > 0 => format!("line {}: {}", problem.line, problem.cause),
                problem => problem.cause,
            })
        }))
    }
}

/// Checks a user's scenes, widget trees and materials together, so that each is parsed once.
fn check(files: &Files) -> BTreeMap<PathBuf, Fault> {
    let mut checker = Checker::new(BUILT_IN.values().chain(files.values()));
    let structured = files
        .iter()
        .filter(|(_, file)| Checker::has_structure(file));
    structured
        .filter_map(|(path, file)| Some((path.clone(), checker.check(file).err()?)))
        .collect()
}

impl Assets {
    /// The built-in files, each replaced by the one at the same path in `overlay`.
    pub fn new(overlay: &[DataFile]) -> Self {
        let (files, faults) = (user_files(overlay.iter().cloned()), None);
        Self {
            overlay: Mutex::new(Overlay { files, faults }),
        }
    }

    /// Replaces the user's assets, except those that override the game's own shaders. Returns whether
    /// any has changed.
    pub(crate) fn refresh(&self, files: Vec<DataFile>) -> bool {
        let is_reloaded = |file: &DataFile| {
            let is_built_in = BUILT_IN.contains_key(&Path::new(FOLDER).join(&file.path));
            is_asset(&file.path) && !(is_built_in && file.path.contains(".shader"))
        };
        let fresh = user_files(files.into_iter().filter(is_reloaded));
        let mut overlay = self.overlay.lock();
        let stale = Files::from_iter(overlay.files.extract_if(.., |_, file| is_reloaded(file)));
        let has_changed = stale != fresh;
        overlay.files.extend(fresh);
        overlay.faults.take_if(|_| has_changed);
        has_changed
    }

    /// Whether the user has any asset, which the built-in registry may then lack.
    pub(crate) fn has_overlay(&self) -> bool {
        let overlay = self.overlay.lock();
        overlay.files.values().any(|file| is_asset(&file.path))
    }

    /// The user's file at a path, if there is one.
    pub(crate) fn user_file(&self, path: &Path) -> Option<DataFile> {
        self.overlay.lock().files.get(path).cloned()
    }

    /// Goes back to the built-in file. Returns what the user's file is called, if there was one.
    pub(crate) fn discard_user_file(&self, path: &Path) -> Option<String> {
        let mut overlay = self.overlay.lock();
        let discarded = overlay.files.remove(path)?;
        overlay.faults = None;
        Some(discarded.origin)
    }

    fn has_file(&self, path: &Path) -> bool {
        BUILT_IN.contains_key(path) || self.overlay.lock().files.contains_key(path)
    }

    fn has_folder(&self, folder: &Path) -> bool {
        let has_any = |files: &Files| paths_below(folder, files).next().is_some();
        has_any(&BUILT_IN) || has_any(&self.overlay.lock().files)
    }
}

/// The paths in a folder and its sub-folders. They follow the folder's own path in a map's order.
fn paths_below<'a>(folder: &'a Path, files: &'a Files) -> impl Iterator<Item = &'a PathBuf> {
    let after = files.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
    after
        .map(|(path, _)| path)
        .take_while(move |path| path.starts_with(folder))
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

    fn load_file<'a>(&'a self, path: &'a Path) -> IoFuture<'a, Vec<u8>> {
        // With any other kind of error, the engine would warn of each picture that has no import options.
        let cause = || format!("there is no file {}", path.display());
        let missing = || FileError::Io(io::Error::new(io::ErrorKind::NotFound, cause()));
        let own = self.overlay.lock().read(path);
        let built_in = || BUILT_IN.get(path).map(|file| file.bytes.to_vec());
        done(own.unwrap_or_else(|| built_in().ok_or_else(missing)))
    }

    /// Lists the files of sub-folders too, which saves the scan from asking for them.
    fn read_directory<'a>(&'a self, path: &'a Path) -> IoFuture<'a, Paths> {
        let overlay = self.overlay.lock();
        let added = paths_below(path, &overlay.files).filter(|it| !BUILT_IN.contains_key(*it));
        let paths = Vec::from_iter(paths_below(path, &BUILT_IN).chain(added).cloned());
        done(Ok(Box::new(paths.into_iter()) as Paths))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        normalize_path(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.has_file(path) || self.has_folder(path)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.exists_sync(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.has_file(path))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.has_folder(path))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    // The scan writes its registry and `.meta` files, and does as well if they are discarded.
    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> IoFuture<'a> {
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

    fn delete_file<'a>(&'a self, _: &'a Path) -> IoFuture<'a> {
        read_only()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> IoFuture<'a> {
        read_only()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> IoFuture<'a> {
        read_only()
    }
}

#[test]
fn a_folder_holds_what_lies_below_it_and_nothing_with_a_longer_name() {
    let files = ["a/b/c.png", "a/b.png", "a-b/d.png", "a/e.png", "ab/f.png"];
    let files = by_path(files.map(|path| DataFile::new(path, b"")));
    let below =
        |folder| Vec::from_iter(paths_below(Path::new(folder), &files).map(|it| &*files[it].path));
    assert_eq!(below("data/a"), ["a/b/c.png", "a/b.png", "a/e.png"]);
    assert!(below("data/a/e.png").is_empty());
}

#[test]
fn a_picture_that_waits_in_a_zip_is_held_to_the_limit_when_it_is_read() {
    use bloom_content::pack::{Pack, ZipSource};
    use bloom_tests::pack;
    let mut wide = pack::picture_header(5_000, 1);
    wide.resize(300_000, 0);
    let files = [pack::winter(), vec![pack::data_file("wide.png", wide)]].concat();
    let opened = Pack::open(ZipSource::in_memory(pack::zip(&files))).unwrap();
    let mut overlay = Assets::new(&opened.files).overlay.into_inner();
    let error = overlay
        .read(Path::new("data/wide.png"))
        .unwrap()
        .unwrap_err();
    bloom_tests::assert_contains(error.to_string(), "4096 pixels");
}
