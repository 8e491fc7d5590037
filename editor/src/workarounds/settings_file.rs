//! Keeps FyroxEd's `settings.ron` in the studio's home. FyroxEd writes it to the current folder,
//! which is the designer's project.

use crate::project::{Home, Project, about};
use bloom_content::diagnostic::Diagnostic;
use fyrox::{core::log::Log, engine::ApplicationLoopController};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::path::{Path, PathBuf};
use std::{env, fs};

const NAME: &str = "settings.ron";

pub struct SettingsFile {
    home: PathBuf,
}

impl SettingsFile {
    /// Makes the home the current folder, for FyroxEd to read its settings from. Those that it has
    /// left in the project come first.
    pub fn enter(Home(home): &Home, project: Option<&Project>) -> Result<Self, Diagnostic> {
        env::set_current_dir(home).map_err(|error| about(home, error))?;
        let settings = Self { home: home.clone() };
        if let Some(project) = project {
            settings.take_from(&project.folder);
        }
        Ok(settings)
    }

    fn take_from(&self, folder: &Path) {
        let stray = folder.join(NAME);
        if let Ok(bytes) = fs::read(&stray) {
            let kept = bloom_disk::write_atomically(&self.home.join(NAME), &bytes);
            Log::verify(kept.map(|()| Log::verify(fs::remove_file(stray))));
        }
    }

    fn take_from_project(&self, editor: &Editor) {
        if editor.plugins.try_get::<crate::studio::Studio>().is_some() {
            self.take_from(".".as_ref());
        }
    }
}

impl EditorPlugin for SettingsFile {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.take_from_project(editor);
    }

    fn on_exit(&mut self, editor: &mut Editor) {
        self.take_from_project(editor);
    }
}
