//! The search against plain minimax, with the same evaluator.

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Board, BoardSpec, Grid, Terrain};

use super::{Budget, Search};
use crate::eval::{BlocksEvaluator, BloomEvaluator, Evaluator};
use crate::node_counter::NodeCounter;
use crate::rng::PortableRng;
use crate::{BlocksWeights, BloomWeights, Score, baseline};

const BLOOM: BloomWeights = BloomWeights {
    cell: 100,
    territory: 31,
    influence: 17,
    weak: -23,
    prey: 140,
};
const BLOCKS: BlocksWeights = BlocksWeights {
    tile: 100,
    corner: 61,
    brimming: 37,
    exposed: -83,
    loot: 70,
};

fn minimax<const W: usize, S: State<W>, E: Evaluator<W, Node = S>>(
    layout: &Layout<W>,
    evaluator: &E,
    state: S,
    depth: u32,
    ply: u32,
) -> i32 {
    match state.final_margin(layout) {
        Some(margin) => E::final_score(margin, ply),
        None if depth == 0 => evaluator.estimate(&state),
        None => {
            let children = state.moves(layout).map(|cell| state.play(layout, cell));
            let score = |child| -minimax(layout, evaluator, child, depth - 1, ply + 1);
            children.map(score).max().unwrap()
        }
    }
}

/// Checks one search, and yields how much worse than the best its move is.
struct Compare<'a> {
    budget: Budget,
    rng: &'a mut PortableRng,
}

impl Compare<'_> {
    fn run<const W: usize, S: State<W>, E: Evaluator<W, Node = S>>(
        self,
        layout: &Layout<W>,
        state: S,
        evaluator: impl Fn() -> E,
    ) -> i32 {
        let mut reports = Vec::new();
        let mut counter = NodeCounter::new(u64::MAX, &|| false);
        let search = Search::new(layout, evaluator(), self.budget, &mut counter);
        let found = search.choose(state, state.moves(layout), self.rng, &mut |report| {
            reports.push(report)
        });
        let evaluator = evaluator();
        let mut loss = None;
        for report in reports {
            let best = minimax(layout, &evaluator, state, report.depth, 0);
            let proven = E::proven_margin(best, report.depth == evaluator.moves_left(&state));
            let expected = proven.map_or(Score::Estimate(best), Score::Exact);
            assert_eq!(report.score, expected);
            assert!(report.depth <= self.budget.depth);
            let chosen = state.play(layout, found.moves[0]);
            loss = Some(best + minimax(layout, &evaluator, chosen, report.depth - 1, 1));
        }
        loss.unwrap()
    }
}

impl Visitor for Compare<'_> {
    type Output = i32;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> i32 {
        self.run(layout, state, || BloomEvaluator::new(layout, BLOOM))
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> i32 {
        self.run(layout, state, || BlocksEvaluator::new(layout, BLOCKS))
    }
}

/// `spec` less one cell, so that it can tie, with every kind of terrain in turn.
fn with_terrain(mut spec: BoardSpec) -> BoardSpec {
    spec.cells.remove(1);
    let places = spec.cells.iter().map(|&(at, _)| at);
    spec.terrain = places.zip(Terrain::ALL.into_iter().cycle()).collect();
    spec
}

/// Compares along a random game on each of several boards, as deep as `leaves` allows.
fn losses(slack: i32, leaves: f64) -> Vec<i32> {
    let specs = [
        BoardSpec::bloom_hexagon(2),
        BoardSpec {
            margin: 2,
            chain_margin: 2,
            ..BoardSpec::bloom_hexagon(3)
        },
        with_terrain(BoardSpec::bloom_hexagon(3)),
        BoardSpec::bloom_hexagon(5),
        BoardSpec::bloom_hexagon(7),
        BoardSpec::blocks_square(3),
        BoardSpec::blocks_square(4),
        BoardSpec {
            grid: Grid::Hex,
            ..BoardSpec::blocks_square(4)
        },
        BoardSpec::blocks_square(9),
    ];
    let (rng, mut losses) = (&mut PortableRng::new(1), Vec::new());
    for spec in specs {
        let stride = spec.cells.len().div_ceil(25);
        let mut position = Board::new(spec).unwrap().start();
        for number in 0.. {
            let Some(cell) = baseline::random(&position, rng) else {
                break;
            };
            if number % stride == 0 {
                let width = position.legal_moves().len() + position.board().cell_count() / 4;
                let depth = leaves.log(width as f64) as u32;
                let budget = Budget {
                    depth,
                    slack,
                    endgame: number % 2 == 0,
                    ..Budget::FULL
                };
                losses.push(position.visit(Compare { budget, rng }));
            }
            position = position.play(cell).unwrap().after;
        }
    }
    losses
}

#[test]
fn every_depth_scores_as_minimax_does_and_picks_a_best_move() {
    let losses = losses(0, 400_000.0);
    assert!(losses.len() > 150);
    assert_eq!(losses.into_iter().max(), Some(0));
}

#[test]
fn a_mistake_costs_no_more_than_its_size() {
    let worst = losses(150, 10_000.0).into_iter().max().unwrap();
    assert!((100..=150).contains(&worst), "the worst cost {worst}");
}
