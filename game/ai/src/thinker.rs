//! The players, and what can be asked of them.

use bloom_rules::Position;

use crate::dice::Dice;
use crate::solver::ORDERING;
use crate::task::Task;
use crate::{Progress, Solution, Strategy, Thought, baseline};

/// Who chooses a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Any legal move.
    Random,
    /// Tosses a coin between any legal move and one nearest to spilling.
    Coin,
    /// Searches as a [valid](Strategy::validate) strategy says.
    Tier(Strategy),
}

/// Bounds on one search. With neither set the tier's budget holds; either replaces all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most moves to look ahead.
    pub depth: Option<u32>,
    /// The most moves to resolve.
    pub nodes: Option<u64>,
}

impl Limits {
    /// Searches until it is stopped or the result is certain.
    pub const UNBOUNDED: Limits = Limits {
        depth: None,
        nodes: Some(u64::MAX),
    };
}

/// Chooses moves. The same seed and calls give the same moves.
///
/// It keeps nothing between searches but its random generator. A search polls `stop` every
/// 1,024 nodes, calls `progress` after each depth, and holds at most 48 MiB of tables.
#[derive(Clone, Debug)]
pub struct Thinker {
    pub(crate) dice: Dice,
}

impl Thinker {
    /// A thinker whose tie-breaks and mistakes follow from `seed`.
    pub fn new(seed: u64) -> Thinker {
        Thinker {
            dice: Dice::new(seed),
        }
    }

    /// Chooses `player`'s move.
    pub fn think(
        &mut self,
        position: &Position,
        player: &Player,
        limits: Limits,
        stop: &dyn Fn() -> bool,
        progress: &mut dyn FnMut(Progress),
    ) -> Thought {
        let dice = &mut self.dice;
        match player {
            Player::Random => Thought {
                best: baseline::random(position, dice),
                nodes: 0,
            },
            Player::Coin => Thought {
                best: baseline::coin(position, dice),
                nodes: 0,
            },
            Player::Tier(strategy) => {
                let Solution { best, nodes, .. } = position.visit(Task {
                    position,
                    strategy,
                    limits,
                    dice,
                    stop,
                    progress,
                });
                Thought { best, nodes }
            }
        }
    }

    /// Works out the result under best play, however long that takes.
    pub fn solve(
        &mut self,
        position: &Position,
        stop: &dyn Fn() -> bool,
        progress: &mut dyn FnMut(Progress),
    ) -> Solution {
        let mut strategy = Strategy::default();
        strategy.bloom.exact_from = u32::MAX;
        strategy.bloom.selective = true;
        strategy.bloom.weights = ORDERING;
        position.visit(Task {
            position,
            strategy: &strategy,
            limits: Limits::UNBOUNDED,
            dice: &mut self.dice,
            stop,
            progress,
        })
    }
}
