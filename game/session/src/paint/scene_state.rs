//! What the session tells the scenes and prefabs that dress the game. They decide how it looks.

use super::{Layer, Shape};
use crate::Rect;
use bloom_rules::{Cell, Side};
use glam::{Vec2, Vec4};

/// The game as its scenery sees it, for one frame. Places are in physical pixels.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SceneState {
    /// The scenery's clock, in seconds. It runs at the theme's drift, and stops at rest.
    pub time: f64,
    /// The place that is kept for the board.
    pub board: Rect,
    /// The place that is kept for the wordmark, on a screen that has one.
    pub title: Option<Rect>,
    /// How far the screen has faded in, from 0 to 1.
    pub entered: f32,
    /// From 0 to 1 as a menu, whose texts lie over the scenery, comes in.
    pub in_menu: f32,
    /// Whether the player has switched effects off, and so wants no particles and no lights.
    pub is_plain: bool,
    /// Whether the player wants less motion, and so hears the prefabs without seeing them.
    pub is_calm: bool,
    /// The prefabs that are playing.
    pub bursts: Vec<Burst>,
    /// The theme's pictures on the cells.
    pub decals: Vec<Decal>,
}

/// What a theme has a prefab for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// A seed lands.
    Place,
    /// A cell changes hands.
    Flip,
    /// A tile spills.
    Spill,
    /// The win sweep passes a cell.
    Win,
}

/// What has happened to a cell. No two of one move are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Happening {
    /// What it was.
    pub moment: Moment,
    /// Where.
    pub cell: Cell,
    /// Who did it.
    pub side: Side,
    /// In which wave, from 0.
    pub wave: usize,
}

/// A prefab that is playing on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Burst {
    /// What it shows.
    pub happening: Happening,
    /// The cell's middle.
    pub centre: Vec2,
    /// One of the prefab's units: a cell's radius, or more in a later wave.
    pub unit: f32,
    /// From 0 to 1.
    pub progress: f32,
}

/// One of a theme's pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Artwork {
    /// Lies over an empty cell.
    Cell,
    /// Lies over a side's dome.
    Tile(Side),
    /// Takes the place of a side's core.
    Core(Side),
}

/// A picture on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decal {
    /// Which one.
    pub artwork: Artwork,
    /// The layer that it lies on top of.
    pub layer: Layer,
    /// Its middle.
    pub centre: Vec2,
    /// Half its longer side.
    pub reach: f32,
    /// Multiplies its colours.
    pub tint: Vec4,
    /// What the layer draws if the picture can't be had.
    pub stand_in: Option<Shape>,
}

impl Artwork {
    /// Its path, as a theme writes it.
    pub fn file(self, theme: &bloom_content::Theme) -> &str {
        match self {
            Self::Cell => &theme.cell.picture,
            Self::Tile(side) => &theme.side(side).tile_picture,
            Self::Core(side) => &theme.side(side).core_picture,
        }
    }
}

impl Moment {
    /// Its prefab's path, as a theme writes it.
    pub fn file(self, theme: &bloom_content::Theme) -> &str {
        match self {
            Self::Place => &theme.scenes.place,
            Self::Flip => &theme.scenes.flip,
            Self::Spill => &theme.scenes.spill,
            Self::Win => &theme.scenes.win,
        }
    }
}
