//! The kinds of ground that a Bloom cell can be.

use serde::{Deserialize, Serialize};
use strum_macros::{Display, IntoStaticStr};

/// What a cell counts for, and how easily it flips. It displays as its id.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Display,
    IntoStaticStr,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    #[default]
    Plain,
    /// Counts 3 in the score.
    Rich,
    /// Flips at a margin 1 less, but never below 0.
    Dry,
    /// Flips at a margin 1 more.
    Sheltered,
}

impl Terrain {
    /// Every kind, in the order of a toolbar.
    pub const ALL: [Terrain; 4] = [Self::Plain, Self::Rich, Self::Dry, Self::Sheltered];
    /// Every kind but plain.
    pub const SPECIAL: [Terrain; 3] = [Self::Rich, Self::Dry, Self::Sheltered];

    /// What a cell of this kind counts in the score. It is always odd, so every final margin on one
    /// board is odd, or every one is even.
    pub const fn points(self) -> usize {
        match self {
            Terrain::Rich => 3,
            Terrain::Plain | Terrain::Dry | Terrain::Sheltered => 1,
        }
    }

    /// The margin that flips a cell of this kind, in a wave where `plain` flips a plain one.
    pub const fn margin(self, plain: u8) -> u8 {
        match self {
            Terrain::Dry => plain.saturating_sub(1),
            Terrain::Sheltered => plain + 1,
            Terrain::Plain | Terrain::Rich => plain,
        }
    }

    /// The kind's mark in a board's file, in a record and in the terminal.
    pub const fn mark(self) -> char {
        match self {
            Terrain::Plain => '.',
            Terrain::Rich => '*',
            Terrain::Dry => '~',
            Terrain::Sheltered => '^',
        }
    }

    pub fn from_mark(mark: char) -> Option<Terrain> {
        Self::ALL.into_iter().find(|kind| kind.mark() == mark)
    }
}
