//! A board in the Inspector. Its cells are painted in the viewport.

use super::mirror::prelude::*;
use bloom_content::board::BoardGroup;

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
        grid as "Cells": Grid,
        /// By how many the attackers must outnumber the defenders. Only Bloom has one above 1.
        margin: u8 = 1.0..=6.0,
        /// What flips a cell in every wave after a move's first. Where ties flip, cascades run far.
        chain_margin as "In A Cascade": ChainMargin,
        /// The theme that the game switches to when a player chooses the board.
        theme: ThemeId,
        /// The opponent that the game suggests with the board.
        opponent: TierId,
        /// One sentence for the gallery, of up to about 55 characters, or nothing.
        line as "Description": String,
        /// The board's group in the gallery. Automatic goes by its size and its margins.
        group: Group,
        #[reflect(hidden)]
        rows: Vec<String>,
        #[reflect(hidden)]
        terrain: Vec<String>,
    }
}

mirror_enum!(
    Game for bloom_rules::Game,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d24",
    Bloom "Bloom" = bloom_rules::Game::Bloom,
    Blocks "Blocky Blocks" = bloom_rules::Game::Blocks,
);
mirror_enum!(
    Grid for bloom_rules::Grid,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d25",
    Hex "Hexagons" = bloom_rules::Grid::Hex,
    Square "Squares" = bloom_rules::Grid::Square,
);
mirror_enum!(
    ChainMargin for Option<u8>,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d7b",
    Same "Same as the margin" = None,
    Zero "Ties flip too" = Some(0),
    One "1 more attacker" = Some(1),
    Two "2 more attackers" = Some(2),
    Three "3 more attackers" = Some(3),
    Four "4 more attackers" = Some(4),
    Five "5 more attackers" = Some(5),
    Six "6 more attackers" = Some(6),
);
mirror_enum!(
    Group for Option<BoardGroup>,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d7a",
    Automatic "Automatic" = None,
    Quick "Quick" = Some(BoardGroup::Quick),
    Strategic "Strategic" = Some(BoardGroup::Strategic),
    Explosive "Explosive" = Some(BoardGroup::Explosive),
);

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

    fn thumbnail(board: &Self::File, _: &ResourceManager) -> Option<TextureResource> {
        thumbnail::plain(&board.board().ok()?.start())
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Game, _>();
    editors.register_inheritable_enum::<Grid, _>();
    editors.register_inheritable_enum::<ChainMargin, _>();
    editors.register_inheritable_enum::<Group, _>();
}
