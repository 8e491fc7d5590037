//! The players, and [`Thinker`], which chooses their moves.

use bloom_rules::{Cell, Game, Position};

use crate::rng::PortableRng;
use crate::solver::ORDERING_WEIGHTS;
use crate::tier_search::TierSearch;
use crate::{Network, Score, Strategy, baseline};

/// Who chooses a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Plays any legal move.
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
    /// No bound: the search runs until it is stopped or the result is certain.
    pub const UNBOUNDED: Limits = Limits {
        depth: None,
        nodes: Some(u64::MAX),
    };
}

/// The state of a search that has just completed a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// The moves resolved so far.
    pub nodes: u64,
    /// The best move at this depth.
    pub best: Cell,
    pub score: Score,
}

/// The move that a player chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenMove {
    /// A legal move, however early the search was stopped; `None` only in a finished game.
    pub best: Option<Cell>,
    /// The moves resolved to choose the move.
    pub nodes: u64,
}

/// A position's result under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The final margin for the side to move, as [`Score::Exact`]; `None` if stopped before the
    /// proof.
    pub margin: Option<i32>,
    /// A move that reaches the margin, or the best found so far; `None` only in a finished game.
    pub best: Option<Cell>,
    /// The moves resolved by the search.
    pub nodes: u64,
}

/// Chooses moves. The same seed and calls give the same moves.
///
/// It keeps nothing between searches but its random generator. A search polls `stop` every
/// 1,024 nodes, calls `progress` after each depth, and holds at most 48 MiB of tables.
#[derive(Clone, Debug)]
pub struct Thinker {
    pub(crate) rng: PortableRng,
}

impl Thinker {
    /// A thinker whose tie-breaks and mistakes follow from `seed`.
    pub fn new(seed: u64) -> Thinker {
        Thinker {
            rng: PortableRng::new(seed),
        }
    }

    pub fn think(
        &mut self,
        position: &Position,
        player: &Player,
        limits: Limits,
        stop: &dyn Fn() -> bool,
        progress: &mut dyn FnMut(Progress),
    ) -> ChosenMove {
        let rng = &mut self.rng;
        let (best, nodes) = match player {
            Player::Random => (baseline::random(position, rng), 0),
            Player::Coin => (baseline::coin(position, rng), 0),
            Player::Tier(strategy) => {
                let found = position.visit(TierSearch {
                    position,
                    strategy,
                    limits,
                    rng,
                    stop,
                    progress,
                });
                (found.best, found.nodes)
            }
        };
        ChosenMove { best, nodes }
    }

    /// Works out the result under best play, however long that takes. A Bloom network among
    /// `networks` makes that quicker, and never changes the result.
    pub fn solve(
        &mut self,
        position: &Position,
        networks: &[Network],
        stop: &dyn Fn() -> bool,
        progress: &mut dyn FnMut(Progress),
    ) -> Solution {
        let mut strategy = Strategy::default();
        let is_blooms = |network: &&Network| network.game == Game::Bloom;
        strategy
            .networks
            .extend(networks.iter().find(is_blooms).cloned());
        strategy.bloom.exact_from = u32::MAX;
        strategy.bloom.selective = true;
        strategy.bloom.weights = ORDERING_WEIGHTS;
        position.visit(TierSearch {
            position,
            strategy: &strategy,
            limits: Limits::UNBOUNDED,
            rng: &mut self.rng,
            stop,
            progress,
        })
    }
}
