//! The open designs of one kind, and which of them is current.

use super::{OpenDesign, selection::DesignSelection};
use crate::project::{Move, Project, in_project};
use crate::{design::Design, history::History};
use bloom_content::{diagnostic::Diagnostic, schema::Schema};
use fyrox::core::log::Log;
use fyroxed_base::scene::Selection;
use std::path::{Path, PathBuf};

/// A text editor may remove a file for a moment as it saves, so one missed poll is not enough.
pub const MISSES_UNTIL_GONE: u32 = 2;

pub struct Slot<D: Design> {
    project: Project,
    /// Every design that has been opened, since any may have edits that wait to be saved.
    opened: Vec<Tracked<D::File>>,
    current: Option<OpenDesign<D::File>>,
}

struct Tracked<F> {
    design: OpenDesign<F>,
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
    fn selection_of(&mut self, path: &Path, history: &History) -> Result<Selection, Diagnostic>;
    /// Makes the selected design current if it is of this kind, and returns its path.
    fn make_current(&mut self, selection: &Selection) -> Option<PathBuf>;
    fn current_path(&self) -> Option<PathBuf>;
    fn follow_move(&mut self, moved: &Move);
    /// Syncs the designs with their files, and closes those whose files are gone. A missing file
    /// counts as `weight` misses.
    fn poll(&mut self, weight: u32) -> Option<FileEvent>;
    /// Why a design's edits have not been saved, if any has such edits.
    fn unsaved(&self) -> Option<Diagnostic>;
    fn back_up_unsaved_edits(&self);
}

impl<D: Design> Slot<D> {
    pub fn new(project: &Project) -> Self {
        Self {
            project: project.clone(),
            opened: Vec::new(),
            current: None,
        }
    }

    pub fn current(&self) -> Option<OpenDesign<D::File>> {
        self.current.clone()
    }

    /// The current design. If there is none, the one with `default_id` becomes current.
    pub fn current_or(&mut self, default_id: &str) -> OpenDesign<D::File> {
        let path = || in_project(&format!("{0}s/{default_id}.{0}", D::File::EXTENSION));
        let design = self.current().unwrap_or_else(|| self.open(&path()));
        self.current.insert(design).clone()
    }

    fn open(&mut self, path: &Path) -> OpenDesign<D::File> {
        if let Some(Tracked { design, .. }) = self.opened.iter().find(|it| it.design.path() == path)
        {
            design.sync();
            return design.clone();
        }
        let design = OpenDesign::open(path, self.project.built_in(path).cloned(), D::template());
        // A design that never had a file keeps its template, and is not reported as gone.
        let misses = if self.project.has(path) {
            0
        } else {
            MISSES_UNTIL_GONE
        };
        self.opened.push(Tracked {
            design: design.clone(),
            misses,
        });
        design
    }
}

impl<D: Design> AnySlot for Slot<D> {
    fn extension(&self) -> &'static str {
        D::File::EXTENSION
    }

    fn selection_of(&mut self, path: &Path, history: &History) -> Result<Selection, Diagnostic> {
        let design = self.open(path);
        match design.problem() {
            Some(problem) if !design.has_been_read() => Err(problem),
            _ => Ok(Selection::new(DesignSelection::<D>(
                design,
                history.clone(),
            ))),
        }
    }

    fn make_current(&mut self, selection: &Selection) -> Option<PathBuf> {
        let DesignSelection::<D>(design, _) = selection.as_ref()?;
        (!design.is_closed()).then(|| self.current.insert(design.clone()).path())
    }

    fn current_path(&self) -> Option<PathBuf> {
        self.current.as_ref().map(OpenDesign::path)
    }

    fn follow_move(&mut self, Move { from, to }: &Move) {
        self.opened.retain(|it| it.design.path() != *to);
        for Tracked { design, .. } in self.opened.iter().filter(|it| it.design.path() == *from) {
            design.follow_rename(to, self.project.built_in(to).cloned());
        }
    }

    fn poll(&mut self, weight: u32) -> Option<FileEvent> {
        let mut is_changed = false;
        for Tracked { design, misses } in &mut self.opened {
            let is_watched = design.has_unsaved_edits() || self.current.as_ref() == Some(design);
            is_changed |= is_watched && design.sync();
            let before = *misses;
            *misses = match self.project.has(&design.path()) {
                true => 0,
                false => before.saturating_add(weight),
            };
            if before < MISSES_UNTIL_GONE && *misses >= MISSES_UNTIL_GONE {
                design.close();
            }
        }
        self.opened.retain(|it| !it.design.is_closed());
        let gone = self.current.take_if(|design| design.is_closed());
        gone.map(|design| FileEvent::Gone(design.path()))
            .or(is_changed.then_some(FileEvent::Changed))
    }

    fn unsaved(&self) -> Option<Diagnostic> {
        let mut designs = self.opened.iter().map(|it| &it.design);
        designs.find(|it| it.has_unsaved_edits())?.problem()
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
