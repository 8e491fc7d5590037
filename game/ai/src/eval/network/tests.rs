//! The incremental, vectorised network against its plain definition.

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Board, BoardSpec, Cell, Game, Grid, Position, Terrain};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::{BlocksNetwork, BloomNetwork, NetworkEvaluator, NetworkNode};
use crate::eval::Evaluator;
use crate::network::{CHANNELS, CellKind, Codes, HIDDEN, Inputs, Network};

/// A position's worth and its moves' promises, as [`Network`] defines them.
fn from_scratch(network: &Network, position: &Position) -> (i32, Vec<(i32, Cell)>) {
    let (board, inputs) = (position.board(), Inputs::of(position));
    let half = |cell: Cell, half: usize, channel: usize| -> i32 {
        let rows = CellKind::of(board, cell).rows(inputs.codes[cell.index()]);
        assert!(rows[0].is_some(), "a code has no rows");
        let weight =
            |row| i32::from(network.cells[(2 * usize::from(row) + half) * CHANNELS + channel]);
        rows.into_iter().flatten().map(weight).sum()
    };
    let channel = |cell, channel| {
        let around: i32 = board
            .neighbours(cell)
            .iter()
            .map(|&near| half(near, 1, channel))
            .sum();
        (half(cell, 0, channel) + around).clamp(0, 127)
    };
    let pooled = (0..CHANNELS).map(|index| board.cells().map(|cell| channel(cell, index)).sum());
    let sums = Vec::from_iter(pooled.chain(inputs.totals.map(|total| 64 * i32::from(total))));
    let unit = |unit: usize| {
        let weighted =
            (0..sums.len()).map(|at| sums[at] * i32::from(network.hidden[at * HIDDEN + unit]));
        let bias = i32::from(network.phases[inputs.phase * HIDDEN + unit]) / 4;
        ((weighted.sum::<i32>() >> 11) + bias).max(0) * i32::from(network.output[unit])
    };
    let learnt = (100 * i64::from((0..HIDDEN).map(unit).sum::<i32>())) >> 18;
    let promise = |cell| {
        let weighted =
            (0..CHANNELS).map(|index| channel(cell, index) * i32::from(network.moves[index]));
        (weighted.sum::<i32>() >> 11, cell)
    };
    let promises = position.legal_moves().into_iter().map(promise).collect();
    (learnt as i32 + 100 * inputs.material, promises)
}

struct FollowAGame<'a>(&'a Network, Position, Level);

impl FollowAGame<'_> {
    fn check<const W: usize, S: State<W>, C, E>(
        self,
        layout: &Layout<W>,
        mut evaluator: NetworkEvaluator<W, C, E>,
        state: S,
    ) where
        C: Codes<W, State = S>,
        E: Evaluator<W, State = S, Node = S>,
    {
        let FollowAGame(network, mut position, level) = self;
        evaluator.level = level;
        let (evaluator, mut node, mut rng) =
            (&evaluator, NetworkNode::root(state), Rng::with_seed(3));
        while position.winner().is_none() {
            if rng.usize(..position.board().cell_count()) < 12 {
                let (mut all, mut few, moves) = (Vec::new(), Vec::new(), node.state.moves(layout));
                evaluator.promises(&node, moves, &mut all);
                dispatch!(level, simd => evaluator.few_promises(simd, &node.state, moves, &mut few));
                assert_eq!(all, few);
                assert_eq!(
                    (evaluator.estimate(&node), all),
                    from_scratch(network, &position)
                );
            }
            let cell = rng.choice(position.legal_moves()).unwrap();
            (position, node) = (
                position.play(cell).unwrap().after,
                evaluator.play(&node, cell),
            );
        }
    }
}

impl Visitor for FollowAGame<'_> {
    type Output = ();

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) {
        let evaluator = BloomNetwork::for_bloom(self.0, self.1.board(), layout);
        self.check(layout, evaluator, state);
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) {
        let evaluator = BlocksNetwork::for_blocks(self.0, self.1.board(), layout);
        self.check(layout, evaluator, state);
    }
}

#[test]
fn every_level_of_instructions_gives_the_defined_numbers_on_any_board() {
    let mut rng = Rng::with_seed(8);
    for game in Game::ALL {
        let network = Network::at_random(game, 60);
        for (grid, radius) in [Grid::Hex, Grid::Square]
            .into_iter()
            .flat_map(|grid| [2, 4, 5, 8].map(|it| (grid, it)))
        {
            let mut spec = BoardSpec {
                game,
                grid,
                ..BoardSpec::bloom_hexagon(radius)
            };
            spec.cells
                .retain(|(at, _)| (at.column.abs(), at.row) != (1, 0));
            if game == Game::Bloom {
                (spec.margin, spec.chain_margin) = (rng.u8(1..=4), rng.u8(..=3));
                let paint = |&(at, _)| (at, rng.choice(Terrain::ALL).unwrap());
                spec.terrain = spec.cells.iter().map(paint).collect();
            }
            let start = Board::new(spec).unwrap().start();
            for level in [Level::new(), Level::baseline()] {
                start.visit(FollowAGame(&network, start.clone(), level));
            }
        }
    }
}
