//! A project: a folder whose `data` holds a designer's own files, which lie over the built-in ones.
//!
//! FyroxEd wants the project to be the current folder, so a file's path is such as
//! `data/themes/volcano.theme`.

mod io;
pub mod opening;
pub mod recent;

pub use io::{Move, ProjectIo};

use bloom_content::files::{DataFile, built_in};
use bloom_content::{diagnostic::Diagnostic, library::Library};
use std::path::{self, Path, PathBuf};
use std::{collections::BTreeMap, fs, sync::Arc};

pub const DATA_FOLDER: &str = "data";
/// Where packs are exported to.
pub const EXPORT_FOLDER: &str = "dist";
/// The engine's list of resources, which only the game's own data folder has.
const REGISTRY: &str = "data/resources.registry";

#[derive(Clone, Debug)]
pub struct Project {
    /// The project's folder, as an absolute path.
    pub folder: PathBuf,
    /// The files that lie under the project's own, by their paths in the project.
    built_in: Arc<BTreeMap<PathBuf, DataFile>>,
}

impl Project {
    /// The project in a folder. The game's own data is whole, so nothing lies under it.
    pub fn new(folder: PathBuf) -> Self {
        let is_game = folder.join(REGISTRY).is_file();
        let files = built_in().into_iter().filter(|_| !is_game);
        Self {
            folder,
            built_in: Arc::new(files.map(|file| (in_project(&file.path), file)).collect()),
        }
    }

    /// Whether this is the game's own data, rather than a pack.
    pub fn is_game(&self) -> bool {
        self.built_in.is_empty()
    }

    pub fn name(&self) -> String {
        file_name(&self.folder)
    }

    /// The built-in file at a path, whether or not the designer has a copy of it.
    pub fn built_in(&self, path: &Path) -> Option<&DataFile> {
        self.built_in.get(path)
    }

    pub fn built_in_paths(&self) -> impl Iterator<Item = &Path> {
        self.built_in.keys().map(PathBuf::as_path)
    }

    /// The built-in file at a path, unless the designer has a copy of it.
    pub fn unchanged(&self, path: &Path) -> Option<&DataFile> {
        self.built_in(path).filter(|_| !path.exists())
    }

    /// Whether there is a file at a path, the designer's or built in.
    pub fn has(&self, path: &Path) -> bool {
        self.built_in.contains_key(path) || path.is_file()
    }
}

/// The studio's own folder in the game's home, for all that is no part of a project.
#[derive(Clone)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Result<Self, Diagnostic> {
        let missing = || Diagnostic::new("BLOOM_HOME", "set it to a folder for the settings");
        let folder = bloom_disk::home().ok_or_else(missing)?.join("studio");
        let made = fs::create_dir_all(&folder).and_then(|()| path::absolute(&folder));
        made.map(Self).map_err(|error| about(&folder, error))
    }
}

/// A snapshot of the designer's own files.
#[derive(Default)]
pub struct DataFolder {
    stamp: Option<u64>,
    pub files: Vec<DataFile>,
    /// The valid designs among the files, laid over the built-in ones.
    pub library: Library,
    /// Why the folder can't be read, as when it is too large.
    pub problem: Option<Diagnostic>,
}

impl DataFolder {
    /// Takes a new snapshot if the folder has changed since this one.
    pub fn read_if_changed(&self) -> Option<Self> {
        let stamp = Some(bloom_disk::stamp(DATA_FOLDER.as_ref()));
        (stamp != self.stamp).then(|| {
            let (files, problem) =
                own_files().map_or_else(|it| (Vec::new(), Some(it)), |it| (it, None));
            Self {
                stamp,
                library: Library::new(&files),
                files,
                problem,
            }
        })
    }
}

/// Reads those of the designer's own files that can be read.
pub fn own_files() -> Result<Vec<DataFile>, Diagnostic> {
    bloom_disk::read_folder(DATA_FOLDER.as_ref()).map(|(files, _)| files)
}

/// The path in the project of a path in the data folder.
pub fn in_project(path: &str) -> PathBuf {
    format!("{DATA_FOLDER}/{path}").into()
}

/// The path in the data folder of a path in the project, as a design writes it.
pub fn in_data(path: &Path) -> String {
    let inside = path.strip_prefix(DATA_FOLDER).unwrap_or(path);
    inside.to_string_lossy().replace('\\', "/")
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub fn about(path: &Path, cause: impl ToString) -> Diagnostic {
    Diagnostic::new(path.display().to_string(), cause.to_string())
}

/// Writes a file and the folders that it lies in, or removes it.
pub fn write_or_remove(path: &Path, bytes: Option<&[u8]>) -> Result<(), Diagnostic> {
    let outcome = match (bytes, path.parent()) {
        (Some(_), Some(folder)) => fs::create_dir_all(folder),
        (None, _) if path.exists() => fs::remove_file(path),
        _ => Ok(()),
    };
    outcome.map_err(|error| about(path, error))?;
    bytes.map_or(Ok(()), |bytes| bloom_disk::write_atomically(path, bytes))
}
