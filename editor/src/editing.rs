//! The designs that are open for editing. The last of each kind to be selected is the *current*
//! one, which the pages and the viewport act on. The designer's guide calls it "in hand".

mod command;
mod exercise;
mod open_design;
mod selection;
mod slot;

pub use exercise::{Exercise, Setup};
pub use open_design::OpenDesign;

use crate::design::{Board, Lesson, Puzzle, Theme, Tier};
use crate::project::DataFolder;
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER};
use bloom_content::{board::BoardFile, diagnostic::Diagnostic, lesson, puzzle::PuzzleFile};
use bloom_content::{schema::Schema, theme, tier::TierFile};
use fyroxed_base::{Editor, Message, scene::Selection};
use slot::{AnySlot, FileEvent, Slot};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How often the disk is checked for changes.
const POLL_INTERVAL: Duration = Duration::from_millis(300);

/// The current design of each kind, and the data folder, for one update.
pub struct CurrentDesigns {
    pub theme: OpenDesign<theme::Theme>,
    pub board: OpenDesign<BoardFile>,
    pub tier: OpenDesign<TierFile>,
    pub exercise: Option<Exercise>,
    pub folder: Rc<DataFolder>,
}

/// A change of the current designs.
pub enum DesignEvent {
    /// A design with this extension has been selected.
    Selected(&'static str),
    /// A current design's file has been deleted.
    Gone(PathBuf),
}

/// Owns every open design, and tracks which are current.
#[derive(Default)]
pub struct DesignManager {
    theme: Slot<Theme>,
    board: Slot<Board>,
    tier: Slot<Tier>,
    lesson: Slot<Lesson>,
    puzzle: Slot<Puzzle>,
    /// Whether a lesson has been selected more recently than a puzzle.
    prefers_lesson: bool,
    /// The editor's selection at the last update.
    selection: Selection,
    folder: Rc<DataFolder>,
    last_poll: Option<Instant>,
}

impl DesignManager {
    /// Makes these designs current, as [`Self::current_paths`] listed them.
    pub fn restore(paths: &[PathBuf]) -> Self {
        let mut manager = Self::default();
        for path in paths {
            if let Some(Ok(selection)) = manager.selection_of(path) {
                manager.make_current(&selection);
            }
        }
        manager
    }

    fn slots(&mut self) -> [&mut dyn AnySlot; 5] {
        [
            &mut self.theme,
            &mut self.board,
            &mut self.tier,
            &mut self.puzzle,
            &mut self.lesson,
        ]
    }

    /// Opens a file, and returns the selection that shows it. `None` if the file is not a design.
    pub fn selection_of(&mut self, path: &Path) -> Option<Result<Selection, Diagnostic>> {
        let extension = path.extension()?;
        let mut slots = self.slots().into_iter();
        let slot = slots.find(|slot| extension.eq_ignore_ascii_case(slot.extension()))?;
        Some(slot.selection_of(path))
    }

    /// Makes the selected design current, and returns its extension and path.
    fn make_current(&mut self, selection: &Selection) -> Option<(&'static str, PathBuf)> {
        let try_slot =
            |slot: &mut dyn AnySlot| Some((slot.extension(), slot.make_current(selection)?));
        let (extension, path) = self.slots().into_iter().find_map(try_slot)?;
        if [lesson::Lesson::EXTENSION, PuzzleFile::EXTENSION].contains(&extension) {
            self.prefers_lesson = extension == lesson::Lesson::EXTENSION;
        }
        Some((extension, path))
    }

    /// The current designs' paths. Of a lesson and a puzzle, the one selected later comes later.
    pub fn current_paths(&mut self) -> Vec<PathBuf> {
        let mut paths = self.slots().map(|slot| slot.current_path());
        if !self.prefers_lesson {
            paths.reverse();
        }
        paths.into_iter().flatten().collect()
    }

    /// Catches up with the editor's selection, renamed files and changes on the disk.
    pub fn update(&mut self, editor: &mut Editor) -> Vec<DesignEvent> {
        let resources = &editor.engine.resource_manager;
        let registry = resources.state().resource_registry.clone();
        for slot in self.slots() {
            slot.follow_renames(&registry.lock());
        }
        let mut events = Vec::new();
        let selection = &editor.scenes.current_scene_entry_ref().selection;
        if self.selection != *selection {
            self.selection = selection.clone();
            let current = self.make_current(selection);
            events.extend(current.map(|(extension, _)| DesignEvent::Selected(extension)));
        }
        if self
            .last_poll
            .is_some_and(|at| at.elapsed() < POLL_INTERVAL)
        {
            return events;
        }
        let selected_path = self.selected_path();
        for event in self.slots().map(AnySlot::poll).into_iter().flatten() {
            editor.message_sender.send(Message::ForceSync);
            if let FileEvent::Gone(path) = event {
                if selected_path.as_ref() == Some(&path) {
                    self.selection = Selection::default();
                    editor.scenes.current_scene_entry_mut().selection = Selection::default();
                }
                events.push(DesignEvent::Gone(path));
            }
        }
        if let Some(folder) = self.folder.read_if_changed() {
            self.folder = Rc::new(folder);
        }
        self.last_poll = Some(Instant::now());
        events
    }

    /// The file that the Inspector shows, if that is a design.
    pub fn selected_path(&mut self) -> Option<PathBuf> {
        self.make_current(&self.selection.clone())
            .map(|(_, path)| path)
    }

    pub fn current(&mut self) -> CurrentDesigns {
        let lesson = self.lesson.current().map(Exercise::Lesson);
        let puzzle = self.puzzle.current().map(Exercise::Puzzle);
        CurrentDesigns {
            theme: self.theme.current_or(DEFAULT_THEME),
            board: self.board.current_or(DEFAULT_BOARD),
            tier: self.tier.current_or(DEFAULT_TIER),
            exercise: if self.prefers_lesson { lesson } else { puzzle },
            folder: self.folder.clone(),
        }
    }

    /// Writes each design's unsaved edits beside its file, before the editor closes.
    pub fn back_up_unsaved_edits(&mut self) {
        self.slots()
            .into_iter()
            .for_each(|slot| slot.back_up_unsaved_edits());
    }
}
