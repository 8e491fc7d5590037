//! Turns a player and its limits into a search.

use bloom_rules::Position;
use bloom_rules::packed::{Blocks, Bloom, Layout, Visitor};

use crate::dice::Dice;
use crate::judge::{BlocksJudge, BloomJudge, Judge};
use crate::search::{Budget, Finding, Search};
use crate::{Progress, Score, Solution, Strategy, Style, Thought, baseline};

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
/// 1,024 nodes, calls `progress` after each depth, and holds at most 16 MiB of table.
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
                let found = position.visit(Task {
                    strategy,
                    limits,
                    dice,
                    stop,
                    progress,
                });
                Thought {
                    best: found.best,
                    nodes: found.nodes,
                }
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
        let (limits, dice) = (Limits::UNBOUNDED, &mut self.dice);
        let found = position.visit(Task {
            strategy: &strategy,
            limits,
            dice,
            stop,
            progress,
        });
        let margin = match found.score {
            Some(Score::Exact(margin)) => Some(margin),
            _ => position.final_margin(),
        };
        Solution {
            margin,
            best: found.best,
            nodes: found.nodes,
        }
    }
}

struct Task<'a> {
    strategy: &'a Strategy,
    limits: Limits,
    dice: &'a mut Dice,
    stop: &'a dyn Fn() -> bool,
    progress: &'a mut dyn FnMut(Progress),
}

impl Visitor for Task<'_> {
    type Output = Finding;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Finding {
        let style = &self.strategy.bloom;
        self.search(layout, state, BloomJudge::new(layout, style.weights), style)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Finding {
        let style = &self.strategy.blocks;
        self.search(
            layout,
            state,
            BlocksJudge::new(layout, style.weights),
            style,
        )
    }
}

impl Task<'_> {
    fn search<const W: usize, J: Judge<W>, Weights>(
        self,
        layout: &Layout<W>,
        state: J::State,
        judge: J,
        style: &Style<Weights>,
    ) -> Finding {
        let endgame = judge.moves_left(&state) <= style.exact_from;
        let (depth, nodes) = match self.limits {
            Limits {
                depth: None,
                nodes: None,
            } if !endgame => (style.depth, style.nodes.div_ceil(W as u64)),
            Limits { depth, nodes } => (depth.unwrap_or(u32::MAX), nodes.unwrap_or(u64::MAX)),
        };
        let careless = !endgame && self.dice.chance(style.mistakes.percent);
        let slack = if careless {
            style.mistakes.size as i32
        } else {
            0
        };
        let budget = Budget {
            depth,
            nodes,
            slack,
            endgame,
        };
        Search::new(layout, judge, budget, self.stop).choose(state, self.dice, self.progress)
    }
}
