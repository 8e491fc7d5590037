//! The theme, the board and the tier that are being worked on: the last of each to be selected.

use crate::design::{Board, Design, Theme, Tier};
use bloom_content::{
    BoardDesign, DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, Library, Schema, TierFile,
};
use fyrox::{
    asset::{Resource, manager::ResourceManager, untyped::UntypedResource},
    core::{futures::executor::block_on, log::Log},
};
use fyroxed_base::{Editor, scene::Selection};
use std::{
    path::{Path, PathBuf},
    ptr,
    rc::Rc,
    time::{Duration, Instant},
};

pub const DATA: &str = "data";
/// How often the folder is looked at for tiers that have come or gone.
const RESCAN: Duration = Duration::from_secs(1);

/// A design as it stands this instant.
pub struct Open<F> {
    pub path: PathBuf,
    pub file: F,
}

pub struct Designs {
    pub theme: Open<bloom_content::Theme>,
    pub board: Open<BoardDesign>,
    pub tier: Open<TierFile>,
    /// The extension of the design that is selected now.
    pub selected: Option<&'static str>,
    /// Every design in the data folder that can be played.
    pub library: Rc<Library>,
}

#[derive(Default)]
pub struct OpenDesigns {
    theme: Slot<Theme>,
    pub board: Slot<Board>,
    tier: Slot<Tier>,
    /// Whether a command has run since the last look. A change without one came from the disk.
    may_be_edited: bool,
    selection: Selection,
    /// The file that the selection is of.
    selected: Option<PathBuf>,
    is_selection_new: bool,
    /// The library, the folder's stamp when it was read, and when that was last checked.
    library: Option<(Rc<Library>, u64, Instant)>,
}

impl<F> Open<F> {
    pub fn name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn id(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    }
}

fn is_kind<D: Design>(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(D::File::EXTENSION))
}

/// The editor keeps an asset selection's path to itself, but hands out the data that is selected.
fn selected_file(editor: &Editor) -> Option<PathBuf> {
    let (entry, resources) = (
        editor.scenes.current_scene_entry_ref(),
        &editor.engine.resource_manager,
    );
    let mut selected = None;
    entry
        .selection
        .first_selected_entity(&*entry.controller, &editor.engine.scenes, &mut |info| {
            selected = Some(ptr::from_ref(info.entity).cast::<()>());
        });
    let loaded: Vec<_> = resources.state().iter().cloned().collect();
    let address = |resource: &UntypedResource| {
        resource
            .lock()
            .state
            .data_ref()
            .map(|data| ptr::from_ref(&*data.0).cast::<()>())
    };
    resources.resource_path(
        loaded
            .iter()
            .find(|resource| selected.is_some() && address(resource) == selected)?,
    )
}

/// The design of one kind that is in hand.
pub struct Slot<D: Design> {
    pub resource: Option<Resource<D>>,
    /// What it held when it was last looked at.
    seen: Option<D::File>,
}

impl<D: Design> Default for Slot<D> {
    fn default() -> Self {
        Self {
            resource: None,
            seen: None,
        }
    }
}

impl<D: Design> Slot<D> {
    /// Follows a new selection, or goes back to the usual file if the one in hand is gone.
    fn open(
        &mut self,
        selected: Option<&Path>,
        usual: &str,
        may_be_edited: bool,
        resources: &ResourceManager,
    ) -> Open<D::File> {
        let path_of = |resource: &Resource<D>| {
            resources
                .resource_path(resource)
                .filter(|path| path.exists())
        };
        let load = |path: &Path| Self {
            resource: path
                .exists()
                .then(|| block_on(resources.request::<D>(path)).ok())
                .flatten(),
            seen: None,
        };
        if let Some(selected) = selected
            .filter(|path| is_kind::<D>(path))
            .map(load)
            .filter(|slot| slot.resource.is_some())
        {
            *self = selected;
        }
        let usual = PathBuf::from(format!("{DATA}/{0}s/{usual}.{0}", D::File::EXTENSION));
        if self.resource.as_ref().and_then(path_of).is_none() {
            *self = load(&usual);
        }
        // A resource that is being read again has no data for a moment.
        let loaded = self
            .resource
            .clone()
            .and_then(|resource| block_on(resource).ok());
        let design = loaded
            .and_then(|resource| resource.state().data().cloned())
            .unwrap_or_default();
        let (path, file) = (self.resource.as_ref().and_then(path_of), design.to_file());
        let has_changed = self
            .seen
            .replace(file.clone())
            .is_some_and(|seen| seen != file);
        if let Some(path) = path.as_ref().filter(|_| has_changed && may_be_edited) {
            Log::verify(design.save_to(path));
        }
        Open {
            path: path.unwrap_or(usual),
            file,
        }
    }
}

impl OpenDesigns {
    /// The designs in hand, once the editor knows its files.
    pub fn follow(&mut self, editor: &Editor) -> Option<Designs> {
        let resources = &editor.engine.resource_manager;
        if !resources.registry_is_loaded() || !editor.scenes.has_active_scene() {
            return None;
        }
        let selection = &editor.scenes.current_scene_entry_ref().selection;
        let is_new = self.selection != *selection;
        if is_new {
            self.selection = selection.clone();
            self.selected = selected_file(editor);
        }
        let selected = self.selected.clone();
        let selected = selected.as_deref();
        let fresh = selected.filter(|_| is_new);
        self.is_selection_new |= fresh.is_some();
        let extensions = [
            bloom_content::Theme::EXTENSION,
            BoardDesign::EXTENSION,
            TierFile::EXTENSION,
        ];
        let may_be_edited = std::mem::take(&mut self.may_be_edited);
        Some(Designs {
            theme: self
                .theme
                .open(fresh, DEFAULT_THEME, may_be_edited, resources),
            board: self
                .board
                .open(fresh, DEFAULT_BOARD, may_be_edited, resources),
            tier: self
                .tier
                .open(fresh, DEFAULT_TIER, may_be_edited, resources),
            selected: extensions.into_iter().find(|extension| {
                selected
                    .and_then(Path::extension)
                    .is_some_and(|found| found == *extension)
            }),
            library: self.library(),
        })
    }

    /// Once for each newly selected file: whether it is a board.
    pub fn take_new_selection(&mut self) -> Option<bool> {
        std::mem::take(&mut self.is_selection_new)
            .then(|| self.selected.as_deref().is_some_and(is_kind::<Board>))
    }

    /// The Inspector saves an edit, but neither its undoing nor a pasted value, so this does.
    pub fn expect_edit(&mut self) {
        self.may_be_edited = true;
    }

    fn library(&mut self) -> Rc<Library> {
        if let Some((library, _, _)) = self
            .library
            .as_ref()
            .filter(|(_, _, checked)| checked.elapsed() < RESCAN)
        {
            return library.clone();
        }
        let stamp = bloom_disk::stamp(DATA.as_ref());
        let known = self
            .library
            .take()
            .filter(|(_, old, _)| *old == stamp)
            .map(|(library, _, _)| library);
        let read = || {
            Rc::new(Library::new(
                &bloom_disk::read_folder(DATA.as_ref()).unwrap_or_default().0,
            ))
        };
        self.library
            .insert((known.unwrap_or_else(read), stamp, Instant::now()))
            .0
            .clone()
    }
}
