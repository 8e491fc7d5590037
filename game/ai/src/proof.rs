//! Solves a position within a budget, and doesn't try where that is hopeless.

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Cell, Game, Position};
use serde::{Deserialize, Serialize};

use crate::eval::{BlocksEvaluator, BloomNetwork, Evaluator};
use crate::node_counter::{NodeCounter, POLL_INTERVAL};
use crate::search::{Budget, Scale, Search};
use crate::solver::{Solver, hardness, typical_nodes};
use crate::swap::under_swap_rule;
use crate::{Network, Score, Survey, Thinker};

/// A budget for [`Task::ProveBestMove`](crate::Task::ProveBestMove) that takes about a second.
pub const PROOF_NODES: u64 = 12_000_000;
/// Proving every move of Bloom takes about four times the nodes that prove the best, and gets this
/// multiple.
const BLOOM_EVERY_MOVE_FACTOR: u64 = 12;
/// In Blocky Blocks a quick win may lie beside moves that no budget would prove, so its multiple is
/// lower.
const BLOCKS_EVERY_MOVE_FACTOR: u64 = 2;
/// With fewer moves left than this, a match is quicker to play than to skip.
const FEWEST_TO_SKIP: u32 = 4;

/// The result of an unfinished position under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// A move that reaches the result.
    pub best: Cell,
    /// The mover's final margin, as in [`Score::Exact`].
    pub margin: i32,
}

/// Whether a match is far enough on for a proof of its winner to be cheap, and not yet as good as
/// over.
pub fn can_offer_play_out(position: &Position) -> bool {
    let left = position.visit(MovesLeft);
    let half = position.board().start().visit(MovesLeft) / 2;
    (FEWEST_TO_SKIP..=half).contains(&left) && is_within_reach(position, PROOF_NODES / 4)
}

/// Whether proving every move is likely to take no longer than [`PROOF_NODES`] do.
pub fn is_cheap_to_prove_every_move(position: &Position) -> bool {
    is_within_reach(position, PROOF_NODES / BLOOM_EVERY_MOVE_FACTOR)
}

struct MovesLeft;

impl Visitor for MovesLeft {
    type Output = u32;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> u32 {
        state.moves(layout).size() as u32
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> u32 {
        BlocksEvaluator::new(layout, Default::default()).moves_left(&state)
    }
}

/// Proves the best move of an unfinished position, unless `nodes` are too few.
pub(crate) fn prove(
    position: &Position,
    networks: &[Network],
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Proof> {
    if !is_within_reach(position, nodes) {
        return None;
    }
    // A search with a limit of its own would deepen step by step, which costs a proof far more.
    let spent = std::cell::Cell::new(0);
    let halts = || {
        spent.set(spent.get() + POLL_INTERVAL);
        spent.get() >= nodes || stop()
    };
    let solution = Thinker::new(0).solve(position, networks, &halts, &mut |_| {});
    Some(Proof {
        best: solution.best?,
        margin: solution.margin?,
    })
}

/// Proves the best first move, where the other player may take it over.
pub(crate) fn prove_opening(
    position: &Position,
    networks: &[Network],
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Proof> {
    let candidates = match prove(position, networks, nodes, stop)? {
        // Where the strongest move wins by the least margin, or loses, no other is evener.
        Proof { best, margin } if margin < 2 => Survey {
            best,
            worths: vec![(best, Score::Exact(margin))],
        },
        _ => prove_every_move(position, networks, nodes, stop)?,
    };
    let survey = under_swap_rule(candidates, position);
    Some(Proof {
        best: survey.best,
        margin: survey.certain_margin()?,
    })
}

/// Proves every move of an unfinished position, within a multiple of `nodes`.
pub(crate) fn prove_every_move(
    position: &Position,
    networks: &[Network],
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Survey> {
    if !is_within_reach(position, nodes) {
        return None;
    }
    let multiple = match position.board().game() {
        Game::Bloom => BLOOM_EVERY_MOVE_FACTOR,
        Game::Blocks => BLOCKS_EVERY_MOVE_FACTOR,
    };
    let counter = NodeCounter::new(nodes.saturating_mul(multiple), stop);
    let mut proofs = position.visit(EveryMove {
        position,
        networks,
        counter,
    })?;
    for (_, worth) in &mut proofs.worths {
        *worth = worth.with_head_start(position);
    }
    Some(proofs)
}

/// Solves each move in turn, with one table for all.
struct EveryMove<'a> {
    position: &'a Position,
    networks: &'a [Network],
    counter: NodeCounter<'a>,
}

impl Visitor for EveryMove<'_> {
    type Output = Option<Survey>;

    fn bloom<const W: usize>(mut self, layout: &Layout<W>, state: Bloom<W>) -> Option<Survey> {
        let network = self
            .networks
            .iter()
            .find(|network| network.game == Game::Bloom);
        let network = network.map(|it| BloomNetwork::for_bloom(it, self.position.board(), layout));
        let mut solver = Solver::new(layout, network.as_ref(), &mut self.counter);
        let (mut margins, mut guess) = (Vec::new(), 0);
        for cell in self.position.legal_moves() {
            guess = solver.solve(state, &mut [cell], guess).ok()?;
            margins.push((cell, guess));
        }
        let best = margins.iter().min_by_key(|&&(_, margin)| -margin);
        let exact = |&(cell, margin)| (cell, Score::Exact(margin));
        Some(Survey {
            best: best?.0,
            worths: margins.iter().map(exact).collect(),
        })
    }

    fn blocks<const W: usize>(mut self, layout: &Layout<W>, state: Blocks<W>) -> Option<Survey> {
        let evaluator = BlocksEvaluator::new(layout, Default::default());
        let search = Search::new(layout, evaluator, Budget::FULL, &mut self.counter);
        let survey = search.survey(state, Scale::Comparable(self.position.turn()));
        let is_exact = |(_, worth): &(_, Score)| matches!(worth, Score::Exact(_));
        survey.worths.iter().all(is_exact).then_some(survey)
    }
}

/// Whether `nodes` stand a chance of solving a position.
fn is_within_reach(position: &Position, nodes: u64) -> bool {
    position.visit(WithinReach { nodes })
}

struct WithinReach {
    nodes: u64,
}

impl Visitor for WithinReach {
    type Output = bool;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> bool {
        let empty = MovesLeft.bloom(layout, state);
        typical_nodes(hardness(layout, empty)) <= self.nodes.saturating_mul(2)
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> bool {
        let room = MovesLeft.blocks(layout, state);
        let capacity: i32 = layout
            .all()
            .map(|cell| layout.degrees().get(cell) - 1)
            .sum();
        // Each pip that there is room for doubles the work, but a crowded board of any size is
        // usually a few moves from a winning cascade.
        room <= self.nodes.max(1).ilog2() || room * 10 <= capacity as u32 * 3
    }
}
