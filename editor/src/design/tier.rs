//! An opponent in the Inspector.

use super::mirror::prelude::*;
use bloom_content::library::DEFAULT_TIER;

mod source {
    pub use bloom_ai::{BlocksWeights, BloomWeights, Mistakes, Strategy};
    pub use bloom_content::tier::TierFile as Tier;
    pub type BloomStyle = bloom_ai::Style<BloomWeights>;
    pub type BlocksStyle = bloom_ai::Style<BlocksWeights>;
}

/// Declares the opponent's mirrors, with a style for each game and the ranges that a file allows.
macro_rules! tier_mirrors {
    (
        $($style:ident with $weights:ident),*;
        depth: $min_depth:tt..=$max_depth:tt,
        nodes: $min_nodes:tt..=$max_nodes:tt,
        exact_from: $min_exact:tt..=$max_exact:tt,
        percent: $min_percent:tt..=$max_percent:tt,
        size: $min_size:tt..=$max_size:tt,
        weight: $($weight:tt)*
    ) => { mirrors! {
        $(
            /// How an opponent plays one game.
            pub struct $style {
                /// The most moves that the opponent looks ahead, its own first one included.
                depth as "Looks Ahead": u32 = $min_depth..=$max_depth,
                /// The most moves that the opponent tries out to choose one. Ten million take about a second, or three million with a network.
                nodes as "Moves Tried": u64 = $min_nodes..=$max_nodes,
                /// Once the game must end within this many moves, the opponent plays perfectly.
                exact_from as "Perfect From": u32 = $min_exact..=$max_exact,
                /// Whether the opponent looks deeper along promising moves, and less deep along the others.
                selective: bool,
                /// The share of its moves that the opponent notices. They lie together, as the cells that a person looks at do.
                notices as "Percent Noticed": u32 = $min_percent..=$max_percent,
                /// How the opponent errs until it plays perfectly.
                mistakes: Mistakes,
                /// What the opponent values, in hundredths of a cell, unless it has learnt a network or patterns.
                weights as "What It Values": $weights,
            }
        )*

        /// One computer opponent.
        pub struct Tier {
            /// The opponent's name in the menu.
            name: String,
            /// What the menu says about the opponent.
            line as "Description": String,
            /// A picture that the game shows beside the opponent's name, cut to a circle.
            portrait: PicturePath,
            /// The opponent's place in the menu: the higher, the stronger.
            rank as "Place On The Ladder": u32 = 0.0..=1_000_000.0,
            /// The opponent's Elo rating, from 400 for Seedling to 2100. It replaces the strategy, unless it is 0.
            strength: u32 = 0.0..=2100.0 by 50.0,
            /// How the opponent chooses its moves, while its strength is 0.
            strategy: Strategy,
        }

        /// How an opponent chooses its moves.
        pub struct Strategy {
            /// How the opponent plays Bloom.
            bloom: BloomStyle,
            /// How the opponent plays Blocky Blocks.
            blocks as "Blocky Blocks": BlocksStyle,
            #[reflect(hidden)]
            #[visit(skip)]
            networks: Vec<bloom_ai::Network>,
            #[reflect(hidden)]
            #[visit(skip)]
            patterns: Vec<bloom_ai::Patterns>,
        }

        /// How often and how badly an opponent errs.
        pub struct Mistakes {
            /// The share of turns on which the opponent is careless.
            percent as "Percent Of Turns": u32 = $min_percent..=$max_percent,
            /// A careless opponent takes any move within this many hundredths of a cell of the best.
            size: u32 = $min_size..=$max_size,
        }

        /// What an opponent values in Bloom.
        pub struct BloomWeights {
            /// Owning a cell.
            cell: i32 = $($weight)*,
            /// Being nearer than the enemy to an empty cell.
            territory: i32 = $($weight)*,
            /// Outnumbering the enemy around an empty cell.
            influence: i32 = $($weight)*,
            /// Owning a cell that one enemy seed would flip.
            weak: i32 = $($weight)*,
            /// Being on the move beside a weak enemy cell.
            prey: i32 = $($weight)*,
        }

        /// What an opponent values in Blocky Blocks.
        pub struct BlocksWeights {
            /// Owning a tile.
            tile: i32 = $($weight)*,
            /// Owning a tile with few neighbours.
            corner: i32 = $($weight)*,
            /// Owning a tile that one more pip would spill.
            brimming: i32 = $($weight)*,
            /// Owning a tile beside a brimming enemy tile.
            exposed: i32 = $($weight)*,
            /// Being on the move with a chain that would take an enemy tile.
            loot: i32 = $($weight)*,
        }
    } };
}

bloom_ai::with_style_ranges!(tier_mirrors! {
    BloomStyle with BloomWeights, BlocksStyle with BlocksWeights;
});

design!(Tier, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d23");

impl Design for Tier {
    type File = source::Tier;

    fn template() -> Self::File {
        read_built_in(DEFAULT_TIER)
    }

    fn thumbnail(tier: &Self::File, resources: &ResourceManager) -> Option<TextureResource> {
        thumbnail::load_picture(&tier.portrait, resources).or_else(thumbnail::silhouette)
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
}
