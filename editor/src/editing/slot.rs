//! The open designs of one kind, and which of them is current.

use super::{OpenDesign, selection::DesignSelection};
use crate::{design::Design, project::DATA_FOLDER};
use bloom_content::{diagnostic::Diagnostic, schema::Schema};
use fyrox::asset::registry::ResourceRegistry;
use fyrox::core::{log::Log, uuid::Uuid};
use fyroxed_base::scene::Selection;
use std::path::{Path, PathBuf};

/// A text editor may remove a file for a moment as it saves, so one missed poll is not enough.
const MISSES_UNTIL_GONE: u32 = 2;

pub struct Slot<D: Design> {
    /// Every design that has been opened, since an undo may reach any of them.
    opened: Vec<Tracked<D::File>>,
    current: Option<OpenDesign<D::File>>,
}

struct Tracked<F> {
    design: OpenDesign<F>,
    /// The file's id in the resource registry, which survives a rename.
    id: Option<Uuid>,
    /// How many polls in a row have not found the file.
    misses: u32,
}

/// What a poll found on the disk.
pub enum FileEvent {
    Changed,
    Gone(PathBuf),
}

/// A [`Slot`] with its kind of design erased.
pub trait AnySlot {
    fn extension(&self) -> &'static str;
    /// Opens a file, and returns the selection that shows it in the Inspector.
    fn selection_of(&mut self, path: &Path) -> Result<Selection, Diagnostic>;
    /// Makes the selected design current if it is of this kind, and returns its path.
    fn make_current(&mut self, selection: &Selection) -> Option<PathBuf>;
    fn current_path(&self) -> Option<PathBuf>;
    fn follow_renames(&mut self, registry: &ResourceRegistry);
    /// Syncs the designs with their files, and closes those whose files are gone.
    fn poll(&mut self) -> Option<FileEvent>;
    fn back_up_unsaved_edits(&self);
}

impl<D: Design> Default for Slot<D> {
    fn default() -> Self {
        Self {
            opened: Vec::new(),
            current: None,
        }
    }
}

impl<D: Design> Slot<D> {
    pub fn current(&self) -> Option<OpenDesign<D::File>> {
        self.current.clone()
    }

    /// The current design. If there is none, the one with `default_id` becomes current.
    pub fn current_or(&mut self, default_id: &str) -> OpenDesign<D::File> {
        let design = self.current().unwrap_or_else(|| {
            self.open(format!("{DATA_FOLDER}/{0}s/{default_id}.{0}", D::File::EXTENSION).as_ref())
        });
        self.current.insert(design).clone()
    }

    fn open(&mut self, path: &Path) -> OpenDesign<D::File> {
        if let Some(Tracked { design, .. }) = self.opened.iter().find(|it| it.design.path() == path)
        {
            design.sync();
            return design.clone();
        }
        let design = OpenDesign::open(path, D::template());
        // A design that never had a file keeps its template, and is not reported as gone.
        let misses = if path.exists() { 0 } else { MISSES_UNTIL_GONE };
        self.opened.push(Tracked {
            design: design.clone(),
            id: None,
            misses,
        });
        design
    }
}

impl<D: Design> AnySlot for Slot<D> {
    fn extension(&self) -> &'static str {
        D::File::EXTENSION
    }

    fn selection_of(&mut self, path: &Path) -> Result<Selection, Diagnostic> {
        let design = self.open(path);
        match design.problem() {
            Some(problem) if !design.has_been_read() => Err(problem),
            _ => Ok(Selection::new(DesignSelection::<D>(design))),
        }
    }

    fn make_current(&mut self, selection: &Selection) -> Option<PathBuf> {
        let DesignSelection::<D>(design) = selection.as_ref()?;
        (!design.is_closed()).then(|| self.current.insert(design.clone()).path())
    }

    fn current_path(&self) -> Option<PathBuf> {
        self.current.as_ref().map(OpenDesign::path)
    }

    fn follow_renames(&mut self, registry: &ResourceRegistry) {
        for Tracked { design, id, .. } in &mut self.opened {
            match id.and_then(|id| registry.uuid_to_path(id)) {
                Some(path) => design.follow_rename(path),
                None => *id = registry.path_to_uuid(&design.path()),
            }
        }
    }

    fn poll(&mut self) -> Option<FileEvent> {
        let mut is_changed = false;
        for Tracked { design, misses, .. } in &mut self.opened {
            let is_watched = design.has_unsaved_edits() || self.current.as_ref() == Some(design);
            is_changed |= is_watched && design.sync();
            *misses = if design.path().exists() {
                0
            } else {
                misses.saturating_add(1)
            };
            if *misses == MISSES_UNTIL_GONE {
                design.close();
            }
        }
        self.opened.retain(|it| !it.design.is_closed());
        let gone = self.current.take_if(|design| design.is_closed());
        gone.map(|design| FileEvent::Gone(design.path()))
            .or(is_changed.then_some(FileEvent::Changed))
    }

    fn back_up_unsaved_edits(&self) {
        for outcome in self
            .opened
            .iter()
            .filter_map(|it| it.design.back_up_unsaved_edits())
        {
            Log::warn(match outcome {
                Ok(path) => format!("Edits that could not be saved are in {}.", path.display()),
                Err(problem) => problem.to_string(),
            });
        }
    }
}
