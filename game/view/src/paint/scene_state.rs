//! What the session tells the scenes and prefabs that dress the game.

use super::{Layer, Shape};
use crate::layout::Rect;
use bloom_rules::{Cell, Side, Terrain};
use glam::{Vec2, Vec4};

/// The game as its scenery sees it, for one frame. Places are in physical pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneState {
    /// The scenery's clock, in seconds. It runs at the theme's drift, and stops at rest.
    pub time: f64,
    /// The place that is kept for the board.
    pub board: Rect,
    /// The place that is kept for the wordmark, on a screen that has one.
    pub title: Option<Rect>,
    /// The places of the cards, the buttons, the wordmark and the cells.
    pub occupied: Vec<Rect>,
    /// The parts of the window that cards hide altogether, which need not be drawn.
    pub hidden: Vec<Rect>,
    /// How far the screen has faded in, from 0 to 1.
    pub entered: f32,
    /// Goes from 0 to 1 as a menu, whose texts lie over the scenery, comes in.
    pub in_menu: f32,
    /// Whether the player has switched effects off, and so wants no particles and no lights.
    pub is_plain: bool,
    /// Whether the player wants less motion, and so hears the prefabs without seeing them.
    pub is_calm: bool,
    pub bursts: Vec<Burst>,
    /// The theme's pictures on the cells.
    pub decals: Vec<Decal>,
}

/// What a theme has a prefab for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct CellEvent {
    pub moment: Moment,
    pub cell: Cell,
    pub side: Side,
    /// The wave's number, from 0.
    pub wave: usize,
}

/// A prefab that is playing on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub event: CellEvent,
    pub centre: Vec2,
    /// The length of one of the prefab's units: a cell's radius, or more in a later wave.
    pub unit: f32,
    pub progress: f32,
}

/// One of a theme's pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Artwork {
    /// Lies over an empty cell of this terrain.
    Ground(Terrain),
    /// Lies over a side's dome.
    Tile(Side),
    /// Takes the place of a side's core.
    Core(Side),
}

/// A picture on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decal {
    pub artwork: Artwork,
    /// The layer that the picture lies on top of.
    pub layer: Layer,
    pub centre: Vec2,
    /// Half the picture's longer side.
    pub reach: f32,
    /// Multiplies the picture's colours.
    pub tint: Vec4,
    /// What the layer draws if the picture can't be had.
    pub stand_in: Option<Shape>,
}

impl Artwork {
    /// The picture's path, as a theme writes it.
    pub fn file(self, theme: &bloom_content::theme::Theme) -> &str {
        match self {
            Self::Ground(kind) => {
                (theme.terrain.of(kind)).map_or(&theme.cell.picture, |ground| &ground.picture)
            }
            Self::Tile(side) => &theme.side(side).tile_picture,
            Self::Core(side) => &theme.side(side).core_picture,
        }
    }
}

impl Moment {
    /// The path of this moment's prefab, as a theme writes it.
    pub fn file(self, theme: &bloom_content::theme::Theme) -> &str {
        match self {
            Self::Place => &theme.scenes.place,
            Self::Flip => &theme.scenes.flip,
            Self::Spill => &theme.scenes.spill,
            Self::Win => &theme.scenes.win,
        }
    }
}
