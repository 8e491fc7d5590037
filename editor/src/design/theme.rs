//! A theme in the Inspector.

use super::mirror::prelude::*;
use bloom_content::library::{DEFAULT_THEME, Library};
use bloom_content::theme as source;

/// The theme's colour fields are mirrored as the engine's colour, which has a picker.
type Colour = fyrox::core::color::Color;

bloom_content::with_theme_fields!(mirrors);

mirror_enum!(
    Edge for source::Edge,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d2f",
    Usual as Usual, Top as Top, Bottom as Bottom, Left as Left, Right as Right
);

design!(Theme, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d21");

impl Design for Theme {
    type File = source::Theme;

    fn template() -> Self::File {
        read_built_in(DEFAULT_THEME)
    }

    fn thumbnail_subject(theme: &Self::File) -> Option<(Position, Option<source::Theme>)> {
        let board = Library::shipped_board("small")?.value.board;
        let position = board.parse_position("xx./xxx./.xo../.ooo/.oo x").ok()?;
        Some((position, Some(theme.clone())))
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Edge, _>();
    editors.register_inheritable_vec_collection::<u32>();
}
