//! The designs that are being worked on: the last of each kind to be selected.

mod slot;

use super::ledger::Ledger;
use crate::design::{Board, Lesson, Puzzle, Theme, Tier};
use bloom_content::{
    BoardDesign, DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, DataFile, LessonDesign, Library,
    PuzzleDesign, Schema, TierFile,
};
use fyroxed_base::{Editor, Message, scene::Selection};
use slot::{AnySlot, News, Slot};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
    time::{Duration, Instant},
};

pub const DATA: &str = "data";
/// How often the disk is looked at.
const POLL: Duration = Duration::from_millis(300);

/// What is in hand this instant.
pub struct Designs {
    pub theme: Ledger<bloom_content::Theme>,
    pub board: Ledger<BoardDesign>,
    pub tier: Ledger<TierFile>,
    pub exercise: Option<Exercise>,
    pub folder: Rc<Folder>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Lesson(Ledger<LessonDesign>),
    Puzzle(Ledger<PuzzleDesign>),
}

/// The data folder as it was last read.
#[derive(Default)]
pub struct Folder {
    stamp: u64,
    pub files: Vec<DataFile>,
    /// Every design that can be played.
    pub library: Library,
}

/// What has happened to the designs in hand.
pub enum Event {
    /// A file with this extension is newly selected.
    Selected(&'static str),
    Gone(PathBuf),
}

#[derive(Default)]
pub struct Shelf {
    theme: Slot<Theme>,
    board: Slot<Board>,
    tier: Slot<Tier>,
    lesson: Slot<Lesson>,
    puzzle: Slot<Puzzle>,
    /// Whether a lesson has been selected more lately than a puzzle.
    prefers_lesson: bool,
    selection: Selection,
    folder: Rc<Folder>,
    polled: Option<Instant>,
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl<F: Schema + Clone> Ledger<F> {
    pub fn name(&self) -> String {
        file_name(&self.path())
    }

    pub fn id(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default().to_owned();
        stem.to_string_lossy().to_lowercase()
    }
}

impl Shelf {
    fn slots(&mut self) -> [&mut dyn AnySlot; 5] {
        [
            &mut self.theme,
            &mut self.board,
            &mut self.tier,
            &mut self.puzzle,
            &mut self.lesson,
        ]
    }

    /// The selection that shows a file, or why it can't be read. Nothing, if it is no design.
    pub fn selection_of(&mut self, path: &Path) -> Option<Result<Selection, String>> {
        let extension = path.extension()?;
        let mut slots = self.slots().into_iter();
        let slot = slots.find(|slot| extension.eq_ignore_ascii_case(slot.extension()))?;
        Some(slot.selection_of(path))
    }

    /// Takes the selected design in hand, and returns its extension and its path.
    pub fn take(&mut self, selection: &Selection) -> Option<(&'static str, PathBuf)> {
        let take = |slot: &mut dyn AnySlot| Some((slot.extension(), slot.take(selection)?));
        let taken = self.slots().into_iter().find_map(take)?;
        match taken.0 {
            LessonDesign::EXTENSION => self.prefers_lesson = true,
            PuzzleDesign::EXTENSION => self.prefers_lesson = false,
            _ => {}
        }
        Some(taken)
    }

    /// In an order in which taking them restores the shelf.
    pub fn paths_in_hand(&mut self) -> Vec<PathBuf> {
        let mut paths = self.slots().map(|slot| slot.path_in_hand());
        if !self.prefers_lesson {
            paths.reverse();
        }
        paths.into_iter().flatten().collect()
    }

    /// Follows the selection, renames and the disk.
    pub fn follow(&mut self, editor: &mut Editor) -> Vec<Event> {
        let registry = editor
            .engine
            .resource_manager
            .state()
            .resource_registry
            .clone();
        for slot in self.slots() {
            slot.follow_renames(&registry.lock());
        }
        let (mut events, selection) = (
            Vec::new(),
            &editor.scenes.current_scene_entry_ref().selection,
        );
        if self.selection != *selection {
            self.selection = selection.clone();
            events.extend(self.take(selection).map(|(kind, _)| Event::Selected(kind)));
        }
        if self.polled.is_some_and(|polled| polled.elapsed() < POLL) {
            return events;
        }
        let selected = self.selected();
        for news in self.slots().map(AnySlot::poll).into_iter().flatten() {
            editor.message_sender.send(Message::ForceSync);
            if let News::Gone(path) = news {
                if selected.as_ref() == Some(&path) {
                    self.selection = Selection::default();
                    editor.scenes.current_scene_entry_mut().selection = Selection::default();
                }
                events.push(Event::Gone(path));
            }
        }
        self.read_folder();
        self.polled = Some(Instant::now());
        events
    }

    /// The file that the Inspector shows, if that is a design.
    pub fn selected(&mut self) -> Option<PathBuf> {
        self.take(&self.selection.clone()).map(|(_, path)| path)
    }

    pub fn designs(&mut self) -> Designs {
        let lesson = self.lesson.in_hand().map(Exercise::Lesson);
        let puzzle = self.puzzle.in_hand().map(Exercise::Puzzle);
        Designs {
            theme: self.theme.in_hand_or(DEFAULT_THEME),
            board: self.board.in_hand_or(DEFAULT_BOARD),
            tier: self.tier.in_hand_or(DEFAULT_TIER),
            exercise: if self.prefers_lesson { lesson } else { puzzle },
            folder: self.folder.clone(),
        }
    }

    /// Before the editor closes.
    pub fn rescue(&mut self) {
        self.slots().into_iter().for_each(|slot| slot.rescue());
    }

    fn read_folder(&mut self) {
        let stamp = bloom_disk::stamp(DATA.as_ref());
        if self.polled.is_none() || stamp != self.folder.stamp {
            let (files, _) = bloom_disk::read_folder(DATA.as_ref()).unwrap_or_default();
            let library = Library::new(&files);
            self.folder = Rc::new(Folder {
                stamp,
                files,
                library,
            });
        }
    }
}
