//! Loads the scenes, pictures, sounds and fonts that a theme names, and opponents' portraits.

use crate::{loading::errors::describe_failure, scene::audit::Audit};
use bloom_content::text::printable;
use bloom_content::theme::{Theme, file_path};
use bloom_session::panel::Portrait;
use bloom_view::Vec2;
use fyrox::asset::untyped::UntypedResource;
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};
use fyrox::core::{TypeUuidProvider, Uuid};
use fyrox::gui::font::Font;
use fyrox::resource::{model::Model, texture::Texture, texture::TextureResource};
use fyrox_sound::buffer::SoundBuffer;
use std::collections::BTreeMap;
use std::path::{Component, Path};

/// The files of one theme and the portraits on view, loading or loaded.
#[derive(Default)]
pub struct ThemeFiles {
    wanted: Vec<Wanted>,
    /// The requested resources, by their paths in the data folder.
    files: BTreeMap<String, UntypedResource>,
    problems: Vec<String>,
    is_loading: bool,
}

/// A file that a design names.
#[derive(PartialEq)]
struct Wanted {
    path: String,
    /// The type of resource that belongs there.
    kind: Uuid,
    /// The kind and the name of the design.
    named_by: (&'static str, String),
}

impl Wanted {
    fn all(theme: &Theme, portraits: &[Portrait]) -> Vec<Self> {
        let kinds = [
            (theme.scene_files(), Model::type_uuid()),
            (theme.picture_files(), Texture::type_uuid()),
            (theme.sound_files(), SoundBuffer::type_uuid()),
            (theme.font_files(), Font::type_uuid()),
        ];
        let of_theme = kinds.into_iter().flat_map(|(paths, kind)| {
            paths.into_iter().map(move |path| Self {
                path,
                kind,
                named_by: ("theme", theme.name.clone()),
            })
        });
        let of_opponents = portraits.iter().map(|portrait| Self {
            path: portrait.path.clone(),
            kind: Texture::type_uuid(),
            named_by: ("opponent", portrait.opponent.clone()),
        });
        of_theme.chain(of_opponents).collect()
    }

    /// The problem that the design names `file`, which is a path and what is wrong with it.
    fn problem(&self, file: &str) -> String {
        let (kind, name) = &self.named_by;
        format!("the {kind} {} names {file}", printable(name))
    }

    fn problem_that(&self, cause: &str) -> String {
        self.problem(&format!("data/{}, {cause}", printable(&self.path)))
    }
}

/// The width and the height of a picture that has loaded.
pub fn pixels_of(picture: &TextureResource) -> Option<Vec2> {
    let size = picture.state().data()?.kind().rectangle_size()?;
    Some(Vec2::new(size.x as f32, size.y as f32))
}

impl ThemeFiles {
    /// Whether each of these files has loaded or failed.
    pub(crate) fn are_loaded_for(&self, theme: &Theme, portraits: &[Portrait]) -> bool {
        !self.is_loading && self.wanted == Wanted::all(theme, portraits)
    }

    /// Requests the files if they are new, and audits them once they have loaded.
    pub fn update(&mut self, theme: &Theme, portraits: &[Portrait], resources: &ResourceManager) {
        let wanted = Wanted::all(theme, portraits);
        if wanted != self.wanted {
            *self = Self::request(wanted, resources);
        }
        if self.is_loading
            && let Some(problems) = self.audit(resources)
        {
            self.problems.extend(problems);
            self.is_loading = false;
        }
    }

    fn request(wanted: Vec<Wanted>, resources: &ResourceManager) -> Self {
        let (mut files, mut problems, io) = (BTreeMap::new(), Vec::new(), resources.resource_io());
        for each in &wanted {
            let path = Path::new("data").join(&each.path);
            let is_inside = path
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            let path = Some(path).filter(|path| is_inside && io.exists_sync(path));
            let kind_of = |path: &Path| {
                let state = resources.state();
                let loaders = state.loaders.lock();
                Some(loaders.loader_for(path)?.data_type_uuid())
            };
            let cause = match path {
                None => "which is not in the data folder",
                Some(path) if kind_of(&path) != Some(each.kind) => {
                    "which is not the kind of file that belongs there"
                }
                Some(path) => {
                    files.insert(each.path.clone(), resources.request_untyped(path));
                    continue;
                }
            };
            problems.push(each.problem_that(cause));
        }
        Self {
            wanted,
            files,
            problems,
            is_loading: true,
        }
    }

    /// Each requested file, with the first design that names it.
    fn requested(&self) -> impl Iterator<Item = (&Wanted, &UntypedResource)> {
        let named = |(path, file)| Some((self.wanted.iter().find(|it| &it.path == path)?, file));
        self.files.iter().filter_map(named)
    }

    /// The files' problems, or `None` while any is loading.
    fn audit(&self, resources: &ResourceManager) -> Option<Vec<String>> {
        let mut problems = Vec::new();
        for (wanted, file) in self.requested() {
            if file.is_loading() {
                return None;
            }
            problems.extend(describe_failure(file, resources).map(|fault| wanted.problem(&fault)));
            let model = file.try_cast::<Model>();
            let audit =
                model.and_then(|model| Some(Audit::of(model.state().data()?.get_scene(), false)));
            if let Some(audit) = audit {
                let holds_itself = audit.uses(file);
                let mut warnings = audit.warnings(resources)?;
                if holds_itself {
                    warnings.push("it holds a copy of itself, which is left out".into());
                }
                let named = |warning| format!("data/{}: {warning}", printable(&wanted.path));
                problems.extend(warnings.iter().map(named));
            }
        }
        Some(problems)
    }

    /// Reports the files that are still loading. One whose loader has panicked never finishes.
    pub(crate) fn stop_waiting(&mut self) {
        let stuck = self.requested().filter(|(_, file)| file.is_loading());
        let problems = stuck.map(|(it, _)| it.problem_that("which doesn't finish loading"));
        self.problems.extend(Vec::from_iter(problems));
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
    pub fn get<T: TypedResourceData>(&self, written: &str) -> Option<Resource<T>> {
        let file = self.files.get(&file_path(written)?)?;
        file.try_cast().filter(Resource::is_ok)
    }
}
