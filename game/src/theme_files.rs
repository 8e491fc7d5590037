//! Loads the scenes, pictures, sounds and fonts that a theme names.

use crate::{loading::errors::describe_failure, scene::audit::Audit};
use bloom_content::text::printable;
use bloom_content::theme::{Theme, file_path};
use fyrox::asset::untyped::UntypedResource;
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};
use fyrox::core::{TypeUuidProvider, Uuid};
use fyrox::gui::font::Font;
use fyrox::resource::{model::Model, texture::Texture};
use fyrox_sound::buffer::SoundBuffer;
use std::collections::BTreeMap;
use std::path::{Component, Path};

/// The files of one theme, loading or loaded.
#[derive(Default)]
pub struct ThemeFiles {
    /// Each path that the theme names, with the type of resource that belongs there.
    wanted: Vec<(String, Uuid)>,
    /// The requested resources, by their paths in the data folder.
    files: BTreeMap<String, UntypedResource>,
    problems: Vec<String>,
    is_loading: bool,
}

/// Each file that a theme names, with the id of the kind of resource that belongs there.
fn wanted_by(theme: &Theme) -> Vec<(String, Uuid)> {
    fn of_kind<T: TypeUuidProvider>(
        paths: impl IntoIterator<Item = String>,
    ) -> Vec<(String, Uuid)> {
        Vec::from_iter(paths.into_iter().map(|path| (path, T::type_uuid())))
    }
    let mut wanted = of_kind::<Model>(theme.scene_files());
    wanted.extend(of_kind::<Texture>(theme.picture_files()));
    wanted.extend(of_kind::<SoundBuffer>(theme.sound_files()));
    wanted.extend(of_kind::<Font>(theme.font_files()));
    wanted
}

impl ThemeFiles {
    /// Whether each of a theme's files has loaded or failed.
    pub(crate) fn are_loaded_for(&self, theme: &Theme) -> bool {
        !self.is_loading && self.wanted == wanted_by(theme)
    }

    /// Requests a theme's files if they are new, and audits them once they have loaded.
    pub fn update(&mut self, theme: &Theme, resources: &ResourceManager) {
        let wanted = wanted_by(theme);
        if wanted != self.wanted {
            *self = Self::request(wanted, &theme.name, resources);
        }
        if self.is_loading
            && let Some(problems) = self.audit(&theme.name, resources)
        {
            self.problems.extend(problems);
            self.is_loading = false;
        }
    }

    fn request(wanted: Vec<(String, Uuid)>, theme: &str, resources: &ResourceManager) -> Self {
        let (mut files, mut problems, io) = (BTreeMap::new(), Vec::new(), resources.resource_io());
        for (name, kind) in &wanted {
            let path = Path::new("data").join(name);
            let is_inside = path
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            let path = Some(path).filter(|path| is_inside && io.exists_sync(path));
            let kind_of = |path: &Path| {
                let state = resources.state();
                let loaders = state.loaders.lock();
                Some(loaders.loader_for(path)?.data_type_uuid())
            };
            let fault = match path {
                None => "which is not in the data folder",
                Some(path) if kind_of(&path) != Some(*kind) => {
                    "which is not the kind of file that belongs there"
                }
                Some(path) => {
                    files.insert(name.clone(), resources.request_untyped(path));
                    continue;
                }
            };
            let fault = format!("data/{}, {fault}", printable(name));
            problems.push(named_by(theme, &fault));
        }
        Self {
            wanted,
            files,
            problems,
            is_loading: true,
        }
    }

    /// The files' problems, or `None` while any is loading.
    fn audit(&self, theme: &str, resources: &ResourceManager) -> Option<Vec<String>> {
        let mut problems = Vec::new();
        for (name, file) in &self.files {
            if file.is_loading() {
                return None;
            }
            problems.extend(describe_failure(file, resources).map(|fault| named_by(theme, &fault)));
            let model = file.try_cast::<Model>();
            let audit =
                model.and_then(|model| Some(Audit::of(model.state().data()?.get_scene(), false)));
            if let Some(audit) = audit {
                let holds_itself = audit.uses(file);
                let mut warnings = audit.warnings(resources)?;
                if holds_itself {
                    warnings.push("it holds a copy of itself, which is left out".into());
                }
                let named = |warning| format!("data/{}: {warning}", printable(name));
                problems.extend(warnings.iter().map(named));
            }
        }
        Some(problems)
    }

    /// Reports the files that are still loading. One whose loader has panicked never finishes.
    pub(crate) fn stop_waiting(&mut self, theme: &Theme) {
        for (name, _) in self.files.iter().filter(|(_, file)| file.is_loading()) {
            let cause = "which doesn't finish loading";
            let fault = format!("data/{}, {cause}", printable(name));
            self.problems.push(named_by(&theme.name, &fault));
        }
        self.is_loading = false;
    }

    /// Whether any file is still loading.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// What is missing, damaged or can't be honoured.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// The loaded resource at a path, which is given as the theme writes it.
    pub(crate) fn get<T: TypedResourceData>(&self, written: &str) -> Option<Resource<T>> {
        let file = self.files.get(&file_path(written)?)?;
        file.try_cast().filter(Resource::is_ok)
    }
}

fn named_by(theme: &str, fault: &str) -> String {
    format!("the theme {} names {fault}", printable(theme))
}
