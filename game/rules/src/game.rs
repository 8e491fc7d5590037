//! The games, and the facts in which they differ.
//!
//! Every match here is exhaustive, so the compiler asks a new game for each of its facts.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum_macros::Display;

/// Which rules a board is played by. It displays as the game's title.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Game {
    /// Seeds flip outnumbered neighbours.
    Bloom,
    /// Overfull tiles spill onto their neighbours.
    #[strum(to_string = "Blocky Blocks")]
    Blocks,
}

impl Game {
    /// Every game, in the order of a menu.
    pub const ALL: [Game; 2] = [Game::Bloom, Game::Blocks];

    /// The game's name in records and in the ids of messages.
    pub const fn id(self) -> &'static str {
        match self {
            Game::Bloom => "bloom",
            Game::Blocks => "blocks",
        }
    }

    /// Whether the game's tiles show a number.
    pub const fn has_pips(self) -> bool {
        match self {
            Game::Bloom => false,
            Game::Blocks => true,
        }
    }

    /// Whether a board's margin applies to the game.
    pub const fn has_margin(self) -> bool {
        match self {
            Game::Bloom => true,
            Game::Blocks => false,
        }
    }

    /// Whether the game's boards may have terrain.
    pub const fn has_terrain(self) -> bool {
        match self {
            Game::Bloom => true,
            Game::Blocks => false,
        }
    }

    /// Whether the higher score wins once the board is full, by a margin in points. Otherwise a side
    /// wins by owning every cell, and the margin is only 1 or -1.
    pub const fn is_won_by_count(self) -> bool {
        match self {
            Game::Bloom => true,
            Game::Blocks => false,
        }
    }
}

/// One value for each game.
///
/// ```
/// use bloom_rules::{ByGame, Game};
///
/// let mut wins = ByGame::<u32>::default();
/// wins[Game::Blocks] += 1;
/// assert!(wins.iter().eq(Game::ALL.into_iter().zip(&[0, 1])));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByGame<T> {
    bloom: T,
    blocks: T,
}

impl<T> ByGame<T> {
    /// Each game with its value, in the order of [`Game::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = (Game, &T)> {
        // Destructured, so that a game which `ALL` lacks doesn't compile.
        let ByGame { bloom, blocks } = self;
        let values: [&T; Game::ALL.len()] = [bloom, blocks];
        Game::ALL.into_iter().zip(values)
    }
}

impl<T> Index<Game> for ByGame<T> {
    type Output = T;

    fn index(&self, game: Game) -> &T {
        match game {
            Game::Bloom => &self.bloom,
            Game::Blocks => &self.blocks,
        }
    }
}

impl<T> IndexMut<Game> for ByGame<T> {
    fn index_mut(&mut self, game: Game) -> &mut T {
        match game {
            Game::Bloom => &mut self.bloom,
            Game::Blocks => &mut self.blocks,
        }
    }
}
