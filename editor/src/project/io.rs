//! The engine's view of a project: the designer's files on the disk, over the built-in ones.

use super::{Project, REGISTRY, in_data};
use bloom_content::{diagnostic::Diagnostic, files::is_asset, text::fingerprint};
use fyrox::asset::io::{FsResourceIo, PathIter, ResourceIo, ResourceIoFuture};
use fyrox::asset::{manager::ResourceManager, registry::ResourceRegistry};
use fyrox::core::{Uuid, io::FileError, parking_lot::Mutex};
use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, ffi::OsStr, fs, future::ready, sync::Arc};

type IoFuture<'a, T = ()> = ResourceIoFuture<'a, Result<T, FileError>>;

/// A file that has been renamed or put in another folder.
#[derive(Clone, Debug)]
pub struct Move {
    pub from: PathBuf,
    pub to: PathBuf,
}

pub struct ProjectIo {
    project: Project,
    moves: Mutex<Vec<Move>>,
    refusal: Mutex<Option<Diagnostic>>,
}

fn done<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn is_side_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it == "meta" || it == "options")
}

impl ProjectIo {
    /// Makes the engine read and write through the project, and scans that.
    pub fn install(project: &Project, resources: &ResourceManager) -> Arc<Self> {
        let io = Arc::new(Self {
            project: project.clone(),
            moves: Mutex::default(),
            refusal: Mutex::default(),
        });
        let mut state = resources.state();
        state.set_resource_io(io.clone());
        *state.resource_registry.lock() = ResourceRegistry::new(io.clone());
        state.update_or_load_registry();
        io
    }

    /// The files that the engine has moved since the last call.
    pub fn take_moves(&self) -> Vec<Move> {
        std::mem::take(&mut self.moves.lock())
    }

    /// Why a move has been refused since the last call, if one has.
    pub fn take_refusal(&self) -> Option<Diagnostic> {
        self.refusal.lock().take()
    }

    /// A design's `.meta` file. Nothing refers to a design by that id, so a pack needn't hold one.
    fn made_up_meta(&self, path: &Path) -> Option<Vec<u8>> {
        let path = in_data(path);
        let design = path.strip_suffix(".meta")?;
        let id = Uuid::from_u64_pair(0, fingerprint(design.as_bytes()));
        let is_made_up = !self.project.is_game() && !is_asset(design);
        is_made_up.then(|| format!("(resource_id: \"{id}\")").into_bytes())
    }

    /// The bytes of a file that is not on the disk.
    fn in_memory(&self, path: &Path) -> Option<Vec<u8>> {
        let built_in = self.project.built_in(path).map(|it| it.bytes.to_vec());
        built_in
            .or_else(|| self.made_up_meta(path))
            .filter(|_| !path.exists())
    }

    fn has_file(&self, path: &Path) -> bool {
        self.project.has(path) || self.made_up_meta(path).is_some()
    }

    /// Why a file can't be moved, if it can't. The scenes know a built-in asset's copy by the built-in id.
    fn obstacle(&self, from: &Path, to: &Path) -> Option<Diagnostic> {
        let is_fixed = |path| {
            self.project
                .built_in(path)
                .is_some_and(|it| is_asset(&it.path))
        };
        if is_fixed(from) {
            let cause = "your copy of the game's own keeps its name. Duplicate it, and rename that";
            return Some(Diagnostic::new(in_data(from), cause));
        }
        (to.exists() || is_fixed(to)).then(|| Diagnostic::new(in_data(to), "this name is taken"))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), FileError> {
        if is_side_file(from) {
            if from.exists() {
                fs::rename(from, to)?;
            }
            return Ok(());
        } else if let Some(obstacle) = self.obstacle(from, to) {
            return Err(FileError::Custom(
                self.refusal.lock().insert(obstacle).to_string(),
            ));
        }
        fs::rename(from, to)?;
        let (from, to) = (from.to_owned(), to.to_owned());
        self.moves.lock().push(Move { from, to });
        Ok(())
    }
}

impl ResourceIo for ProjectIo {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> IoFuture<'a, Vec<u8>> {
        done(self.in_memory(path).map_or_else(|| Ok(fs::read(path)?), Ok))
    }

    fn write_file<'a>(&'a self, path: &'a Path, bytes: Vec<u8>) -> IoFuture<'a> {
        done(self.write_file_sync(path, &bytes))
    }

    /// The game makes its own registry of a pack's files, so none is written.
    fn write_file_sync(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        match path == REGISTRY && !self.project.is_game() {
            true => Ok(()),
            false => FsResourceIo.write_file_sync(path, bytes),
        }
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        FsResourceIo.create_dir_all_sync(path)
    }

    fn move_file<'a>(&'a self, from: &'a Path, to: &'a Path) -> IoFuture<'a> {
        done(self.rename(from, to))
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> IoFuture<'a> {
        FsResourceIo.delete_file(path)
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        FsResourceIo.delete_file_sync(path)
    }

    fn copy_file<'a>(&'a self, from: &'a Path, to: &'a Path) -> IoFuture<'a> {
        FsResourceIo.copy_file(from, to)
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        FsResourceIo.canonicalize_path(path)
    }

    fn read_directory<'a>(&'a self, folder: &'a Path) -> IoFuture<'a, PathIter> {
        let below = self.project.built_in_paths().flat_map(Path::ancestors);
        let built_in = below
            .filter(|it| it.parent() == Some(folder))
            .map(Path::to_owned);
        let own = fs::read_dir(folder).into_iter().flatten().flatten();
        let all = BTreeSet::from_iter(built_in.chain(own.map(|entry| entry.path())));
        done(Ok(Box::new(all.into_iter()) as PathIter))
    }

    fn walk_directory<'a>(&'a self, folder: &'a Path, depth: usize) -> IoFuture<'a, PathIter> {
        FsResourceIo.walk_directory(folder, depth)
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.exists_sync(path))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        path.exists() || self.has_file(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        done(self.has_file(path))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        let is_below = |it: &Path| it != path && it.starts_with(path);
        done(path.is_dir() || self.project.built_in_paths().any(is_below))
    }
}
