//! The messages between a match and whatever thinks for it: a thread, a Web Worker, a test.

use bloom_rules::{Board, BoardSpec, Cell, IllegalMove, Position};
use serde::{Deserialize, Serialize};

use crate::dice::mix;
use crate::{Limits, Player, Strategy, Thinker};

/// A request for a move, complete in itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back in the [`Answer`], so that a late one can be told from the awaited one.
    pub ticket: u64,
    board: BoardSpec,
    position: String,
    strategy: Strategy,
    match_seed: u64,
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's ticket.
    pub ticket: u64,
    /// The move, or why there is none.
    pub cell: Result<Cell, String>,
}

impl Question {
    /// Asks what `strategy` plays in `position`.
    pub fn new(ticket: u64, position: &Position, strategy: &Strategy, match_seed: u64) -> Question {
        Question {
            ticket,
            board: position.board().spec(),
            position: position.to_string(),
            strategy: strategy.clone(),
            match_seed,
        }
    }

    /// Thinks. Unless `stop` cuts it short, the move depends only on position, strategy and seed.
    pub fn answer(&self, stop: &dyn Fn() -> bool) -> Answer {
        Answer {
            ticket: self.ticket,
            cell: self.choose(stop).map_err(|error| error.to_string()),
        }
    }

    fn choose(&self, stop: &dyn Fn() -> bool) -> Result<Cell, Box<dyn std::error::Error>> {
        let position = Board::new(self.board.clone())?.parse_position(&self.position)?;
        self.strategy.validate()?;
        // With the match's seed alone, a tier would err on every move or on none.
        let seed = self
            .position
            .bytes()
            .map(u64::from)
            .fold(mix(0, self.match_seed), mix);
        let player = Player::Tier(self.strategy.clone());
        let thought =
            Thinker::new(seed).think(&position, &player, Limits::default(), stop, &mut |_| {});
        Ok(thought.best.ok_or(IllegalMove::GameOver)?)
    }
}
