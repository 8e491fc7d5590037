//! Solves a position within a budget, and doesn't try where that is hopeless.

use std::cell::Cell;

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Game, Position};

use crate::judge::{BlocksJudge, Judge};
use crate::meter::{Meter, POLL_INTERVAL};
use crate::search::{Budget, Scale, Search, Survey};
use crate::solver::{Solver, hardness, typical_nodes};
use crate::swap::with_swap_in_mind;
use crate::{Score, Thinker};

/// A budget for [`Question::proof`](crate::Question::proof) that takes about a second.
pub const PROOF_NODES: u64 = 12_000_000;
/// Proving every move of Bloom takes about four times the nodes that prove the best, and gets this many.
const EVERY_BLOOM_MOVE: u64 = 12;
/// In Blocky Blocks a quick win may lie beside moves that no budget would prove, so it gets fewer.
const EVERY_BLOCKS_MOVE: u64 = 2;
/// With fewer moves left than this, a match is quicker to play than to skip.
const FEWEST_TO_SKIP: u32 = 4;

/// Whether a match is far enough on for a proof of its winner to be cheap, and not yet as good as over.
pub fn is_closing(position: &Position) -> bool {
    let left = position.visit(MovesLeft);
    let half = position.board().start().visit(MovesLeft) / 2;
    (FEWEST_TO_SKIP..=half).contains(&left)
        && position.visit(WithinReach {
            nodes: PROOF_NODES / 4,
        })
}

/// Whether proving every move is likely to take no longer than [`PROOF_NODES`] do.
pub fn is_cheap_to_prove_every_move(position: &Position) -> bool {
    position.visit(WithinReach {
        nodes: PROOF_NODES / EVERY_BLOOM_MOVE,
    })
}

struct MovesLeft;

impl Visitor for MovesLeft {
    type Output = u32;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> u32 {
        state.moves(layout).size() as u32
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> u32 {
        BlocksJudge::new(layout, Default::default()).moves_left(&state)
    }
}

/// The best move and its exact worth; or any legal move and no worth, if `nodes` are too few.
pub(crate) fn prove(position: &Position, nodes: u64, stop: &dyn Fn() -> bool) -> Survey {
    if !position.visit(WithinReach { nodes }) {
        return unproved(position);
    }
    // A search with a limit of its own would deepen step by step, which costs a proof far more.
    let spent = Cell::new(0);
    let halts = || {
        spent.set(spent.get() + POLL_INTERVAL);
        spent.get() >= nodes || stop()
    };
    let solution = Thinker::new(0).solve(position, &halts, &mut |_| {});
    let worth = solution.best.zip(solution.margin.map(Score::Exact));
    Survey {
        best: solution.best,
        worths: Vec::from_iter(worth),
    }
}

/// As [`prove`], for a first move that the other player may take over.
pub(crate) fn prove_opening(position: &Position, nodes: u64, stop: &dyn Fn() -> bool) -> Survey {
    let mut proof = prove(position, nodes, stop);
    // Where the strongest move wins by the least margin, or loses, no other is evener.
    if let [(_, Score::Exact(2..))] = proof.worths[..] {
        proof = prove_every_move(position, nodes, stop);
    }
    let mut proof = with_swap_in_mind(proof, position);
    proof.worths.retain(|&(cell, _)| Some(cell) == proof.best);
    proof
}

/// The exact worth of every move, within a multiple of the `nodes` that [`prove`] would get; or
/// else any legal move and no worths.
pub(crate) fn prove_every_move(position: &Position, nodes: u64, stop: &dyn Fn() -> bool) -> Survey {
    if !position.visit(WithinReach { nodes }) {
        return unproved(position);
    }
    let multiple = match position.board().game() {
        Game::Bloom => EVERY_BLOOM_MOVE,
        Game::Blocks => EVERY_BLOCKS_MOVE,
    };
    let meter = Meter::new(nodes.saturating_mul(multiple), stop);
    let Some(mut proofs) = position.visit(EveryMove { position, meter }) else {
        return unproved(position);
    };
    for (_, worth) in &mut proofs.worths {
        *worth = worth.with_head_start(position);
    }
    proofs
}

fn unproved(position: &Position) -> Survey {
    Survey {
        best: position.legal_moves().first().copied(),
        worths: Vec::new(),
    }
}

/// Solves each move in turn, with one table for all.
struct EveryMove<'a> {
    position: &'a Position,
    meter: Meter<'a>,
}

impl Visitor for EveryMove<'_> {
    type Output = Option<Survey>;

    fn bloom<const W: usize>(mut self, layout: &Layout<W>, state: Bloom<W>) -> Option<Survey> {
        let mut solver = Solver::new(layout, &mut self.meter);
        let (mut margins, mut guess) = (Vec::new(), 0);
        for cell in self.position.legal_moves() {
            guess = solver.solve(state, &mut [cell], guess).ok()?;
            margins.push((cell, guess));
        }
        let best = margins.iter().min_by_key(|&&(_, margin)| -margin);
        let exact = |&(cell, margin)| (cell, Score::Exact(margin));
        Some(Survey {
            best: best.map(|&(cell, _)| cell),
            worths: margins.iter().map(exact).collect(),
        })
    }

    fn blocks<const W: usize>(mut self, layout: &Layout<W>, state: Blocks<W>) -> Option<Survey> {
        let judge = BlocksJudge::new(layout, Default::default());
        let search = Search::new(layout, judge, Budget::FULL, &mut self.meter);
        let survey = search.survey(state, Scale::Comparable(self.position.turn()));
        let is_exact = |(_, worth): &(_, Score)| matches!(worth, Score::Exact(_));
        survey.worths.iter().all(is_exact).then_some(survey)
    }
}

/// Whether `nodes` stand a chance of solving a position.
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
