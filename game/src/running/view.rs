//! The scene and the widget trees that show a session.

use super::live_scene::LiveScene;
use crate::loading::{Loaded, built_in_trees::BuiltInTrees};
use crate::ui::Screens;
use bloom_content::diagnostic::Diagnostic;
use bloom_session::{Session, input::Intent, panel::Panel};
use fyrox::{gui::UiContainer, scene::SceneContainer};
use std::sync::Arc;

pub(super) struct View {
    pub scene: LiveScene,
    pub screens: Screens,
    pub built_in_trees: Arc<BuiltInTrees>,
    /// What the scene and the trees hold that the game can't honour.
    warnings: Vec<Diagnostic>,
}

impl View {
    /// Hands what has loaded to the engine.
    pub fn new(
        loaded: Loaded,
        has_built_in_shaders: bool,
        scenes: &mut SceneContainer,
        uis: &mut UiContainer,
    ) -> Self {
        Self {
            scene: LiveScene::new(loaded.scene, has_built_in_shaders, scenes),
            screens: Screens::new(loaded.trees, loaded.edited, uis),
            built_in_trees: loaded.built_in,
            warnings: loaded.warnings,
        }
    }

    pub fn remove(self, scenes: &mut SceneContainer, uis: &mut UiContainer) {
        scenes.remove(self.scene.handle);
        self.screens.remove(uis);
    }

    /// All that is wrong with the scene, the widget trees and the theme's files.
    pub fn problems(&self) -> Vec<String> {
        let warnings = self.warnings.iter().map(Diagnostic::to_string);
        warnings.chain(self.scene.problems().cloned()).collect()
    }

    /// Lays the widgets out, and tells the session where they and the board lie. Returns the panel
    /// that they show.
    pub fn show_widgets(
        &mut self,
        session: &mut Session,
        scenes: &SceneContainer,
        uis: &mut UiContainer,
    ) -> Panel {
        self.scene.place_board(session, scenes);
        let (panel, files) = (session.panel(), &self.scene.files);
        let shown = self
            .screens
            .show(uis, &panel, session.theme(), files, session.viewport());
        for problem in shown.problems {
            session.report(problem);
        }
        session.handle(Intent::Arrange(shown.places));
        self.scene.portraits.clone_from(&panel.portraits);
        panel
    }
}
