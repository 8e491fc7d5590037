//! Brings a design, a scene or a file into view.

use crate::editing::DesignManager;
use crate::{history::Place, panel::Tab, project::in_project, viewport};
use bloom_content::{diagnostic::Diagnostic, files::WEATHER_FOLDER};
use bloom_game::MAIN_SCENE;
use fyrox::graph::SceneGraph;
use fyroxed_base::{Editor, Message, scene::Selection};
use fyroxed_base::{scene::GameScene, world::selection::GraphSelection};
use std::path::Path;
use std::time::{Duration, Instant};

const OPENING_PAUSE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Navigator {
    wanted: Option<Place>,
    last_opening: Option<Instant>,
}

/// What has come into view.
pub struct Shown {
    pub tab: Tab,
    /// The path of the Inspector's field to scroll to, which may be empty.
    pub field: String,
}

/// Selects something. Unlike FyroxEd's own way, this leaves the scene's commands to be redone.
pub fn select(selection: Selection, editor: &mut Editor) {
    let current = &mut editor.scenes.current_scene_entry_mut().selection;
    if *current != selection {
        let old_selection = std::mem::replace(current, selection);
        editor
            .message_sender
            .send(Message::SelectionChanged { old_selection });
    }
    editor.message_sender.send(Message::ForceSync);
}

/// Selects the first particle system of the scene in front, if that is a weather prefab in which
/// nothing is selected. Returns its name.
pub fn select_weather(editor: &mut Editor) -> Option<String> {
    let entry = editor.scenes.current_scene_entry_ref();
    (entry.path.as_ref()?.starts_with(in_project(WEATHER_FOLDER)) && entry.selection.is_empty())
        .then_some(())?;
    let open = entry.controller.downcast_ref::<GameScene>()?;
    let graph = &editor.engine.scenes[open.scene].graph;
    let (system, node) = graph.find(open.scene_content_root, &mut |it| it.is_particle_system())?;
    let name = node.name_owned();
    select(
        Selection::new(GraphSelection::single_or_empty(system)),
        editor,
    );
    Some(name)
}

impl Navigator {
    pub fn show(&mut self, place: Place) {
        self.wanted = Some(place);
    }

    pub fn show_file(&mut self, path: &Path) {
        self.show(Place::File(path.to_owned(), String::new()));
    }

    pub fn is_busy(&self) -> bool {
        self.wanted.is_some()
    }

    /// Opens the main scene, in which the designs are previewed. One that doesn't open is not asked
    /// for at every update.
    pub fn open_main_scene(&mut self, editor: &Editor) {
        if self
            .last_opening
            .is_none_or(|at| at.elapsed() > OPENING_PAUSE)
        {
            self.last_opening = Some(Instant::now());
            editor
                .message_sender
                .send(Message::LoadScene(MAIN_SCENE.into()));
        }
    }

    /// Takes the next step to what is wanted. Fails if that is a design which can't be read.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        designs: &mut DesignManager,
    ) -> Option<Result<Shown, Diagnostic>> {
        let sender = editor.message_sender.clone();
        let (path, field) = match self.wanted.take()? {
            Place::File(path, field) => (path, field),
            Place::Scene(id) => {
                sender.send(Message::SetCurrentScene(id));
                return None;
            }
        };
        let Some(tab) = Tab::of(&path) else {
            sender.send(Message::SetAssetBrowserCurrentDir(
                path.parent()?.to_owned(),
            ));
            return None;
        };
        // A screen in front would hide the board.
        if tab != Tab::Pack && viewport::open_tree(editor).is_some() {
            self.open_main_scene(editor);
            self.wanted = Some(Place::File(path, field));
            return None;
        }
        self.last_opening = None;
        let exists = editor
            .engine
            .resource_manager
            .resource_io()
            .exists_sync(&path);
        match exists.then(|| designs.selection_of(&path)).flatten() {
            Some(Ok(selection)) => select(selection, editor),
            Some(Err(problem)) => return Some(Err(problem)),
            None => {}
        }
        Some(Ok(Shown { tab, field }))
    }
}
