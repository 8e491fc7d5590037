//! A network in floating point, and the gradient of its error on one position.

use super::samples::{Sample, TrainingGame, outlook};
use bloom_ai::network::{
    CELL_SCALE, CHANNEL_MAX, CHANNELS, CellKind, HEAD_SCALE, HIDDEN, Inputs, Network, POOL_DIVISOR,
    TOTALS,
};
use bloom_rules::{Board, Game};
use fastrand::Rng;
use fearless_simd::{f32x16, prelude::*};
use std::array::from_fn;

/// What 1 is stored as in each of a network's lists.
pub const SCALES: [i32; 5] = [CELL_SCALE, HEAD_SCALE, HEAD_SCALE, HEAD_SCALE, HEAD_SCALE];
/// Errors of the worth count as at most this many cells, so that one unforeseen rout can't outweigh
/// the rest.
const MAX_ERROR: f32 = 2.0;
/// What an error in the outlook of Blocky Blocks counts as, in cells.
const BLOCKS_ERROR: f32 = 3.0;
/// How much naming the best move counts beside the worth.
const MOVE_WEIGHT: f32 = 1.0;

const CLIP: f32 = CHANNEL_MAX as f32 / CELL_SCALE as f32;

type Channels = [f32; CHANNELS];

/// One number for each weight of a network, in the order of [`Network::lists`].
#[derive(Clone)]
pub struct Model {
    pub game: Game,
    pub lists: [Vec<f32>; 5],
}

impl Model {
    pub fn zero(game: Game) -> Model {
        let lists = Network::lengths(game).map(|length| vec![0.0; length]);
        Model { game, lists }
    }

    /// A model that knows nothing, with weights that differ enough to learn different things.
    pub fn random(game: Game, rng: &mut Rng) -> Model {
        let mut model = Model::zero(game);
        for (list, spread) in model.lists.iter_mut().zip([0.03, 0.3, 0.25, 0.0, 0.2]) {
            list.fill_with(|| spread * (2.0 * rng.f32() - 1.0));
        }
        // A channel that starts clipped to 0 everywhere never learns.
        for row in model.lists[0].chunks_mut(2 * CHANNELS) {
            row[..CHANNELS]
                .iter_mut()
                .for_each(|weight| *weight += 0.04);
        }
        model
    }

    pub fn network(&self) -> Network {
        let [cells, moves, hidden, phases, output] = from_fn(|list| {
            let stored = |weight: &f32| (weight * SCALES[list] as f32).round_ties_even() as i16;
            self.lists[list].iter().map(stored).collect()
        });
        Network {
            game: self.game,
            cells,
            moves,
            hidden,
            phases,
            output,
        }
    }
}

impl From<&Network> for Model {
    fn from(network: &Network) -> Model {
        let lists = from_fn(|list| {
            let real = |&weight: &i16| f32::from(weight) / SCALES[list] as f32;
            network.lists()[list].iter().map(real).collect()
        });
        Model {
            game: network.game,
            lists,
        }
    }
}

/// Room for one position's numbers. Each list has a spare cell for missing neighbours.
pub struct Workspace {
    rows: Vec<[Option<u16>; 4]>,
    /// The rows of each kind of cell so far, by code.
    kinds: Vec<Vec<[Option<u16>; 4]>>,
    channels: Vec<Channels>,
    /// Going forward, what each cell adds to its neighbours; going back, each cell's gradient.
    shared: Vec<Channels>,
    odds: Vec<f32>,
}

impl Workspace {
    pub fn new() -> Workspace {
        let cells = Board::MAX_CELLS + 1;
        Workspace {
            rows: vec![[None; 4]; cells],
            kinds: vec![Vec::new(); CellKind::COUNT],
            channels: vec![[0.0; CHANNELS]; cells],
            shared: vec![[0.0; CHANNELS]; cells],
            odds: vec![0.0; cells],
        }
    }

    #[inline(always)]
    fn rows_of(&mut self, kind: CellKind, code: u16) -> [Option<u16>; 4] {
        let rows = &mut self.kinds[kind.index()];
        if rows.is_empty() {
            rows.extend((0..kind.codes()).map(|code| kind.rows(code)));
        }
        rows[usize::from(code)]
    }
}

/// A cell's channels or the hidden units, in vector registers.
#[derive(Clone, Copy)]
struct Lanes<V: Simd>(f32x16<V>, f32x16<V>);

impl<V: Simd> Lanes<V> {
    #[inline(always)]
    fn load(simd: V, channels: &Channels) -> Self {
        let (low, high) = channels.split_at(CHANNELS / 2);
        Lanes(
            f32x16::from_slice(simd, low),
            f32x16::from_slice(simd, high),
        )
    }

    #[inline(always)]
    fn store(self, channels: &mut Channels) {
        let (low, high) = channels.split_at_mut(CHANNELS / 2);
        self.0.store_slice(low);
        self.1.store_slice(high);
    }

    #[inline(always)]
    fn plus(self, more: &Channels) -> Self {
        let more = Lanes::load(self.0.simd, more);
        Lanes(self.0 + more.0, self.1 + more.1)
    }

    #[inline(always)]
    fn plus_times(self, more: Self, factor: f32) -> Self {
        Lanes(self.0 + more.0 * factor, self.1 + more.1 * factor)
    }

    #[inline(always)]
    fn add_times_to(self, factor: f32, sum: &mut Channels) {
        Lanes::load(self.0.simd, sum)
            .plus_times(self, factor)
            .store(sum);
    }

    #[inline(always)]
    fn dot(self, other: Self) -> f32 {
        (self.0 * other.0 + self.1 * other.1).reduce_sum()
    }

    #[inline(always)]
    fn clipped(self, most: f32) -> Self {
        Lanes(self.0.max(0.0).min(most), self.1.max(0.0).min(most))
    }

    /// These numbers where `channels` were not clipped, and 0 elsewhere.
    #[inline(always)]
    fn where_unclipped(self, channels: Self, most: f32) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        let low = channels.0.simd_gt(0.0) & channels.0.simd_lt(most);
        let high = channels.1.simd_gt(0.0) & channels.1.simd_lt(most);
        Lanes(low.select(self.0, zero), high.select(self.1, zero))
    }
}

/// Adds the gradient of the model's error on `sample` to `gradient`.
#[inline(always)]
pub fn learn<V: Simd>(
    simd: V,
    model: &Model,
    played: &TrainingGame,
    sample: &Sample,
    gradient: &mut Model,
    room: &mut Workspace,
) {
    let [cells, moves, hidden, phases, output] = &model.lists;
    let (halves, units) = (
        cells.as_chunks::<CHANNELS>().0,
        hidden.as_chunks::<CHANNELS>().0,
    );
    let moves = Lanes::load(simd, &moves.as_chunks::<CHANNELS>().0[0]);
    let zero = Lanes::load(simd, &[0.0; CHANNELS]);
    let Inputs {
        codes,
        totals,
        phase,
        material,
    } = &sample.inputs;
    let count = codes.len();

    for (cell, (&(kind, _), &code)) in played.cells.iter().zip(codes).enumerate() {
        room.rows[cell] = room.rows_of(kind, code);
        let (mut own, mut near) = (zero, zero);
        for &row in room.rows[cell].iter().flatten() {
            let row = usize::from(row);
            (own, near) = (own.plus(&halves[2 * row]), near.plus(&halves[2 * row + 1]));
        }
        own.store(&mut room.channels[cell]);
        near.store(&mut room.shared[cell]);
    }
    zero.store(&mut room.shared[count]);
    let (mut pooled, mut all_odds) = (zero, 0.0);
    for (cell, (_, neighbours)) in played.cells.iter().enumerate() {
        let mut sum = Lanes::load(simd, &room.channels[cell]);
        for &neighbour in neighbours {
            sum = sum.plus(&room.shared[usize::from(neighbour)]);
        }
        let clipped = sum.clipped(CLIP);
        pooled = pooled.plus_times(clipped, 1.0 / POOL_DIVISOR as f32);
        clipped.store(&mut room.channels[cell]);
        room.odds[cell] = match Inputs::is_playable(played.game, codes[cell]) {
            true => moves.dot(clipped).clamp(-60.0, 60.0).exp2(),
            false => 0.0,
        };
        all_odds += room.odds[cell];
    }
    let mut inputs = [0.0; CHANNELS + TOTALS];
    pooled.store(inputs.first_chunk_mut().expect("the channels come first"));
    for (input, &total) in inputs[CHANNELS..].iter_mut().zip(totals) {
        *input = f32::from(total) / POOL_DIVISOR as f32;
    }
    let mut sums = Lanes::load(simd, &phases.as_chunks::<HIDDEN>().0[*phase]);
    for (&input, weights) in inputs.iter().zip(units) {
        sums = sums.plus_times(Lanes::load(simd, weights), input);
    }
    let active = sums.clipped(f32::MAX);
    let output = Lanes::load(simd, &output.as_chunks::<HIDDEN>().0[0]);
    let worth = *material as f32 + active.dot(output);

    let error = outlook(played.game, worth) - sample.outlook;
    let error = match played.game {
        Game::Bloom => error.clamp(-MAX_ERROR, MAX_ERROR),
        Game::Blocks => error * BLOCKS_ERROR,
    };
    let [by_cells, by_moves, by_hidden, by_phases, by_output] = &mut gradient.lists;
    active.add_times_to(error, &mut by_output.as_chunks_mut::<HIDDEN>().0[0]);
    let by_sums = zero
        .plus_times(output, error)
        .where_unclipped(active, f32::MAX);
    by_sums.add_times_to(1.0, &mut by_phases.as_chunks_mut::<HIDDEN>().0[*phase]);
    for (&input, by_weights) in inputs.iter().zip(by_hidden.as_chunks_mut::<HIDDEN>().0) {
        by_sums.add_times_to(input, by_weights);
    }
    let mut by_pooled = [0.0; CHANNELS];
    for (by_channel, weights) in by_pooled.iter_mut().zip(units) {
        *by_channel = by_sums.dot(Lanes::load(simd, weights)) / POOL_DIVISOR as f32;
    }
    let by_pooled = Lanes::load(simd, &by_pooled);
    let by_moves = &mut by_moves.as_chunks_mut::<CHANNELS>().0[0];
    let mut by_move_weights = Lanes::load(simd, by_moves);
    for cell in 0..count {
        let is_best = f32::from(cell == sample.best.index());
        let by_promise = MOVE_WEIGHT * (room.odds[cell] / all_odds - is_best);
        let channels = Lanes::load(simd, &room.channels[cell]);
        by_move_weights = by_move_weights.plus_times(channels, by_promise);
        (by_pooled
            .plus_times(moves, by_promise)
            .where_unclipped(channels, CLIP))
        .store(&mut room.shared[cell]);
    }
    by_move_weights.store(by_moves);
    let (by_rows, _) = by_cells.as_chunks_mut::<CHANNELS>().0.as_chunks_mut::<2>();
    for (cell, (_, neighbours)) in played.cells.iter().enumerate() {
        let (own, mut near) = (Lanes::load(simd, &room.shared[cell]), zero);
        for &neighbour in neighbours {
            near = near.plus(&room.shared[usize::from(neighbour)]);
        }
        for &row in room.rows[cell].iter().flatten() {
            let [by_own, by_near] = &mut by_rows[usize::from(row)];
            own.plus(by_own).store(by_own);
            near.plus(by_near).store(by_near);
        }
    }
}
