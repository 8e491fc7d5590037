//! Plays and exports the project, each once all that is open has been saved.

use crate::editing::CurrentDesigns;
use crate::panel::{AfterSaving, StudioPanel, Tab};
use crate::play::{self, Game};
use crate::project::{Home, Project, in_project};
use bloom_content::diagnostic::Diagnostic;
use bloom_content::text::first_free;
use fyroxed_base::{Editor, Message, ui_scene::UiScene};

pub struct Launcher {
    project: Project,
    home: Home,
    stage: Option<Stage>,
    game: Option<Game>,
}

enum Stage {
    /// A field that had the cursor is committing its text.
    Asked(AfterSaving),
    Saving(AfterSaving),
    ExportingForAPlayer,
}

/// Asks FyroxEd to save each changed scene and screen. A new one is given a name.
fn save_changes(editor: &Editor, project: &Project) {
    let mut named = Vec::new();
    for open in editor.scenes.iter().filter(|it| it.has_unsaved_changes) {
        let (folder, extension) = match open.controller.downcast_ref::<UiScene>() {
            Some(_) => ("ui/prefabs", "ui"),
            None => ("scenes", "rgs"),
        };
        let free = |name| {
            let path = in_project(&format!("{folder}/{name}.{extension}"));
            (!project.has(&path) && !named.contains(&path)).then_some(path)
        };
        let path = open
            .path
            .clone()
            .unwrap_or_else(|| first_free("unnamed", free));
        named.push(path.clone());
        editor
            .message_sender
            .send(Message::SaveScene { id: open.id, path });
    }
}

impl Launcher {
    pub fn new(project: &Project, home: &Home) -> Self {
        Self {
            project: project.clone(),
            home: home.clone(),
            stage: None,
            game: None,
        }
    }

    pub fn request(&mut self, action: AfterSaving) {
        self.stage = Some(Stage::Asked(action));
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_some()
    }

    /// Takes the next step. Returns what to tell the designer, if anything.
    pub fn update(
        &mut self,
        editor: &Editor,
        designs: &CurrentDesigns,
        panel: &mut StudioPanel,
    ) -> Option<Result<String, Diagnostic>> {
        let failure = |cause: String| Some(Err(Diagnostic::new("", cause)));
        if let Some(last_words) = Game::take_failure(&mut self.game) {
            return failure(last_words);
        }
        match self.stage.take()? {
            Stage::Asked(action) => {
                save_changes(editor, &self.project);
                self.stage = Some(Stage::Saving(action));
            }
            Stage::Saving(_)
                if let Some(open) = editor.scenes.iter().find(|it| it.has_unsaved_changes) =>
            {
                return failure(format!(
                    "{} can't be saved, so nothing is done",
                    open.name()
                ));
            }
            Stage::Saving(action) if panel.is_changing_designs(action) => {
                self.stage = Some(Stage::Saving(action))
            }
            Stage::Saving(action @ (AfterSaving::Play | AfterSaving::TryStage)) => {
                let flags = play::flags_for(designs, panel.tab(), action);
                return self.start(|launcher| Game::on_project(&flags, &launcher.home));
            }
            Stage::Saving(_) if let Some(problem) = &designs.unsaved => {
                return failure(format!(
                    "Your edits can't be saved, so no pack is written. {problem}"
                ));
            }
            Stage::Saving(action) => {
                panel.pack_page().export(designs, &self.project);
                self.stage =
                    (action == AfterSaving::TryAsAPlayer).then_some(Stage::ExportingForAPlayer);
            }
            Stage::ExportingForAPlayer => match panel.pack_page().take_export() {
                None => self.stage = Some(Stage::ExportingForAPlayer),
                Some(Some(zip)) => return self.start(|_| Game::as_a_player(&zip)),
                Some(None) => panel.set_tab(Tab::Pack),
            },
        }
        None
    }

    /// Ends the last game, and starts another.
    fn start(
        &mut self,
        start: impl FnOnce(&Self) -> Result<Game, Diagnostic>,
    ) -> Option<Result<String, Diagnostic>> {
        self.game = None;
        let game = start(self).map(|game| self.game = Some(game));
        Some(game.map(|()| "The game opens in a window of its own.".into()))
    }

    pub fn end_game(&mut self) {
        self.game = None;
    }
}
