//! The scenes, pictures and sounds that a theme names, as they load.

use crate::scene::audit::Audit;
use bloom_content::{Theme, printable, theme::file_path};
use fyrox::{
    asset::{
        Resource, TypedResourceData, manager::ResourceManager, state::ResourceState,
        untyped::UntypedResource,
    },
    core::{TypeUuidProvider, Uuid, futures::FutureExt, io::FileError, visitor::error::VisitError},
    resource::{model::Model, texture::Texture},
};
use fyrox_sound::buffer::SoundBuffer;
use std::{
    collections::BTreeMap,
    path::{Component, Path},
};

/// One theme's files.
#[derive(Default)]
pub struct ThemeFiles {
    /// What the theme has asked for, as which kind.
    wanted: Vec<(String, Uuid)>,
    /// By their paths in the data folder.
    files: BTreeMap<String, UntypedResource>,
    problems: Vec<String>,
    is_loading: bool,
}

/// The start of one of the engine's errors, which may run to pages.
pub(crate) fn excerpt(cause: &str, characters: usize) -> String {
    printable(cause.trim()).chars().take(characters).collect()
}

/// Why a file can't be read as a `kind`, such as "scene".
pub(crate) fn unreadable(error: VisitError, kind: &str) -> String {
    match error {
        VisitError::FileLoadError(FileError::Custom(refusal)) => refusal,
        _ => format!("it is not a {kind}: {error}"),
    }
}

/// What is wrong with a file that has finished loading, to follow "uses" or "names".
pub(crate) fn fault_of(file: &UntypedResource, resources: &ResourceManager) -> Option<String> {
    let cause = match &file.lock().state {
        ResourceState::LoadError { error, .. } => error.to_string(),
        _ => return None,
    };
    let path = resources.resource_path(file);
    // The engine buries why `Assets` has refused a file in errors of its own.
    let read = |path| resources.resource_io().load_file(path).now_or_never();
    let cause = match path.as_deref().and_then(read) {
        Some(Err(FileError::Custom(refusal))) => excerpt(&refusal, 200),
        _ => excerpt(&cause, 200),
    };
    Some(match path {
        Some(path) => format!(
            "{}, which can't be used: {cause}",
            printable(&path.to_string_lossy())
        ),
        None => format!(
            "a file that is missing, or has lost its .meta file (its id is {})",
            file.resource_uuid()
        ),
    })
}

/// Each file that a theme names, with the id of the kind of resource that belongs there.
fn wanted_by(theme: &Theme) -> Vec<(String, Uuid)> {
    let kinds = [
        (
            theme.scene_files(),
            <Model as TypeUuidProvider>::type_uuid(),
        ),
        (
            theme.picture_files(),
            <Texture as TypeUuidProvider>::type_uuid(),
        ),
        (
            theme.sound_files(),
            <SoundBuffer as TypeUuidProvider>::type_uuid(),
        ),
    ];
    let wanted = kinds
        .into_iter()
        .flat_map(|(paths, kind)| paths.into_iter().map(move |path| (path, kind)));
    wanted.collect()
}

impl ThemeFiles {
    /// Whether all of a theme's files have come, or have failed to.
    pub(crate) fn are_settled_on(&self, theme: &Theme) -> bool {
        !self.is_loading && self.wanted == wanted_by(theme)
    }

    /// Asks for a theme's files if they are new, and looks them over once they have come.
    pub fn follow(&mut self, theme: &Theme, resources: &ResourceManager) {
        let wanted = wanted_by(theme);
        if wanted != self.wanted {
            *self = Self::request(wanted, &theme.name, resources);
        }
        if self.is_loading
            && let Some(problems) = self.look_over(&theme.name, resources)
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
                loaders
                    .loader_for(path)
                    .map(|loader| loader.data_type_uuid())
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
            problems.push(named_by(
                theme,
                &format!("data/{}, {fault}", printable(name)),
            ));
        }
        Self {
            wanted,
            files,
            problems,
            is_loading: true,
        }
    }

    fn look_over(&self, theme: &str, resources: &ResourceManager) -> Option<Vec<String>> {
        let mut problems = Vec::new();
        for (name, file) in &self.files {
            if file.is_loading() {
                return None;
            }
            problems.extend(fault_of(file, resources).map(|fault| named_by(theme, &fault)));
            let model = file.try_cast::<Model>();
            let audit =
                model.and_then(|model| Some(Audit::of(model.state().data()?.get_scene(), false)));
            if let Some(audit) = audit {
                let holds_itself = audit.uses(file);
                let mut remarks = audit.remarks(resources)?;
                if holds_itself {
                    remarks.push("it holds a copy of itself, which is left out".into());
                }
                let name = printable(name);
                problems.extend(
                    remarks
                        .iter()
                        .map(|remark| format!("data/{name}: {remark}")),
                );
            }
        }
        Some(problems)
    }

    /// Names those that are still on their way, as one is for ever whose loader has panicked.
    pub(crate) fn stop_waiting(&mut self, theme: &Theme) {
        for (name, _) in self.files.iter().filter(|(_, file)| file.is_loading()) {
            let cause = "which doesn't finish loading";
            let fault = format!("data/{}, {cause}", printable(name));
            self.problems.push(named_by(&theme.name, &fault));
        }
        self.is_loading = false;
    }

    /// Whether any is still on its way.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// What is missing, damaged or can't be honoured.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// The file at a path as the theme writes it, if that has loaded.
    pub(crate) fn get<T: TypedResourceData>(&self, written: &str) -> Option<Resource<T>> {
        let file = self.files.get(&file_path(written)?)?;
        file.try_cast().filter(Resource::is_ok)
    }
}

fn named_by(theme: &str, fault: &str) -> String {
    format!("the theme {} names {fault}", printable(theme))
}
