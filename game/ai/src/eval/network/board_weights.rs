//! A network's weights, laid out for one board and for vector instructions. All sums wrap, so no
//! file can make them overflow.

use std::array::from_fn;

use bloom_rules::{Board, Cell};
use fearless_simd::{i16x32, i32x16, prelude::*};

use crate::network::{
    CELL_SCALE, CHANNEL_MAX, CHANNELS, CellKind, HEAD_SCALE, HIDDEN, Network, POOL_DIVISOR, TOTALS,
};

/// The steps of a move's promise in one doubling of its odds.
pub(crate) const DOUBLING: i32 = 32;
/// The cells past a board's last that stand for missing neighbours. With one alone, every addition
/// to it would wait for the one before.
pub(super) const SPARE_CELLS: usize = 8;
/// What 1 is in a hidden unit.
const UNIT_SCALE: i32 = 256;
/// The hidden units that one vector holds.
const LANES: usize = 16;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Channels([i16; CHANNELS]);

impl Channels {
    #[inline(always)]
    pub fn load<V: Simd>(&self, simd: V) -> i16x32<V> {
        self.0.simd_into(simd)
    }

    #[inline(always)]
    pub fn add<V: Simd>(&mut self, more: i16x32<V>) {
        self.0 = (self.load(more.simd) + more).into();
    }
}

#[inline(always)]
pub(super) fn clipped<V: Simd>(channels: i16x32<V>) -> i16x32<V> {
    channels.max(0).min(CHANNEL_MAX)
}

/// Where one cell finds its weights and its neighbours.
pub(super) struct Wiring {
    /// The row for the cell's code 0.
    pub first_row: u16,
    /// A missing neighbour is one of [`SPARE_CELLS`] past the board's last.
    pub neighbours: [u16; 6],
}

pub(super) struct BoardWeights {
    board: Board,
    /// For each kind of cell on the board and each code, what it adds to its own cell and to each
    /// neighbour.
    rows: Vec<[Channels; 2]>,
    wiring: Vec<Wiring>,
    moves: Channels,
    /// For each pair of inputs, both its weights in every hidden unit.
    hidden: [[Channels; HIDDEN / LANES]; (CHANNELS + TOTALS) / 2],
    phases: Vec<[i32; HIDDEN]>,
    output: [i32; HIDDEN],
}

impl BoardWeights {
    /// The row that adds nothing.
    pub const NO_ROW: u16 = 0;

    pub fn new(network: &Network, board: &Board) -> Self {
        let (halves, _) = network.cells.as_chunks::<CHANNELS>();
        let sum = |rows: [Option<u16>; 4]| {
            let mut sum = [Channels::default(); 2];
            for row in rows.into_iter().flatten() {
                for (sum, half) in sum.iter_mut().zip(&halves[2 * usize::from(row)..]) {
                    (sum.0.iter_mut().zip(half))
                        .for_each(|(sum, &more)| *sum = sum.wrapping_add(more));
                }
            }
            sum
        };
        let (mut rows, mut kinds) = (vec![Default::default()], Vec::new());
        let wire = |cell| {
            let kind = CellKind::of(board, cell);
            let known = kinds.iter().find(|&&(known, _)| known == kind).copied();
            let (_, first_row) = known.unwrap_or_else(|| {
                kinds.push((kind, rows.len() as u16));
                rows.extend((0..kind.codes()).map(|code| sum(kind.rows(code))));
                kinds[kinds.len() - 1]
            });
            let (around, spare) = (board.neighbours(cell), |side| {
                board.cell_count() + (cell.index() + side) % SPARE_CELLS
            });
            Wiring {
                first_row,
                neighbours: from_fn(|side| {
                    around.get(side).map_or(spare(side), |near| near.index()) as u16
                }),
            }
        };
        let wiring = board.cells().map(wire).collect();
        let of_pair = |pair: usize, group: usize| {
            Channels(from_fn(|lane| {
                network.hidden[(2 * pair + lane % 2) * HIDDEN + group * LANES + lane / 2]
            }))
        };
        let biases =
            |phase: &[i16]| from_fn(|unit| i32::from(phase[unit]) * UNIT_SCALE / HEAD_SCALE);
        BoardWeights {
            board: board.clone(),
            rows,
            wiring,
            moves: Channels(from_fn(|channel| network.moves[channel])),
            hidden: from_fn(|pair| from_fn(|group| of_pair(pair, group))),
            phases: network.phases.chunks(HIDDEN).map(biases).collect(),
            output: from_fn(|unit| network.output[unit].into()),
        }
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn wiring(&self, cell: Cell) -> &Wiring {
        &self.wiring[cell.index()]
    }

    #[inline(always)]
    pub fn row(&self, row: u16) -> &[Channels; 2] {
        &self.rows[usize::from(row)]
    }

    /// The promise of a move on a cell with these channels.
    #[inline(always)]
    pub fn promise<V: Simd>(&self, channels: i16x32<V>) -> i32 {
        let simd = channels.simd;
        let products = simd.pairwise_dot_product_i16x32(self.moves.load(simd), clipped(channels));
        products.reduce_sum() >> (CELL_SCALE * HEAD_SCALE / DOUBLING).ilog2()
    }

    /// The learnt part of a position's worth, in hundredths of a cell.
    #[inline(always)]
    pub fn worth<V: Simd>(&self, pooled: i16x32<V>, totals: [i16; TOTALS], phase: usize) -> i32 {
        let (simd, mut inputs) = (pooled.simd, [0; CHANNELS + TOTALS]);
        pooled.store_slice(&mut inputs[..CHANNELS]);
        for (input, total) in inputs[CHANNELS..].iter_mut().zip(totals) {
            *input = total * CELL_SCALE as i16;
        }
        // Even and odd pairs are summed apart, so that each product needn't wait for the last.
        let mut sums = [[i32x16::splat(simd, 0); HIDDEN / LANES]; 2];
        let pairs = inputs.as_chunks::<2>().0.as_chunks::<2>().0;
        for (pairs, weights) in pairs.iter().zip(self.hidden.as_chunks::<2>().0) {
            for ((sums, &[low, high]), weights) in sums.iter_mut().zip(pairs).zip(weights) {
                let pair =
                    i32x16::splat(simd, i32::from(high) << 16 | i32::from(low.cast_unsigned()));
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum += simd.pairwise_dot_product_i16x32(weights.load(simd), pair.bitcast());
                }
            }
        }
        let mut worth = i32x16::splat(simd, 0);
        for (group, (even, odd)) in sums[0].into_iter().zip(sums[1]).enumerate() {
            let sum = even + odd;
            let lanes = group * LANES..(group + 1) * LANES;
            let sum = sum >> (CELL_SCALE * POOL_DIVISOR * HEAD_SCALE / UNIT_SCALE).ilog2();
            let units = (sum + i32x16::from_slice(simd, &self.phases[phase][lanes.clone()])).max(0);
            worth += units * i32x16::from_slice(simd, &self.output[lanes]);
        }
        ((100 * i64::from(worth.reduce_sum())) >> (UNIT_SCALE * HEAD_SCALE).ilog2()) as i32
    }
}
