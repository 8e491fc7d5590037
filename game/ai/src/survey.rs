//! Turns a strategy and a budget into a survey of every move.

use bloom_rules::packed::{Blocks, Bloom, Layout, Visitor};
use bloom_rules::{Board, Position, Side};

use crate::Strategy;
use crate::judge::{BlocksJudge, BloomJudge};
use crate::search::{Budget, Search, Survey};

pub(crate) fn survey(
    position: &Position,
    strategy: &Strategy,
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Survey {
    let budget = Budget {
        depth: u32::MAX,
        // Enough to look at each move once.
        nodes: nodes.max(Board::MAX_CELLS as u64),
        slack: 0,
        endgame: false,
    };
    position.visit(Surveyor {
        strategy,
        mover: position.turn(),
        budget,
        stop,
    })
}

struct Surveyor<'a> {
    strategy: &'a Strategy,
    mover: Side,
    budget: Budget,
    stop: &'a dyn Fn() -> bool,
}

impl Visitor for Surveyor<'_> {
    type Output = Survey;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Survey {
        let judge = BloomJudge::new(layout, self.strategy.bloom.weights);
        Search::new(layout, judge, self.budget, self.stop).survey(state, self.mover)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Survey {
        let judge = BlocksJudge::new(layout, self.strategy.blocks.weights);
        Search::new(layout, judge, self.budget, self.stop).survey(state, self.mover)
    }
}
