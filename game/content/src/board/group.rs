//! The groups in which the gallery shows the boards.

use bloom_rules::{Board, Game, Terrain};
use serde::{Deserialize, Serialize};

/// The kind of match that a board gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BoardGroup {
    Quick,
    Strategic,
    Explosive,
}

impl BoardGroup {
    /// Every group, in the gallery's order.
    pub const ALL: [Self; 3] = [Self::Quick, Self::Strategic, Self::Explosive];

    /// The group of a board whose file names none.
    pub fn of(board: &Board) -> Self {
        let most_quick_cells = match board.game() {
            Game::Bloom => 40,
            Game::Blocks => 25,
        };
        let dry = board
            .cells()
            .filter(|&cell| board.terrain(cell) == Terrain::Dry);
        if board.chain_margin() < board.margin() || 4 * dry.count() >= board.cell_count() {
            Self::Explosive
        } else if board.cell_count() <= most_quick_cells {
            Self::Quick
        } else {
            Self::Strategic
        }
    }
}
