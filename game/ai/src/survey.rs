//! Turns a strategy and a budget into a survey of every move.

use bloom_rules::packed::{Blocks, Bloom, Layout, Visitor};
use bloom_rules::{Board, Position};

use crate::Strategy;
use crate::judge::{BlocksJudge, BloomJudge, Judge, LearntJudge};
use crate::meter::Meter;
use crate::search::{Budget, Scale, Search, Survey};

pub(crate) fn survey(
    position: &Position,
    strategy: &Strategy,
    nodes: u64,
    scale: Scale,
    stop: &dyn Fn() -> bool,
) -> Survey {
    let mut survey = position.visit(Surveyor {
        position,
        strategy,
        scale,
        // Enough to look at each move once.
        meter: Meter::new(nodes.max(Board::MAX_CELLS as u64), stop),
    });
    for (_, worth) in &mut survey.worths {
        *worth = worth.with_head_start(position);
    }
    survey
}

struct Surveyor<'a> {
    position: &'a Position,
    strategy: &'a Strategy,
    scale: Scale,
    meter: Meter<'a>,
}

impl Surveyor<'_> {
    fn survey<const W: usize, J: Judge<W>>(
        mut self,
        layout: &Layout<W>,
        judge: J,
        root: J::Node,
    ) -> Survey {
        Search::new(layout, judge, Budget::FULL, &mut self.meter).survey(root, self.scale)
    }
}

impl Visitor for Surveyor<'_> {
    type Output = Survey;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Survey {
        let board = self.position.board();
        if let Some(patterns) = self.strategy.patterns_for(board) {
            let judge = LearntJudge::new(layout, board, patterns);
            let root = judge.root(self.position, state);
            return self.survey(layout, judge, root);
        }
        let judge = BloomJudge::new(layout, self.strategy.bloom.weights);
        self.survey(layout, judge, state)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Survey {
        let judge = BlocksJudge::new(layout, self.strategy.blocks.weights);
        self.survey(layout, judge, state)
    }
}
