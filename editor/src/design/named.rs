//! The fields that name a file or another design. The Inspector edits each with a picker.

use super::mirror::Mirror;
use crate::picker::{Kind, Named, PickerEditor};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;

macro_rules! named {
    ($($name:ident: $kind:ident),*) => {
        $(
            #[derive(Clone, Debug, Default, Visit, Reflect)]
            pub struct $name(#[reflect(hidden)] pub String);

            impl Named for $name {
                const KIND: Kind = Kind::$kind;
            }

            impl Mirror<String> for $name {
                fn of(source: &String) -> Self {
                    Self(source.clone())
                }

                fn copy_to(&self, source: &mut String) {
                    source.clone_from(&self.0);
                }
            }
        )*

        pub(super) fn register_pickers(editors: &PropertyEditorDefinitionContainer) {
            $(editors.insert(PickerEditor::<$name>::default());)*
        }
    };
}

named!(
    PicturePath: Picture,
    ScenePath: Scene,
    WeatherPath: Weather,
    SoundPath: Sound,
    FontPath: Font,
    ThemeId: Theme,
    TierId: Tier,
    BoardId: Board,
    LessonId: Lesson,
    PuzzleId: Puzzle,
    PuzzleSetId: PuzzleSet
);
