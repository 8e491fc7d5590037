//! A theme in the Inspector.

use super::mirror::prelude::*;
use crate::side_names::SideNames;
use bloom_content::files::built_in;
use bloom_content::library::{DEFAULT_THEME, Library};
use bloom_content::theme::{self as source, file_path};

/// The theme's colour fields are mirrored as the engine's colour, which has a picker.
type Colour = fyrox::core::color::Color;

bloom_content::with_theme_fields!(mirrors; reflect);

mirror_enum!(
    Edge for source::Edge,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d2f",
    Usual "Their usual edge" = source::Edge::Usual,
    Top "The top" = source::Edge::Top,
    Bottom "The bottom" = source::Edge::Bottom,
    Left "The left" = source::Edge::Left,
    Right "The right" = source::Edge::Right,
);

design!(Theme, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d21");

impl Design for Theme {
    type File = source::Theme;

    fn template() -> Self::File {
        read_built_in(DEFAULT_THEME)
    }

    fn thumbnail(theme: &Self::File, resources: &ResourceManager) -> Option<TextureResource> {
        let board = Library::shipped_board("small")?.value.board;
        let position = board.parse_position("xx./xxx./.xo../.ooo/.oo x").ok()?;
        let look = thumbnail::Look::new(theme, resources);
        look.square(&position, thumbnail::SIDE)
    }

    fn label_of(&self, path: &str) -> String {
        let names = SideNames::of(&self.applied_to(&Self::template()));
        names.put_in(&super::resource::label_of(self, path))
    }

    /// A built-in scenery would hide a first backdrop picture, and a colour is chosen to be seen.
    fn follow_change(&mut self, path: &str, before: &Self::File) {
        let is_first_picture =
            before.backdrop.picture.is_empty() && !self.backdrop.picture.0.is_empty();
        let scenery = file_path(&self.scenes.scenery.0);
        if is_first_picture && built_in().into_iter().any(|it| Some(it.path) == scenery) {
            self.scenes.scenery.0.clear();
        }
        self.weather.recolour |= path == "weather.colour";
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Edge, _>();
    editors.register_inheritable_vec_collection::<u32>();
}
