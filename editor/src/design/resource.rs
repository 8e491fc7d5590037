//! Lets the asset browser list designs and create them. The studio saves what is edited.

use super::mirror::Mirror;
use bloom_content::{Schema, Theme, built_in, read_unchecked, write};
use bloom_rules::Position;
use fyrox::asset::{
    TypedResourceData,
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    state::LoadError,
};
use fyrox::core::uuid::Uuid;
use std::{
    error::Error,
    fmt::Debug,
    marker::PhantomData,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A resource that mirrors one kind of data file.
pub trait Design: TypedResourceData + Mirror<Self::File> + Clone + Sync {
    type File: Schema + Clone + Debug + PartialEq + 'static;

    /// What a new design starts as.
    fn starter() -> Self::File;

    /// What its thumbnail shows: a position, and its own theme if it has one.
    fn likeness(_: &Self::File) -> Option<(Position, Option<Theme>)> {
        None
    }

    /// A file with its fields, and the others as they are in `file`.
    fn laid_over(&self, file: &Self::File) -> Self::File {
        let mut file = file.clone();
        self.copy_to(&mut file);
        file
    }

    /// Writes a new file, and never over one that exists.
    fn create(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        if path.exists() {
            return Err(format!("{} exists already", path.display()).into());
        }
        let text = write(&self.laid_over(&Self::starter()));
        Ok(bloom_disk::write_atomically(path, text.as_bytes())?)
    }
}

pub fn template<F: Schema>(id: &str) -> F {
    let mut files = built_in().into_iter();
    let file = files.find(|file| file.id() == id && file.extension() == F::EXTENSION);
    let read = file.and_then(|file| read_unchecked(&file.origin, &file.bytes).ok());
    read.unwrap_or_else(|| panic!("new designs start from {id}.{}: restore it", F::EXTENSION))
}

/// `frozen-lake.board` is called "Frozen lake".
pub fn name_after(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut letters = stem
        .chars()
        .map(|it| if "-_".contains(it) { ' ' } else { it });
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

struct Loader<D>([&'static str; 1], PhantomData<D>);

impl<D: Design> ResourceLoader for Loader<D> {
    fn extensions(&self) -> &[&str] {
        &self.0
    }

    fn data_type_uuid(&self) -> Uuid {
        <D as fyrox::core::TypeUuidProvider>::type_uuid()
    }

    /// An unfinished design loads, so that it can be finished here.
    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let file = bloom_disk::read_file(&path)
                .and_then(|file| read_unchecked(&file.origin, &file.bytes));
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

/// Makes a mirror a resource that the asset browser can create under a name.
macro_rules! design {
    ($design:ident, $uuid:literal) => {
        fyrox::core::uuid_provider!($design = $uuid);

        impl Default for $design {
            fn default() -> Self {
                Self::of(&Self::starter())
            }
        }

        impl fyrox::asset::ResourceData for $design {
            fn type_uuid(&self) -> Uuid {
                <Self as TypeUuidProvider>::type_uuid()
            }

            fn save(&mut self, path: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
                self.name = $crate::design::resource::name_after(path);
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
    use crate::design::{Board, Designs, Lesson, Puzzle, Theme, Tier};
    use fyrox::{
        core::reflect::Reflect, gui::inspector::editors::PropertyEditorDefinitionContainer,
        plugin::Plugin,
    };
    use std::sync::Arc;

    #[test]
    fn a_new_design_is_sound_and_every_number_has_a_range_and_every_field_a_tooltip_and_an_editor()
    {
        fn check<D: Design>() {
            let design = D::default();
            design.laid_over(&D::starter()).check().unwrap();
            let editors = Arc::new(PropertyEditorDefinitionContainer::with_default_editors());
            Designs.register_property_editors(editors.clone());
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
    }
}
