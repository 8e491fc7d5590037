//! The worth of every move, for hints and reviews.

use bloom_rules::packed::{Blocks, Bloom, Layout, Visitor};
use bloom_rules::{Board, Cell, Game, Position};
use serde::{Deserialize, Serialize};

use crate::eval::{
    BlocksEvaluator, BlocksNetwork, BloomEvaluator, BloomNetwork, Evaluator, NetworkNode,
    PatternEvaluator,
};
use crate::node_counter::NodeCounter;
use crate::search::{Budget, Scale, Search};
use crate::{Score, Strategy};

/// What every legal move of a position is worth to the mover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub best: Cell,
    /// Each move with its worth, in reading order.
    pub worths: Vec<(Cell, Score)>,
}

impl Survey {
    /// The worth of a move; `None` if it is illegal.
    pub fn worth(&self, cell: Cell) -> Option<Score> {
        let found = self.worths.iter().find(|(each, _)| *each == cell);
        found.map(|&(_, score)| score)
    }

    /// The mover's final margin after the best move, if that is certain.
    pub fn certain_margin(&self) -> Option<i32> {
        match self.worth(self.best)? {
            Score::Exact(margin) => Some(margin),
            Score::Estimate(_) => None,
        }
    }

    /// How much worse than the best a move is, in hundredths of a cell.
    pub fn loss(&self, cell: Cell, game: Game) -> i32 {
        let [best, own] =
            [self.best, cell].map(|cell| self.worth(cell).map(|score| score.hundredths(game)));
        best.zip(own).map_or(0, |(best, own)| best - own)
    }

    /// The [loss](Self::loss) of each move, the least first.
    pub fn sorted_losses(&self, game: Game) -> Vec<i32> {
        let mut losses = Vec::from_iter(self.worths.iter().map(|&(cell, _)| self.loss(cell, game)));
        losses.sort_unstable();
        losses
    }
}

/// Surveys an unfinished position within `nodes`.
pub(crate) fn survey(
    position: &Position,
    strategy: &Strategy,
    nodes: u64,
    scale: Scale,
    stop: &dyn Fn() -> bool,
) -> Survey {
    let mut survey = position.visit(SurveySearch {
        position,
        strategy,
        scale,
        // Enough to look at each move once.
        counter: NodeCounter::new(nodes.max(Board::MAX_CELLS as u64), stop),
    });
    for (_, worth) in &mut survey.worths {
        *worth = worth.with_head_start(position);
    }
    survey
}

struct SurveySearch<'a> {
    position: &'a Position,
    strategy: &'a Strategy,
    scale: Scale,
    counter: NodeCounter<'a>,
}

impl SurveySearch<'_> {
    fn survey<const W: usize, E: Evaluator<W>>(
        mut self,
        layout: &Layout<W>,
        evaluator: E,
        root: E::Node,
    ) -> Survey {
        Search::new(layout, evaluator, Budget::FULL, &mut self.counter).survey(root, self.scale)
    }
}

impl Visitor for SurveySearch<'_> {
    type Output = Survey;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Survey {
        let board = self.position.board();
        if let Some(network) = self.strategy.network_for(board) {
            let network = BloomNetwork::for_bloom(network, board, layout);
            return self.survey(layout, &network, NetworkNode::root(state));
        }
        if let Some(patterns) = self.strategy.patterns_for(board) {
            let evaluator = PatternEvaluator::new(layout, board, patterns);
            let root = evaluator.root(self.position, state);
            return self.survey(layout, evaluator, root);
        }
        let evaluator = BloomEvaluator::new(layout, self.strategy.bloom.weights);
        self.survey(layout, evaluator, state)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Survey {
        let board = self.position.board();
        if let Some(network) = self.strategy.network_for(board) {
            let network = BlocksNetwork::for_blocks(network, board, layout);
            return self.survey(layout, &network, NetworkNode::root(state));
        }
        let evaluator = BlocksEvaluator::new(layout, self.strategy.blocks.weights);
        self.survey(layout, evaluator, state)
    }
}
