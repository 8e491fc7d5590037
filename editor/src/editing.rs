//! The designs that are open for editing. The last of each kind to be selected is the *current*
//! one, which the pages and the viewport act on. The designer's guide calls it "in hand".

mod design_edit;
mod exercise;
mod open_design;
mod selection;
mod slot;

pub use exercise::{Exercise, Setup};
pub use open_design::OpenDesign;

use crate::design::{Board, Campaign, Lesson, Puzzle, PuzzleSet, Theme, Tier};
use crate::history::History;
use crate::project::{self, DataFolder, Move, Project, opening, recent};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, Library};
use bloom_content::puzzle::{PuzzleFile, PuzzleSetFile};
use bloom_content::schema::{Schema, write};
use bloom_content::{board::BoardFile, diagnostic::Diagnostic, files::DataFile, lesson};
use bloom_content::{campaign, pack::Manifest, theme, tier::TierFile};
use fyroxed_base::{Editor, Message, scene::Selection};
use slot::{AnySlot, FileEvent, MISSES_UNTIL_GONE, Slot};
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
    pub set: Option<OpenDesign<PuzzleSetFile>>,
    pub campaign: Option<OpenDesign<campaign::Campaign>>,
    pub manifest: OpenDesign<Manifest>,
    pub folder: Rc<DataFolder>,
    /// Why some edits are not on the disk, if any are not.
    pub unsaved: Option<Diagnostic>,
    /// Where their edits are recorded.
    pub history: History,
}

impl CurrentDesigns {
    /// A library whose defaults look like the current theme and opponent, and perhaps board, so that
    /// a preview has the designer's own names and pictures.
    pub fn library_for_previews(&self, with_board: bool) -> Library {
        fn file<F: Schema>(id: &str, value: &F) -> Option<DataFile> {
            let path = format!("{id}.{}", F::EXTENSION);
            value
                .check()
                .ok()
                .map(|()| DataFile::new(&path, write(value).into_bytes()))
        }
        let mut board = BoardFile::clone(&self.board.value());
        (board.theme, board.opponent) = Default::default();
        // A preview plays moves, which a strong opponent would be slow to answer.
        let quick = self
            .folder
            .library
            .tier(DEFAULT_TIER)
            .ok()
            .map(|default| TierFile {
                strength: 0,
                strategy: default.value.plays_by(),
                ..TierFile::clone(&self.tier.value())
            });
        let defaults = [
            file(DEFAULT_THEME, &*self.theme.value()),
            quick.and_then(|tier| file(DEFAULT_TIER, &tier)),
            file(DEFAULT_BOARD, &board).filter(|_| with_board),
        ];
        let is_words = |file: &&DataFile| file.extension() == "ftl";
        let words = self.folder.files.iter().filter(is_words).cloned();
        Library::new(&Vec::from_iter(words.chain(defaults.into_iter().flatten())))
    }
}

/// Owns every open design, and tracks which are current.
pub struct DesignManager {
    theme: Slot<Theme>,
    board: Slot<Board>,
    tier: Slot<Tier>,
    lesson: Slot<Lesson>,
    puzzle: Slot<Puzzle>,
    set: Slot<PuzzleSet>,
    campaign: Slot<Campaign>,
    manifest: OpenDesign<Manifest>,
    /// Whether a lesson has been selected more recently than a puzzle.
    prefers_lesson: bool,
    /// The editor's selection at the last update.
    selection: Selection,
    folder: Rc<DataFolder>,
    history: History,
    last_poll: Instant,
}

/// Opens the project's manifest. One that it lacks is written at its first edit.
fn open_manifest(project: &Project, folder: &DataFolder) -> OpenDesign<Manifest> {
    let usual = recent::released_manifest(project);
    let usual = usual.unwrap_or_else(|| opening::named_after(&project.name()));
    let (file, mut own) = (usual.file(), folder.files.iter());
    let own = own.find(|it| it.extension() == Manifest::EXTENSION);
    let path = project::in_project(&own.unwrap_or(&file).path);
    OpenDesign::open(&path, Some(file), usual)
}

impl DesignManager {
    /// Makes these designs current, as [`Self::current_paths`] listed them. In a pack, the
    /// designer's own come before the built-in defaults.
    pub fn new(project: &Project, history: &History, paths: &[PathBuf]) -> Self {
        let folder = Rc::new(DataFolder::default().read_if_changed().unwrap_or_default());
        let mut manager = Self {
            theme: Slot::new(project),
            board: Slot::new(project),
            tier: Slot::new(project),
            lesson: Slot::new(project),
            puzzle: Slot::new(project),
            set: Slot::new(project),
            campaign: Slot::new(project),
            manifest: open_manifest(project, &folder),
            prefers_lesson: false,
            selection: Selection::default(),
            folder: folder.clone(),
            history: history.clone(),
            last_poll: Instant::now(),
        };
        let own = folder.files.iter().rev().filter(|_| !project.is_game());
        let own = own.map(|file| project::in_project(&file.path));
        for path in own.chain(paths.iter().cloned()) {
            manager.take_in_hand(&path);
        }
        manager
    }

    fn slots(&mut self) -> [&mut dyn AnySlot; 7] {
        [
            &mut self.theme,
            &mut self.board,
            &mut self.tier,
            &mut self.set,
            &mut self.campaign,
            &mut self.puzzle,
            &mut self.lesson,
        ]
    }

    /// Opens a file, and returns the selection that shows it. `None` if the file is not a design.
    pub fn selection_of(&mut self, path: &Path) -> Option<Result<Selection, Diagnostic>> {
        let (extension, history) = (path.extension()?, self.history.clone());
        let mut slots = self.slots().into_iter();
        let slot = slots.find(|slot| extension.eq_ignore_ascii_case(slot.extension()))?;
        Some(slot.selection_of(path, &history))
    }

    /// Makes the design at a path current, if it can be read, without selecting it.
    pub fn take_in_hand(&mut self, path: &Path) {
        if let Some(Ok(selection)) = self.selection_of(path) {
            self.make_current(&selection);
        }
    }

    /// Makes the selected design current, and returns its path.
    fn make_current(&mut self, selection: &Selection) -> Option<PathBuf> {
        let try_slot =
            |slot: &mut dyn AnySlot| Some((slot.extension(), slot.make_current(selection)?));
        let (extension, path) = self.slots().into_iter().find_map(try_slot)?;
        if [lesson::Lesson::EXTENSION, PuzzleFile::EXTENSION].contains(&extension) {
            self.prefers_lesson = extension == lesson::Lesson::EXTENSION;
        }
        Some(path)
    }

    /// The current designs' paths. Of a lesson and a puzzle, the one selected later comes later.
    pub fn current_paths(&mut self) -> Vec<PathBuf> {
        let mut paths = self.slots().map(|slot| slot.current_path());
        if !self.prefers_lesson {
            paths.reverse();
        }
        paths.into_iter().flatten().collect()
    }

    pub fn follow_move(&mut self, moved: &Move) {
        self.slots()
            .into_iter()
            .for_each(|slot| slot.follow_move(moved));
    }

    /// Catches up with the editor's selection and with the disk. Returns the paths of the current
    /// designs that another program has deleted.
    pub fn update(&mut self, editor: &mut Editor) -> Vec<PathBuf> {
        self.selection
            .clone_from(&editor.scenes.current_scene_entry_ref().selection);
        if self.history.take_change() {
            self.poll(MISSES_UNTIL_GONE, editor);
        } else if self.last_poll.elapsed() > POLL_INTERVAL {
            return self.poll(1, editor);
        }
        Vec::new()
    }

    /// Reads what has changed, and returns the paths of the current designs that are gone.
    fn poll(&mut self, weight: u32, editor: &mut Editor) -> Vec<PathBuf> {
        let (selected_path, mut gone) = (self.selected_path(), Vec::new());
        for event in self.slots().map(|it| it.poll(weight)).into_iter().flatten() {
            editor.message_sender.send(Message::ForceSync);
            if let FileEvent::Gone(path) = event {
                if selected_path.as_ref() == Some(&path) {
                    self.selection = Selection::default();
                    editor.scenes.current_scene_entry_mut().selection = Selection::default();
                }
                gone.push(path);
            }
        }
        self.manifest.sync();
        if let Some(folder) = self.folder.read_if_changed() {
            self.folder = Rc::new(folder);
        }
        self.last_poll = Instant::now();
        gone
    }

    /// The file that the Inspector shows, if that is a design.
    pub fn selected_path(&mut self) -> Option<PathBuf> {
        self.make_current(&self.selection.clone())
    }

    pub fn current(&mut self) -> CurrentDesigns {
        let lesson = self.lesson.current().map(Exercise::Lesson);
        let puzzle = self.puzzle.current().map(Exercise::Puzzle);
        CurrentDesigns {
            theme: self.theme.current_or(DEFAULT_THEME),
            board: self.board.current_or(DEFAULT_BOARD),
            tier: self.tier.current_or(DEFAULT_TIER),
            exercise: if self.prefers_lesson {
                lesson.or(puzzle)
            } else {
                puzzle.or(lesson)
            },
            set: self.set.current(),
            campaign: self.campaign.current(),
            manifest: self.manifest.clone(),
            unsaved: self.slots().iter().find_map(|slot| slot.unsaved()),
            folder: self.folder.clone(),
            history: self.history.clone(),
        }
    }

    /// Writes each design's unsaved edits beside its file, before the editor closes.
    pub fn back_up_unsaved_edits(&mut self) {
        self.slots()
            .into_iter()
            .for_each(|slot| slot.back_up_unsaved_edits());
    }
}
