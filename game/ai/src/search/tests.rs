//! The search against plain minimax, with the same judge.

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Board, BoardSpec, Grid};

use super::{Budget, Search};
use crate::dice::Dice;
use crate::judge::{BlocksJudge, BloomJudge, Judge};
use crate::meter::Meter;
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

fn minimax<const W: usize, S: State<W>, J: Judge<W, Node = S>>(
    layout: &Layout<W>,
    judge: &J,
    state: S,
    depth: u32,
    ply: u32,
) -> i32 {
    match state.final_margin(layout) {
        Some(margin) => J::final_score(margin, ply),
        None if depth == 0 => judge.estimate(&state),
        None => {
            let score =
                |cell| -minimax(layout, judge, state.play(layout, cell), depth - 1, ply + 1);
            state.moves(layout).map(score).max().unwrap()
        }
    }
}

/// Checks one search, and yields how much worse than the best its move is.
struct Compare<'a> {
    budget: Budget,
    dice: &'a mut Dice,
}

impl Compare<'_> {
    fn run<const W: usize, S: State<W>, J: Judge<W, Node = S>>(
        self,
        layout: &Layout<W>,
        state: S,
        judge: impl Fn() -> J,
    ) -> i32 {
        let mut reports = Vec::new();
        let mut meter = Meter::new(u64::MAX, &|| false);
        let search = Search::new(layout, judge(), self.budget, &mut meter);
        let found = search.choose(state, self.dice, &mut |report| reports.push(report));
        let judge = judge();
        let mut loss = None;
        for report in reports {
            let best = minimax(layout, &judge, state, report.depth, 0);
            let proven = J::proven_margin(best, report.depth == judge.moves_left(&state));
            assert_eq!(
                report.score,
                proven.map_or(Score::Estimate(best), Score::Exact)
            );
            assert!(report.depth <= self.budget.depth);
            let chosen = state.play(layout, found.ranking[0]);
            loss = Some(best + minimax(layout, &judge, chosen, report.depth - 1, 1));
        }
        loss.unwrap()
    }
}

impl Visitor for Compare<'_> {
    type Output = i32;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> i32 {
        self.run(layout, state, || BloomJudge::new(layout, BLOOM))
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> i32 {
        self.run(layout, state, || BlocksJudge::new(layout, BLOCKS))
    }
}

/// Compares along a random game on each of several boards, as deep as `leaves` allows.
fn losses(slack: i32, leaves: f64) -> Vec<i32> {
    let specs = [
        BoardSpec::bloom_hexagon(2),
        BoardSpec {
            margin: 2,
            ..BoardSpec::bloom_hexagon(3)
        },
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
    let (dice, mut losses) = (&mut Dice::new(1), Vec::new());
    for spec in specs {
        let stride = spec.cells.len().div_ceil(25);
        let mut position = Board::new(spec).unwrap().start();
        for number in 0.. {
            let Some(cell) = baseline::random(&position, dice) else {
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
                losses.push(position.visit(Compare { budget, dice }));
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
