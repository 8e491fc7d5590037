//! Work on whole files, each as one undo step: creating, adding, renaming and deleting them.

mod actions;
pub mod creating;
mod importing;
mod renaming;

pub use actions::{FileEvent, FileWork};

use crate::history::{Change, Direction, History, Obstacle, Place};
use crate::job::Job;
use crate::project::{self, file_name, in_data, in_project, write_or_remove};
use bloom_content::references::{Reference, named_by};
use bloom_content::{diagnostic::Diagnostic, files::DataFile};
use fyrox::core::futures::executor::block_on;
use fyroxed_base::Editor;
use std::path::{Path, PathBuf};

/// Files that have been added or removed. Undo and Redo each swap them with those on the disk.
struct FileSwap(Vec<(PathBuf, Option<Vec<u8>>)>);

impl Change for FileSwap {
    fn apply(&mut self, _: Direction, _: &mut Editor) -> Result<Place, Obstacle> {
        for (path, other) in &mut self.0 {
            let on_disk = path
                .exists()
                .then(|| bloom_disk::read_file(path))
                .transpose()?;
            write_or_remove(path, other.as_deref())?;
            *other = on_disk.map(|file| file.bytes.into_owned());
        }
        let (first, _) = self.0.first().ok_or(Obstacle::Gone)?;
        Ok(Place::File(first.clone(), String::new()))
    }
}

/// Writes new files as one step, which is named after the first.
fn add(files: &[(PathBuf, Vec<u8>)], history: &History) -> Result<(), Diagnostic> {
    for (path, bytes) in files {
        write_or_remove(path, Some(bytes))?;
    }
    let swap = FileSwap(Vec::from_iter(
        files.iter().map(|(path, _)| (path.clone(), None)),
    ));
    history.record(format!("adding {}", file_name(&files[0].0)), swap);
    Ok(())
}

/// The names of the designs among `files` that name the file at a path.
pub fn users_of(path: &Path, files: &[DataFile]) -> Vec<String> {
    let wanted = Reference::to(&in_data(path));
    let users = files.iter().filter(|file| named_by(file).contains(&wanted));
    users.map(|file| file_name(file.path.as_ref())).collect()
}

/// Records as one step the files that have been added or removed since `before` was read, and
/// returns what to tell the designer.
pub fn record_changes_since(before: &[DataFile], history: &History) -> Option<String> {
    let now = project::own_files().ok()?;
    let lacks = |files: &[DataFile], file: &DataFile| files.iter().all(|it| it.path != file.path);
    let added = now
        .iter()
        .filter(|file| lacks(before, file))
        .map(|file| (file, None));
    let removed = before.iter().filter(|file| lacks(&now, file));
    let changed = added.chain(removed.map(|file| (file, Some(file.bytes.to_vec()))));
    let swap = FileSwap(
        changed
            .map(|(file, other)| (in_project(&file.path), other))
            .collect(),
    );
    let (path, other) = swap.0.first()?;
    let name = file_name(path);
    let (verb, news) = match (other, &users_of(path, &now)[..]) {
        (None, _) => ("adding", format!("Added {name}.")),
        (_, []) => ("deleting", format!("Deleted {name}.")),
        (_, users) => (
            "deleting",
            format!(
                "Deleted {name}, which was used by {}. Ctrl+Z brings it back.",
                users.join(", ")
            ),
        ),
    };
    history.record(format!("{verb} {name}"), swap);
    Some(news)
}

/// The system's dialog for choosing a file or a folder.
#[derive(Default)]
pub struct FileDialog(Option<Job<PathBuf>>);

impl FileDialog {
    pub fn pick_file(&mut self, extensions: &[&str]) {
        // Linux's dialogs heed the case of an extension, and cameras write capitals.
        let cases = extensions
            .iter()
            .flat_map(|it| [it.to_string(), it.to_uppercase()]);
        let dialog =
            rfd::AsyncFileDialog::new().add_filter(extensions.join(", "), &Vec::from_iter(cases));
        self.start(|| dialog.pick_file());
    }

    pub fn pick_folder(&mut self, start: &Path) {
        let mut dialog = rfd::AsyncFileDialog::new();
        // Zenity doesn't start at all in a folder that isn't there.
        if start.is_dir() {
            dialog = dialog.set_directory(start);
        }
        self.start(|| dialog.pick_folder());
    }

    fn start<F>(&mut self, open: impl FnOnce() -> F)
    where
        F: Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    {
        self.0.get_or_insert_with(|| {
            let picking = open();
            Job::start(|_| block_on(picking).map(PathBuf::from))
        });
    }

    /// Takes the answer once the dialog has closed. It is `None` if that was cancelled, or if the
    /// desktop has no such dialog.
    pub fn take_picked(&mut self) -> Option<Option<PathBuf>> {
        Job::finish(&mut self.0)
    }
}
