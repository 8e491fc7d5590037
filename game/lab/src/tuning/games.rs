//! Games to learn from, with a guess at what each of their positions was worth.

use crate::Watch;
use bloom_ai::{Limits, Mistakes, Patterns, Player, Score, Strategy, Thinker};
use bloom_rules::{Board, Game};
use fastrand::Rng;

/// A game opens with up to this many moves at random.
const RANDOM_OPENING: u32 = 8;
/// The share of later moves that are random: a search must judge bad moves too.
const RANDOM_SHARE: f32 = 0.06;
/// How much of a position's worth comes from what followed it, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// From here on the games are perfect, so that every worth rests on a real result.
const EXACT_FROM: u32 = 10;

/// A position to learn from.
pub struct Sample {
    pub features: Vec<u16>,
    /// The share of the board that is empty.
    pub earliness: f32,
    /// Its worth to the mover, in hundredths of a cell.
    pub worth: f32,
}

/// `strategy` as it plays to learn.
pub fn pupil(strategy: &Strategy, nodes: u64) -> Player {
    let mut pupil = strategy.clone();
    pupil.bloom.depth = Strategy::default().bloom.depth;
    pupil.bloom.nodes = nodes;
    pupil.bloom.exact_from = EXACT_FROM;
    pupil.bloom.selective = true;
    pupil.bloom.mistakes = Mistakes::default();
    Player::Tier(pupil)
}

/// The positions of one game, unless it is cancelled.
pub fn play(board: &Board, player: &Player, seed: u64, watch: &Watch) -> Option<Vec<Sample>> {
    let mut dice = Rng::with_seed(seed);
    let mut thinker = Thinker::new(dice.u64(..));
    let opening = dice.u32(..=RANDOM_OPENING) as usize;
    let mut position = board.start();
    let (mut samples, mut was_random) = (Vec::new(), Vec::new());
    while position.winner().is_none() {
        let moves = position.legal_moves();
        let mut score = None;
        let stop = || watch.cancelled();
        let thought = thinker.think(&position, player, Limits::default(), &stop, &mut |found| {
            score = Some(found.score)
        });
        samples.push(Sample {
            features: Patterns::features(&position),
            earliness: moves.len() as f32 / board.cell_count() as f32,
            worth: score.map_or(0, |score: Score| score.hundredths(Game::Bloom)) as f32,
        });
        let is_random = was_random.len() < opening || dice.f32() < RANDOM_SHARE;
        was_random.push(is_random);
        let cell = if is_random {
            moves[dice.u32(..moves.len() as u32) as usize]
        } else {
            thought.best?
        };
        position = position.play(cell).ok().filter(|_| !stop())?.after;
    }
    for index in (1..samples.len())
        .rev()
        .filter(|&index| !was_random[index - 1])
    {
        let later = -samples[index].worth;
        let own = &mut samples[index - 1].worth;
        *own += HINDSIGHT * (later - *own);
    }
    Some(samples)
}
