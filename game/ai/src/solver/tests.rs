//! The solver and each of its cut-offs against plain minimax, on boards of every grid, margin and
//! terrain.

use std::{collections::HashMap, sync::LazyLock};

use bloom_rules::packed::{Blocks, Bloom, CellSet, Layout, State, Visitor};
use bloom_rules::{Board, BoardSpec, Game, Grid, Position, Side, Terrain};
use fastrand::Rng;

use super::Solver;
use super::endgame::{Endgame, Simplifier};
use crate::node_counter::NodeCounter;
use crate::{Network, eval::BloomNetwork};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::at_random(Game::Bloom, 40));

/// Positions for every pair of margins on both grids, on boards of one, two and four words.
fn positions(empty: usize, each: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(12);
    let mut positions = Vec::new();
    for (grid, most) in [(Grid::Hex, 6), (Grid::Square, 4)] {
        for (margin, chain) in
            (1..=most).flat_map(|margin| (0..=most).map(move |chain| (margin, chain)))
        {
            // Few cells flip at the high margins, which one position covers.
            let count = if margin <= 2 && chain <= 2 { each } else { 1 };
            positions.extend((0..count).map(|_| position(grid, [margin, chain], empty, &mut rng)));
        }
    }
    positions
}

/// A board with holes, filled by random play or else at random, which leaves more ready to fall.
fn position(grid: Grid, [margin, chain]: [u8; 2], empty: usize, rng: &mut Rng) -> Position {
    loop {
        let mut spec = BoardSpec {
            grid,
            margin,
            chain_margin: chain,
            ..BoardSpec::bloom_hexagon(rng.choice([2, 2, 3, 3, 3, 5, 7]).unwrap())
        };
        spec.cells.retain(|_| rng.u8(..10) > 0);
        if rng.bool() {
            let kept = rng.u32(..=(spec.cells.len().saturating_sub(empty + 2)) as u32) as usize;
            for (_, owner) in spec.cells.iter_mut().skip(empty + 2 + kept / 4) {
                *owner = rng.choice(Side::BOTH);
            }
        }
        if rng.u8(..3) > 0 {
            let paint = |&(at, _)| (at, rng.choice(Terrain::ALL).unwrap());
            spec.terrain = spec.cells.iter().map(paint).collect();
        }
        let Ok(board) = Board::new(spec) else {
            continue;
        };
        let mut position = board.start();
        while position.legal_moves().len() > empty {
            let cell = rng.choice(position.legal_moves()).unwrap();
            position = position.play(cell).unwrap().after;
        }
        return position;
    }
}

/// Every position that can follow from one, with its margin and the cells that may yet flip.
struct Tree<'a, const W: usize> {
    layout: &'a Layout<W>,
    known: HashMap<[[u64; W]; 2], (Bloom<W>, i32, CellSet<W>)>,
}

impl<const W: usize> Tree<'_, W> {
    fn minimax(&mut self, state: Bloom<W>) -> (i32, CellSet<W>) {
        let key = [state.mine().words(), state.theirs().words()];
        if let Some(&(_, margin, flipping)) = self.known.get(&key) {
            return (margin, flipping);
        }
        let (mut best, mut flipping) = (None, CellSet::EMPTY);
        for cell in state.moves(self.layout) {
            let child = state.play(self.layout, cell);
            let (margin, later) = self.minimax(child);
            best = best.max(Some(-margin));
            flipping |= later | (state.theirs() ^ child.mine());
        }
        let margin = best.unwrap_or(self.layout.lead(state.mine(), state.theirs()));
        self.known.insert(key, (state, margin, flipping));
        (margin, flipping)
    }
}

enum Trial<'a> {
    Answer { guess: i32, board: &'a Board },
    CutOffs(&'a mut CutOffCounts),
}

/// How often the cut-offs have applied, so that a test can't pass without meeting them.
#[derive(Default)]
struct CutOffCounts {
    stable_cells: usize,
    idle_pairs: usize,
    shared_keys: usize,
}

impl Visitor for Trial<'_> {
    type Output = ();

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) {
        let mut tree = Tree {
            layout,
            known: HashMap::new(),
        };
        let (margin, _) = tree.minimax(state);
        match self {
            Trial::Answer { guess, board } => {
                let network = BloomNetwork::for_bloom(&NETWORK, board, layout);
                for network in [None, Some(&network)] {
                    let mut ranking: Vec<_> = state.moves(layout).collect();
                    let mut counter = NodeCounter::new(u64::MAX, &|| false);
                    let solved = Solver::new(layout, network, &mut counter).solve(
                        state,
                        &mut ranking,
                        guess,
                    );
                    assert_eq!(solved.ok(), Some(margin));
                    assert_eq!(-tree.minimax(state.play(layout, ranking[0])).0, margin);
                }
            }
            Trial::CutOffs(counts) => {
                for is_thorough in [false, true] {
                    check_cut_offs(&tree, is_thorough, counts);
                }
            }
        }
    }

    fn blocks<const W: usize>(self, _: &Layout<W>, _: Blocks<W>) {
        unreachable!("the boards are Bloom's");
    }
}

fn check_cut_offs<const W: usize>(tree: &Tree<W>, is_thorough: bool, counts: &mut CutOffCounts) {
    let simplifier = Simplifier::new(tree.layout, is_thorough);
    let mut by_key = HashMap::new();
    for &(state, margin, flipping) in tree.known.values() {
        let mut endgame = Endgame::new(tree.layout, state);
        let key = simplifier.simplify(&mut endgame);
        let stable = (state.mine() | state.theirs()) & !endgame.unstable;
        assert!((stable & flipping).is_empty(), "a stable cell flips");
        let to_come = margin - endgame.stable_margin(tree.layout);
        assert!(to_come.abs() <= tree.layout.points(endgame.open | endgame.unstable));
        // Positions that differ in their idle pairs share a key, so this holds those to minimax
        // too.
        let earlier = by_key.insert(key, to_come);
        assert_eq!(earlier.unwrap_or(to_come), to_come);
        counts.stable_cells += stable.count();
        counts.idle_pairs += usize::from(endgame.open != state.moves(tree.layout));
        counts.shared_keys += usize::from(earlier.is_some());
    }
}

#[test]
fn the_solver_finds_the_margin_of_minimax_and_a_move_that_reaches_it_from_any_guess() {
    let all = [(1, 1), (5, 12), (8, 12), (10, 3)]
        .into_iter()
        .flat_map(|(empty, each)| positions(empty, each));
    for (position, guess) in all.zip([0, -300, 7, 300, -4].into_iter().cycle()) {
        position.visit(Trial::Answer {
            guess,
            board: position.board(),
        });
    }
}

#[test]
fn stable_cells_never_flip_and_endgames_with_one_key_have_one_future() {
    let mut counts = CutOffCounts::default();
    for position in positions(8, 12) {
        position.visit(Trial::CutOffs(&mut counts));
    }
    assert!(counts.stable_cells > 10_000);
    assert!(counts.idle_pairs > 10_000);
    assert!(counts.shared_keys > 10_000);
}
