//! A table that a tier's file may hold: the worth of the ways in which a cell's neighbourhood can stand.

mod neighbourhood;

use bloom_rules::{Board, Game, Grid};
use serde::{Deserialize, Serialize};

use crate::LearntWeights;
pub(crate) use neighbourhood::{Features, Neighbourhoods};

/// An evaluation for Bloom on any board of one grid and one pair of margins.
///
/// A position is worth the sum of its features, each blended from `early` to `late` as the board
/// fills. Every cell has two: how its neighbours stand, and how many of each side are near it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patterns {
    pub grid: Grid,
    pub margin: u8,
    pub chain_margin: u8,
    /// Each feature's worth to the mover on an empty board, in hundredths of a cell.
    pub early: LearntWeights,
    /// Each feature's worth to the mover on a full board.
    pub late: LearntWeights,
}

impl Patterns {
    /// Whether the patterns were trained for the rules of `board`, whatever its shape. They know
    /// nothing of terrain.
    pub(crate) fn apply_to(&self, board: &Board) -> bool {
        (board.game(), board.grid()) == (Game::Bloom, self.grid)
            && !board.has_terrain()
            && (board.margin(), board.chain_margin()) == (self.margin, self.chain_margin)
    }

    /// The field that has too few or too many numbers, and what is wrong with it.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        let wanted = Features::of(self.grid).count();
        let lists = [("early", &self.early), ("late", &self.late)];
        (lists.into_iter()).find_map(|(field, list)| Some((field, list.fault(wanted)?)))
    }
}
