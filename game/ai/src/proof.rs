//! Solves a position within a budget, and doesn't try where that is hopeless.

use std::cell::Cell;

use bloom_rules::Position;
use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};

use crate::judge::{BlocksJudge, Judge};
use crate::meter::POLL_INTERVAL;
use crate::search::Survey;
use crate::solver::{hardness, typical_nodes};
use crate::{Score, Thinker};

/// A budget for [`Question::proof`](crate::Question::proof) that takes about a second.
pub const PROOF_NODES: u64 = 12_000_000;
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
        return Survey {
            best: position.legal_moves().first().copied(),
            worths: Vec::new(),
        };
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
