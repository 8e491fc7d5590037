//! Evaluates Bloom positions by [`Patterns`], incrementally from move to move.

use std::array::from_fn;
use std::borrow::Borrow;

use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use bloom_rules::{Board, Cell, Position};

use super::{BloomEvaluator, Evaluator};
use crate::Patterns;
use crate::patterns::{Features, Neighbourhoods};

/// A power of two above the number of features, which spares the bounds check.
const FEATURES: usize = 4096;
/// The steps in which `early` blends into `late`.
const BLEND: i32 = 64;

/// An early worth in the upper half and a late one in the lower, so that one addition does both.
type Worth = i64;

/// A position with the codes of its neighbourhoods. In the codes and in every pair, the
/// side that moves first in this search comes first.
#[derive(Clone, Copy)]
pub(crate) struct PatternNode<const W: usize> {
    state: Bloom<W>,
    codes: [[u16; 128]; W],
    /// What the codes are worth to each side, if it is to move.
    sums: [Worth; 2],
    empty: usize,
    mover: usize,
}

impl<const W: usize> Borrow<Bloom<W>> for PatternNode<W> {
    #[inline(always)]
    fn borrow(&self) -> &Bloom<W> {
        &self.state
    }
}

pub(crate) struct PatternEvaluator<'a, const W: usize> {
    layout: &'a Layout<W>,
    features: &'static Features,
    neighbourhoods: Neighbourhoods,
    worths: Box<[[Worth; 2]; FEATURES]>,
    /// For each number of empty cells, the share of `early`.
    earliness: [i32; Board::MAX_CELLS + 1],
}

impl<'a, const W: usize> PatternEvaluator<'a, W> {
    pub(crate) fn new(layout: &'a Layout<W>, board: &Board, patterns: &Patterns) -> Self {
        let features = Features::of(board.grid());
        let (early, late) = (&patterns.early, &patterns.late);
        let worth =
            |feature: usize| (Worth::from(early[feature]) << 32) + Worth::from(late[feature]);
        let mut worths = Box::new([[0; 2]; FEATURES]);
        for (feature, &opposite) in features.opposites.iter().enumerate() {
            worths[feature] = [worth(feature), worth(opposite.into())];
        }
        PatternEvaluator {
            layout,
            features,
            neighbourhoods: Neighbourhoods::of(board),
            worths,
            earliness: from_fn(|empty| BLEND * empty as i32 / board.cell_count() as i32),
        }
    }

    /// Makes the root node of a search. `state` is `position`, packed.
    pub(crate) fn root(&self, position: &Position, state: Bloom<W>) -> PatternNode<W> {
        let codes = self.neighbourhoods.codes(position);
        let mut root = PatternNode {
            state,
            codes: [[0; 128]; W],
            sums: from_fn(|side| codes.iter().map(|&code| self.worth(code)[side]).sum()),
            empty: state.moves(self.layout).count(),
            mover: 0,
        };
        root.codes.as_flattened_mut()[..codes.len()].copy_from_slice(&codes);
        root
    }

    #[inline(always)]
    fn worth(&self, code: u16) -> &[Worth; 2] {
        &self.worths[self.features.of_code(code) % FEATURES]
    }

    /// Updates every code that `cell` acts on. `change` turns what each side's seed adds to a code
    /// into the amount to add now.
    #[inline(always)]
    fn change(&self, node: &mut PatternNode<W>, cell: Cell, change: impl Fn([u16; 2]) -> u16) {
        let mut sums = node.sums;
        for effect in &self.neighbourhoods.effects[cell.index()] {
            let code = &mut node.codes.as_flattened_mut()[usize::from(effect.slot) % (128 * W)];
            let old = self.worth(*code);
            *code = code.wrapping_add(change(effect.adds));
            let new = self.worth(*code);
            sums = from_fn(|side| sums[side] + new[side] - old[side]);
        }
        node.sums = sums;
    }

    #[inline(always)]
    fn advance(
        &self,
        node: &PatternNode<W>,
        cell: Cell,
        state: Bloom<W>,
        flipped: CellSet<W>,
    ) -> PatternNode<W> {
        let (mover, other) = (node.mover % 2, 1 - node.mover % 2);
        let mut child = PatternNode {
            state,
            empty: node.empty - 1,
            mover: other,
            ..*node
        };
        self.change(&mut child, cell, |adds| adds[mover]);
        flipped.for_each(|cell| {
            self.change(&mut child, cell, |adds| {
                adds[mover].wrapping_sub(adds[other])
            })
        });
        child
    }

    #[inline(always)]
    fn blend(&self, sum: Worth, empty: usize) -> i32 {
        let sum = sum + self.worths[self.features.turn(empty) % FEATURES][0];
        let late = sum as i32;
        let early = ((sum - Worth::from(late)) >> 32) as i32;
        let earliness = self.earliness[empty];
        (early * earliness + late * (BLEND - earliness)) / BLEND
    }
}

impl<const W: usize> Evaluator<W> for PatternEvaluator<'_, W> {
    type State = Bloom<W>;
    type Node = PatternNode<W>;

    const FIXED_LENGTH: bool = true;

    #[inline(always)]
    fn play(&self, node: &PatternNode<W>, cell: Cell) -> PatternNode<W> {
        let state = node.state.play(self.layout, cell);
        self.advance(node, cell, state, node.state.theirs() ^ state.mine())
    }

    #[inline(always)]
    fn estimate(&self, node: &PatternNode<W>) -> i32 {
        self.blend(node.sums[node.mover % 2], node.empty)
    }

    #[inline(always)]
    fn static_score(&self, _: &Layout<W>, node: &PatternNode<W>, cell: Cell, ply: u32) -> i32 {
        let state = node.state.play(self.layout, cell);
        if let Some(margin) = state.final_margin(self.layout) {
            return -Self::final_score(margin, ply);
        }
        let flipped = node.state.theirs() ^ state.mine();
        if !flipped.is_empty() {
            return -self.estimate(&self.advance(node, cell, state, flipped));
        }
        // Most moves flip nothing, and need no copy of the codes.
        let (mover, other) = (node.mover % 2, 1 - node.mover % 2);
        let mut sum = node.sums[other];
        for effect in &self.neighbourhoods.effects[cell.index()] {
            let code = node.codes.as_flattened()[usize::from(effect.slot) % (128 * W)];
            sum += self.worth(code + effect.adds[mover])[other] - self.worth(code)[other];
        }
        -self.blend(sum, node.empty - 1)
    }

    fn final_score(margin: i32, ply: u32) -> i32 {
        BloomEvaluator::<W>::final_score(margin, ply)
    }

    fn proven_margin(score: i32, searched_to_the_end: bool) -> Option<i32> {
        BloomEvaluator::<W>::proven_margin(score, searched_to_the_end)
    }

    fn moves_left(&self, node: &PatternNode<W>) -> u32 {
        node.empty as u32
    }

    #[inline(always)]
    fn key(node: &PatternNode<W>) -> u64 {
        BloomEvaluator::key(&node.state)
    }
}

#[cfg(test)]
mod tests {
    use bloom_rules::packed::{Blocks, Visitor};
    use bloom_rules::{BoardSpec, Grid};

    use super::*;
    use crate::rng::PortableRng;

    /// The worth as [`Patterns`] defines it, worked out from scratch.
    fn from_scratch(patterns: &Patterns, position: &Position) -> i32 {
        let features = Features::of(position.board().grid());
        let codes = Neighbourhoods::of(position.board()).codes(position);
        let turn = features.turn(position.legal_moves().len());
        let [early, late] = [&patterns.early, &patterns.late].map(|worths| {
            let present = codes.iter().map(|&code| features.of_code(code));
            present
                .chain([turn])
                .map(|feature| i32::from(worths[feature]))
                .sum::<i32>()
        });
        let earliness =
            BLEND * position.legal_moves().len() as i32 / position.board().cell_count() as i32;
        (early * earliness + late * (BLEND - earliness)) / BLEND
    }

    struct FollowAGame(Position);

    impl Visitor for FollowAGame {
        type Output = ();

        fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) {
            let (mut position, mut rng) = (self.0, PortableRng::new(3));
            let grid = position.board().grid();
            let mut random = || {
                let features = 0..Features::of(grid).count();
                features
                    .map(|_| rng.within(i16::MAX.into()) as i16)
                    .collect()
            };
            let patterns = Patterns {
                grid,
                margin: 1,
                chain_margin: 1,
                early: random(),
                late: random(),
            };
            let evaluator = PatternEvaluator::new(layout, position.board(), &patterns);
            let mut node = evaluator.root(&position, state);
            while position.legal_moves().len() > 1 {
                let cell = rng.pick(&position.legal_moves()).unwrap();
                position = position.play(cell).unwrap().after;
                let expected = from_scratch(&patterns, &position);
                assert_eq!(evaluator.static_score(layout, &node, cell, 1), -expected);
                node = evaluator.play(&node, cell);
                assert_eq!(evaluator.estimate(&node), expected);
            }
        }

        fn blocks<const W: usize>(self, _: &Layout<W>, _: Blocks<W>) {
            unreachable!("the boards are Bloom's");
        }
    }

    #[test]
    fn the_incremental_estimate_equals_the_one_worked_out_from_scratch() {
        for grid in [Grid::Hex, Grid::Square] {
            for radius in [2, 4, 5, 8] {
                let mut spec = BoardSpec {
                    grid,
                    chain_margin: radius % 2,
                    ..BoardSpec::bloom_hexagon(radius)
                };
                spec.cells
                    .retain(|(at, _)| (at.column.abs(), at.row) != (1, 0));
                let start = Board::new(spec).unwrap().start();
                start.visit(FollowAGame(start.clone()));
            }
        }
    }
}
