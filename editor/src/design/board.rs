//! A board in the Inspector. Its cells are painted in the viewport.

use super::mirror::prelude::*;
use bloom_content::{board::BoardGroup, theme::Theme};
use strum_macros::{AsRefStr, EnumString, VariantNames};

mod source {
    pub use bloom_content::board::BoardFile as Board;
}

mirrors! {
    /// A board's shape and rules.
    pub struct Board {
        /// The board's name in the menu.
        name: String,
        /// The game that is played on the board.
        game: Game,
        /// The shape of the cells.
        grid: Grid,
        /// By how many the attackers must outnumber the defenders. Only Bloom has one above 1.
        margin: u8 = 1.0..=6.0,
        /// The margin for every wave after a move's first, if that is to differ. At 0, ties flip there.
        chain_margin: Option<u8>,
        /// The id of the theme that it looks best in, such as `night`, or nothing.
        theme: String,
        /// The id of the tier that it is meant to be played against, such as `calm`, or nothing.
        opponent: String,
        /// One sentence for the gallery, of up to about 55 characters, or nothing.
        line: String,
        /// The board's group in the gallery. Automatic goes by its size and its margins.
        group: Group,
        #[reflect(hidden)]
        rows: Vec<String>,
    }
}

mirror_enum!(
    Game for bloom_rules::Game,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d24",
    Bloom as Bloom,
    Blocks as BlockyBlocks
);
mirror_enum!(
    Grid for bloom_rules::Grid,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d25",
    Hex as Hexagons,
    Square as Squares
);

/// A board's group in the gallery, which its file may leave open.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d7a")]
pub enum Group {
    #[default]
    Automatic,
    Quick,
    Strategic,
    Explosive,
}

impl Mirror<Option<BoardGroup>> for Group {
    fn of(source: &Option<BoardGroup>) -> Self {
        match source {
            None => Self::Automatic,
            Some(BoardGroup::Quick) => Self::Quick,
            Some(BoardGroup::Strategic) => Self::Strategic,
            Some(BoardGroup::Explosive) => Self::Explosive,
        }
    }

    fn copy_to(&self, source: &mut Option<BoardGroup>) {
        *source = match self {
            Self::Automatic => None,
            Self::Quick => Some(BoardGroup::Quick),
            Self::Strategic => Some(BoardGroup::Strategic),
            Self::Explosive => Some(BoardGroup::Explosive),
        };
    }
}

design!(Board, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d22");

impl Design for Board {
    type File = source::Board;

    fn template() -> Self::File {
        source::Board {
            line: String::new(),
            group: None,
            ..read_built_in("medium")
        }
    }

    fn thumbnail_subject(board: &Self::File) -> Option<(Position, Option<Theme>)> {
        Some((board.board().ok()?.start(), None))
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Game, _>();
    editors.register_inheritable_enum::<Grid, _>();
    editors.register_inheritable_enum::<Group, _>();
}
