//! One tier's turn: a search within its budget, then the solver if the end is within reach.

use bloom_rules::packed::{Blocks, Bloom, CellSet, Layout, State, Visitor};
use bloom_rules::{Game, Position};

use crate::eval::{
    BlocksEvaluator, BlocksNetwork, BloomEvaluator, BloomNetwork, Evaluator, NetworkEvaluator,
    NetworkNode, PatternEvaluator,
};
use crate::network::Codes;
use crate::node_counter::NodeCounter;
use crate::rng::PortableRng;
use crate::search::{Budget, GuidedSearch, Ranking, Search};
use crate::solver::{Solver, hardness, typical_nodes};
use crate::{Limits, Progress, Score, Solution, Strategy, Style, attention};

/// The search before a proof takes about one part in this many of its nodes. It gives a first
/// guess, and a move in case the proof is cut short.
const WARM_UP_SHARE: u64 = 16;
/// A network's search takes a smaller share, since its nodes are slower and its guesses better.
const NETWORK_WARM_UP_SHARE: u64 = 24;
/// With a network, a proof takes this many times fewer nodes.
const NETWORK_SAVING: u64 = 3;

pub(crate) struct TierSearch<'a> {
    pub position: &'a Position,
    pub strategy: &'a Strategy,
    pub limits: Limits,
    pub rng: &'a mut PortableRng,
    pub stop: &'a dyn Fn() -> bool,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl Visitor for TierSearch<'_> {
    type Output = Solution;

    fn bloom<const W: usize>(mut self, layout: &Layout<W>, state: Bloom<W>) -> Solution {
        let (style, board) = (&self.strategy.bloom, self.position.board());
        let empty = state.moves(layout).size() as u32;
        let hardness = hardness(layout, empty);
        let (mut budget, mut counter) = self.budget::<W, _>(style, hardness);
        let moves = self.noticed(layout, state.moves(layout), style.notices, budget);
        let solves = budget.selective
            && budget.slack == 0
            && moves == state.moves(layout)
            && (1..=budget.depth).contains(&empty);
        let network = (self.strategy.network_for(board))
            .map(|network| BloomNetwork::for_bloom(network, board, layout));
        let (proof_nodes, warm_up_share) = match network {
            Some(_) => (
                typical_nodes(hardness) / NETWORK_SAVING,
                NETWORK_WARM_UP_SHARE,
            ),
            None => (typical_nodes(hardness), WARM_UP_SHARE),
        };
        if solves && proof_nodes <= counter.limit() {
            budget.soft_node_limit = proof_nodes / warm_up_share;
        }
        let mut found = if let Some(network) = &network {
            self.search_by_network(layout, network, budget, &mut counter, state, moves)
        } else if let Some(patterns) = self.strategy.patterns_for(board) {
            let evaluator = PatternEvaluator::new(layout, board, patterns);
            let root = evaluator.root(self.position, state);
            self.search(
                Search::new(layout, evaluator, budget, &mut counter),
                root,
                moves,
            )
        } else {
            let evaluator = BloomEvaluator::new(layout, style.weights);
            self.search(
                Search::new(layout, evaluator, budget, &mut counter),
                state,
                moves,
            )
        };
        if solves && !counter.has_halted() {
            self.prove(layout, network.as_ref(), state, &mut found, &mut counter);
        }
        self.conclude(found, &counter)
    }

    fn blocks<const W: usize>(mut self, layout: &Layout<W>, state: Blocks<W>) -> Solution {
        let (style, board) = (&self.strategy.blocks, self.position.board());
        let evaluator = BlocksEvaluator::new(layout, style.weights);
        let (budget, mut counter) = self.budget::<W, _>(style, evaluator.moves_left(&state));
        let moves = self.noticed(layout, state.moves(layout), style.notices, budget);
        let found = if let Some(network) = self.strategy.network_for(board) {
            let network = BlocksNetwork::for_blocks(network, board, layout);
            self.search_by_network(layout, &network, budget, &mut counter, state, moves)
        } else {
            self.search(
                Search::new(layout, evaluator, budget, &mut counter),
                state,
                moves,
            )
        };
        self.conclude(found, &counter)
    }
}

impl<'a> TierSearch<'a> {
    fn budget<const W: usize, Weights>(
        &mut self,
        style: &Style<Weights>,
        hardness: u32,
    ) -> (Budget, NodeCounter<'a>) {
        let endgame = hardness <= style.exact_from;
        let (depth, nodes) = match self.limits {
            Limits {
                depth: None,
                nodes: None,
            } if !endgame => (style.depth, style.nodes.div_ceil(W as u64)),
            Limits { depth, nodes } => (depth.unwrap_or(u32::MAX), nodes.unwrap_or(u64::MAX)),
        };
        let careless = !endgame && self.rng.chance(style.mistakes.percent);
        // Only Bloom has a solver to make a selective search's ending perfect.
        let has_solver = self.position.board().game() == Game::Bloom;
        let budget = Budget {
            depth,
            slack: if careless {
                style.mistakes.size as i32
            } else {
                0
            },
            endgame,
            selective: style.selective && (has_solver || !endgame),
            ..Budget::FULL
        };
        (budget, NodeCounter::new(nodes, self.stop))
    }

    /// The moves that the tier chooses from. Once it plays perfectly, it overlooks none.
    fn noticed<const W: usize>(
        &mut self,
        layout: &Layout<W>,
        moves: CellSet<W>,
        percent: u32,
        budget: Budget,
    ) -> CellSet<W> {
        match budget.endgame {
            true => moves,
            false => attention::noticed(layout, moves, percent, self.rng),
        }
    }

    fn search<const W: usize, E: Evaluator<W>>(
        &mut self,
        search: Search<W, E>,
        root: E::Node,
        moves: CellSet<W>,
    ) -> Ranking {
        let report = &mut reporter(self.position, moves.count(), self.progress);
        search.choose(root, moves, self.rng, report)
    }

    fn search_by_network<const W: usize, S: State<W>, C, E>(
        &mut self,
        layout: &Layout<W>,
        network: &NetworkEvaluator<W, C, E>,
        budget: Budget,
        counter: &mut NodeCounter,
        state: S,
        moves: CellSet<W>,
    ) -> Ranking
    where
        C: Codes<W, State = S>,
        E: Evaluator<W, State = S, Node = S>,
    {
        if !budget.selective {
            let search = Search::new(layout, network, budget, counter);
            return self.search(search, NetworkNode::root(state), moves);
        }
        let report = &mut reporter(self.position, moves.count(), self.progress);
        GuidedSearch::new(layout, network, budget, counter).choose(state, moves, self.rng, report)
    }

    fn prove<const W: usize>(
        &mut self,
        layout: &Layout<W>,
        network: Option<&BloomNetwork<W>>,
        state: Bloom<W>,
        found: &mut Ranking,
        counter: &mut NodeCounter,
    ) {
        let guess = found
            .score
            .map_or(0, |score| score.hundredths(Game::Bloom) / 100);
        let Ok(margin) =
            Solver::new(layout, network, counter).solve(state, &mut found.moves, guess)
        else {
            return;
        };
        found.score = Some(Score::Exact(margin));
        (self.progress)(Progress {
            depth: found.moves.len() as u32,
            nodes: counter.nodes(),
            best: found.moves[0],
            score: Score::Exact(margin).with_head_start(self.position),
        });
    }

    fn conclude(&self, found: Ranking, counter: &NodeCounter) -> Solution {
        Solution {
            margin: match found.score {
                Some(Score::Exact(margin)) => Some(margin + self.position.movers_head_start()),
                _ => self.position.final_margin(),
            },
            best: found.moves.first().copied(),
            nodes: counter.nodes(),
        }
    }
}

/// Passes the reports of a search among `moves` on to `progress`, with the head start that the search
/// ignores. Unless they are all the moves, only a win of Blocky Blocks is certain.
fn reporter(
    position: &Position,
    moves: usize,
    progress: &mut dyn FnMut(Progress),
) -> impl FnMut(Progress) {
    let (game, has_all) = (
        position.board().game(),
        moves == position.legal_moves().len(),
    );
    move |report| {
        let score = match report.score {
            Score::Exact(margin) if !has_all && (game.is_won_by_count() || margin < 0) => {
                Score::Estimate(report.score.hundredths(game))
            }
            score => score,
        };
        let score = score.with_head_start(position);
        progress(Progress { score, ..report });
    }
}
