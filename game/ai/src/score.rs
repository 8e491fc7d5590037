//! Scores of positions, and the scales on which they are compared and drawn.

use bloom_rules::{Board, Game, Position};
use serde::{Deserialize, Serialize};

/// What a certain win of Blocky Blocks counts as: more than any estimate.
const BLOCKS_WIN: i32 = 100_000;

/// A position's worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// A guess, in hundredths of a cell.
    Estimate(i32),
    /// The final margin under best play: cells in Bloom, 1 or -1 in Blocky Blocks.
    Exact(i32),
}

impl Score {
    /// The score in hundredths of a cell, so that any two of one game can be subtracted. A certain
    /// result of Blocky Blocks is 100,000 either way, beyond every estimate.
    pub fn hundredths(self, game: Game) -> i32 {
        match self {
            Score::Estimate(guess) => guess.clamp(1 - BLOCKS_WIN, BLOCKS_WIN - 1),
            Score::Exact(margin) if game.is_won_by_count() => margin.saturating_mul(100),
            Score::Exact(margin) => margin.signum() * BLOCKS_WIN,
        }
    }

    /// Adds the head start, which searches ignore, to a score of `position`.
    pub(crate) fn with_head_start(self, position: &Position) -> Score {
        let cells = position.movers_head_start();
        match self {
            Score::Estimate(guess) => Score::Estimate(guess + 100 * cells),
            Score::Exact(margin) => Score::Exact(margin + cells),
        }
    }

    /// How far ahead the mover is, from -1 to 1, for drawing. Only a certain result of Blocky
    /// Blocks reaches either end.
    pub fn lead(self, board: &Board) -> f32 {
        if let Score::Exact(margin) = self
            && !board.game().is_won_by_count()
        {
            return margin.signum() as f32;
        }
        // The share of the board by which a lead is drawn half way to the end.
        let half_way = match board.game() {
            Game::Bloom => 0.15,
            Game::Blocks => 0.25,
        };
        let share = self.hundredths(board.game()) as f32 / (100 * board.points()) as f32;
        share / (share.abs() + half_way)
    }
}
