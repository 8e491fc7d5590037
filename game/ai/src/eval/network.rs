//! Judges positions and moves by a [`Network`], changing only the cells that differ from the last
//! position.

mod board_weights;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::borrow::Borrow;
use std::cell::{RefCell, RefMut};

use bloom_rules::packed::{CellSet, Layout, State};
use bloom_rules::{Board, Cell, Grid};
use fearless_simd::{Level, dispatch, i16x32, prelude::*};

use super::{BlocksEvaluator, BloomEvaluator, Evaluator};
use crate::network::{BlocksCodes, BloomCodes, Codes, Network, Planes};
pub(crate) use board_weights::DOUBLING;
use board_weights::{BoardWeights, Channels, SPARE_CELLS, clipped};

/// The most that an estimate can be either way, in hundredths of a cell, whatever a file holds.
const MAX_ESTIMATE: i32 = 90_000;

/// Every cell's channels in the position that was last seen.
struct Seen<const W: usize> {
    planes: Option<Planes<W>>,
    /// The position's key and its estimate, if that is known. A search often asks twice running.
    estimate: Option<(u64, i32)>,
    /// The row that each cell has added.
    rows: Vec<u16>,
    channels: Vec<Channels>,
}

/// A network on one board. `E` is the game's plain evaluator, which still plays the moves and scores
/// the endings.
pub(crate) struct NetworkEvaluator<const W: usize, C, E> {
    plain: E,
    codes: C,
    level: Level,
    all: CellSet<W>,
    has_hexes: bool,
    weights: BoardWeights,
    /// The channels are from the mover's view, so each side has its own.
    seen: [RefCell<Seen<W>>; 2],
}

pub(crate) type BloomNetwork<'a, const W: usize> =
    NetworkEvaluator<W, BloomCodes<'a, W>, BloomEvaluator<'a, W>>;
pub(crate) type BlocksNetwork<'a, const W: usize> =
    NetworkEvaluator<W, BlocksCodes<'a, W>, BlocksEvaluator<'a, W>>;

/// A position, and which side is to move: 0 for the one that moves first in this search.
#[derive(Clone, Copy)]
pub(crate) struct NetworkNode<S> {
    pub state: S,
    mover: usize,
}

impl<S> NetworkNode<S> {
    pub fn root(state: S) -> Self {
        NetworkNode { state, mover: 0 }
    }
}

impl<S> Borrow<S> for NetworkNode<S> {
    #[inline(always)]
    fn borrow(&self) -> &S {
        &self.state
    }
}

impl<'a, const W: usize> BloomNetwork<'a, W> {
    pub fn for_bloom(network: &Network, board: &Board, layout: &'a Layout<W>) -> Self {
        let plain = BloomEvaluator::new(layout, Default::default());
        Self::new(network, board, BloomCodes::new(layout, board), plain)
    }
}

impl<'a, const W: usize> BlocksNetwork<'a, W> {
    pub fn for_blocks(network: &Network, board: &Board, layout: &'a Layout<W>) -> Self {
        let plain = BlocksEvaluator::new(layout, Default::default());
        Self::new(network, board, BlocksCodes::new(layout), plain)
    }
}

impl<const W: usize, C: Codes<W>, E> NetworkEvaluator<W, C, E> {
    #[inline(never)]
    fn new(network: &Network, board: &Board, codes: C, plain: E) -> Self {
        let unseen = |_| Seen {
            planes: None,
            estimate: None,
            rows: vec![BoardWeights::NO_ROW; board.cell_count()],
            channels: vec![Channels::default(); board.cell_count() + SPARE_CELLS],
        };
        NetworkEvaluator {
            plain,
            codes,
            level: Level::new(),
            has_hexes: board.grid() == Grid::Hex,
            all: board.cells().collect(),
            weights: BoardWeights::new(network, board),
            seen: from_fn(unseen).map(RefCell::new),
        }
    }

    /// The widest vector instructions that the processor has. Every level gives the same numbers.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Appends each of `cells` to `moves` with its promise: the logarithm of its odds of being the
    /// best move, in steps of which [`DOUBLING`] double them.
    #[inline(never)]
    pub fn promises(
        &self,
        node: &NetworkNode<C::State>,
        cells: CellSet<W>,
        moves: &mut Vec<(i32, Cell)>,
    ) {
        dispatch!(self.level, simd => self.promises_with(simd, node, cells, moves));
    }

    #[inline(always)]
    fn promises_with<V: Simd>(
        &self,
        simd: V,
        node: &NetworkNode<C::State>,
        cells: CellSet<W>,
        moves: &mut Vec<(i32, Cell)>,
    ) {
        let seen = self.see(simd, node.mover, &self.codes.planes(&node.state));
        for cell in cells {
            moves.push((
                self.weights.promise(seen.channels[cell.index()].load(simd)),
                cell,
            ));
        }
    }

    /// Does what [`Self::promises`] does from scratch, which is quicker for a few cells.
    #[inline(always)]
    pub fn few_promises<V: Simd>(
        &self,
        simd: V,
        state: &C::State,
        cells: CellSet<W>,
        moves: &mut Vec<(i32, Cell)>,
    ) {
        let planes = self.codes.planes(state);
        for cell in cells {
            let mut channels = self.weights.row(self.row_of(&planes, cell))[0].load(simd);
            for &near in self.weights.board().neighbours(cell) {
                channels += self.weights.row(self.row_of(&planes, near))[1].load(simd);
            }
            moves.push((self.weights.promise(channels), cell));
        }
    }

    #[inline(always)]
    fn row_of(&self, planes: &Planes<W>, cell: Cell) -> u16 {
        self.weights.wiring(cell).first_row + self.codes.code(planes, cell)
    }

    #[inline(always)]
    fn estimate_with<V: Simd>(&self, simd: V, node: &NetworkNode<C::State>) -> i32 {
        let planes = self.codes.planes(&node.state);
        let totals = self.codes.totals(&planes);
        let seen = self.see(simd, node.mover, &planes);
        let mut pooled = i16x32::splat(simd, 0);
        for channels in &seen.channels[..seen.rows.len()] {
            pooled += clipped(channels.load(simd));
        }
        let learnt = self
            .weights
            .worth(pooled, totals, self.codes.phase(&node.state));
        (learnt + 100 * self.codes.material(&node.state)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Brings the mover's channels up to date with `planes`.
    #[inline(always)]
    fn see<V: Simd>(&self, simd: V, mover: usize, planes: &Planes<W>) -> RefMut<'_, Seen<W>> {
        let mut seen = self.seen[mover % 2].borrow_mut();
        let changed = match &seen.planes {
            Some(old) => self.codes.changed(old, planes),
            None => self.all,
        };
        (seen.planes, seen.estimate) = (Some(*planes), None);
        let Seen { rows, channels, .. } = &mut *seen;
        let (rows, channels) = (&mut rows[..], &mut channels[..]);
        for cell in changed {
            let row = self.row_of(planes, cell);
            let old = self
                .weights
                .row(std::mem::replace(&mut rows[cell.index()], row));
            let new = self.weights.row(row);
            channels[cell.index()].add(new[0].load(simd) - old[0].load(simd));
            let near = new[1].load(simd) - old[1].load(simd);
            let (on_any_grid, on_hexes) = self.weights.wiring(cell).neighbours.split_at(4);
            for &neighbour in on_any_grid {
                channels[usize::from(neighbour)].add(near);
            }
            if self.has_hexes {
                for &neighbour in on_hexes {
                    channels[usize::from(neighbour)].add(near);
                }
            }
        }
        seen
    }
}

impl<const W: usize, S: State<W>, C, E> Evaluator<W> for &NetworkEvaluator<W, C, E>
where
    C: Codes<W, State = S>,
    E: Evaluator<W, State = S, Node = S>,
{
    type State = S;
    type Node = NetworkNode<S>;

    const FIXED_LENGTH: bool = E::FIXED_LENGTH;

    #[inline(always)]
    fn play(&self, node: &NetworkNode<S>, cell: Cell) -> NetworkNode<S> {
        NetworkNode {
            state: self.plain.play(&node.state, cell),
            mover: node.mover ^ 1,
        }
    }

    // A copy at each call would make the browser's worker much larger.
    #[inline(never)]
    fn estimate(&self, node: &NetworkNode<S>) -> i32 {
        let (key, seen) = (E::key(&node.state), &self.seen[node.mover % 2]);
        if let Some((known, estimate)) = seen.borrow().estimate
            && known == key
        {
            return estimate;
        }
        let estimate = dispatch!(self.level, simd => self.estimate_with(simd, node));
        seen.borrow_mut().estimate = Some((key, estimate));
        estimate
    }

    fn final_score(margin: i32, ply: u32) -> i32 {
        E::final_score(margin, ply)
    }

    fn proven_margin(score: i32, searched_to_the_end: bool) -> Option<i32> {
        E::proven_margin(score, searched_to_the_end)
    }

    fn moves_left(&self, node: &NetworkNode<S>) -> u32 {
        self.plain.moves_left(&node.state)
    }

    #[inline(always)]
    fn key(node: &NetworkNode<S>) -> u64 {
        E::key(&node.state)
    }
}
