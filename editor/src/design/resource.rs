//! Lets the Asset Browser load and create designs. [`crate::editing`] saves their edits.

use super::mirror::Mirror;
use bloom_content::files::built_in;
use bloom_content::schema::{Schema, read_unchecked, write};
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{TypedResourceData, io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::core::{reflect::prelude::*, uuid::Uuid};
use fyrox::resource::texture::TextureResource;
use std::path::{Path, PathBuf};
use std::{error::Error, fmt::Debug, marker::PhantomData, sync::Arc};

/// A resource that mirrors one kind of data file.
pub trait Design: TypedResourceData + Mirror<Self::File> + Clone + Sync {
    type File: Schema + Clone + Debug + PartialEq + 'static;

    /// The value of a newly created design.
    fn template() -> Self::File;

    /// The mirror of a design that the Inspector shows one part at a time.
    fn of_part(file: &Self::File, _part: usize) -> Self {
        Self::of(file)
    }

    /// The design's picture in the Asset Browser and in a picker.
    fn thumbnail(file: &Self::File, resources: &ResourceManager) -> Option<TextureResource>;

    /// What the Inspector calls the field at a path, as in "Backdrop > Picture".
    fn label_of(&self, path: &str) -> String {
        label_of(self, path)
    }

    /// Makes the changes that go with that of the field at `path`.
    fn follow_change(&mut self, _path: &str, _before: &Self::File) {}

    /// A copy of `file` with the mirror's fields written over it.
    fn applied_to(&self, file: &Self::File) -> Self::File {
        let mut file = file.clone();
        self.copy_to(&mut file);
        file
    }

    /// Writes the design to a new file. Fails if the file exists.
    fn create(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        if path.exists() {
            return Err(format!("{} exists already", path.display()).into());
        }
        let text = write(&self.applied_to(&Self::template()));
        Ok(bloom_disk::write_atomically(path, text.as_bytes())?)
    }
}

pub(super) fn label_of(mirror: &dyn Reflect, path: &str) -> String {
    let mut labels = Vec::new();
    let mut visit = |at: &str, field: Option<&FieldRef>, _: &dyn Reflect| {
        let leads_there = path
            .strip_prefix(at)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']));
        labels.extend(
            field
                .filter(|_| leads_there)
                .map(|it| it.display_name.to_owned()),
        );
    };
    mirror.enumerate_fields_recursively(&mut visit, &[]);
    labels.dedup();
    labels.join(" > ")
}

/// Reads the built-in design with this id, to use as a template.
pub fn read_built_in<F: Schema>(id: &str) -> F {
    let mut files = built_in().into_iter();
    let file = files.find(|file| file.id() == id && file.extension() == F::EXTENSION);
    let read = file.and_then(|file| read_unchecked(&file.origin, &file.bytes).ok());
    read.unwrap_or_else(|| panic!("new designs start from {id}.{}: restore it", F::EXTENSION))
}

struct Loader<D>([&'static str; 1], PhantomData<D>);

impl<D: Design> ResourceLoader for Loader<D> {
    fn extensions(&self) -> &[&str] {
        &self.0
    }

    fn data_type_uuid(&self) -> Uuid {
        <D as fyrox::core::TypeUuidProvider>::type_uuid()
    }

    /// Skips the design's checks, so that an unfinished one can be opened and finished.
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let file = read_unchecked(&path.to_string_lossy(), &bytes);
            file.map(|file| LoaderPayload::new(D::of(&file)))
                .map_err(|problem| LoadError::new(problem.to_string()))
        })
    }
}

pub(super) fn register<D: Design>(resources: &ResourceManager) {
    let state = resources.state();
    state.constructors_container.add::<D>();
    state
        .loaders
        .lock()
        .set(Loader::<D>([D::File::EXTENSION], PhantomData));
}

/// Makes a mirror a resource type. One that the Asset Browser creates is named after its file.
macro_rules! design {
    ($design:ident, $uuid:literal) => {
        fyrox::core::uuid_provider!($design = $uuid);

        impl Default for $design {
            fn default() -> Self {
                Self::of(&Self::template())
            }
        }

        impl fyrox::asset::ResourceData for $design {
            fn type_uuid(&self) -> Uuid {
                <Self as TypeUuidProvider>::type_uuid()
            }

            fn save(&mut self, path: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
                self.name = $crate::picker::display_name(&$crate::project::file_name(path));
                self.create(path)
            }

            fn can_be_saved(&self) -> bool {
                true
            }

            fn try_clone_box(&self) -> Option<Box<dyn fyrox::asset::ResourceData>> {
                Some(Box::new(self.clone()))
            }
        }
    };
}

pub(super) use design;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Board, Campaign, DesignsPlugin, Lesson, Puzzle, PuzzleSet, Theme, Tier};
    use fyrox::{gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::Plugin};

    #[test]
    fn templates_are_valid_and_fields_have_tooltips_editors_and_ranges() {
        fn check<D: Design>() {
            let design = D::default();
            design.applied_to(&D::template()).check().unwrap();
            let editors = Arc::new(PropertyEditorDefinitionContainer::with_default_editors());
            DesignsPlugin.register_property_editors(editors.clone());
            (&design as &dyn Reflect).enumerate_fields_recursively(
                &mut |path, field, value| {
                    let Some(field) = field else { return };
                    if ["r", "g", "b", "a"].contains(&field.name) {
                        return;
                    }
                    assert!(!field.doc.is_empty(), "{path}");
                    value.as_any(&mut |value| {
                        assert!(
                            editors.definitions().contains_key(&value.type_id()),
                            "{path}"
                        );
                    });
                    if ["u8", "u32", "u64", "i32", "f32"].contains(&value.type_name()) {
                        assert!(
                            field.min_value.is_some() && field.max_value.is_some(),
                            "{path}"
                        );
                    }
                },
                &[],
            );
        }
        check::<Theme>();
        check::<Board>();
        check::<Tier>();
        check::<Lesson>();
        check::<Puzzle>();
        check::<PuzzleSet>();
        check::<Campaign>();
    }

    #[test]
    fn a_field_goes_by_the_inspectors_words_and_a_side_by_its_own_name() {
        let winter = Theme::of(&read_built_in("winter"));
        assert_eq!(winter.label_of("amber.matte"), "Ember > Dome");
        assert_eq!(winter.label_of("backdrop.picture"), "Backdrop > Picture");
        assert_eq!(Board::default().label_of("chain_margin"), "In A Cascade");
    }
}
