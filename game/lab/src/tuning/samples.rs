//! Plays training games, and estimates what each of their positions was worth.

use crate::monitor::Monitor;
use bloom_ai::{Limits, Mistakes, Patterns, Player, Score, Strategy, Thinker};
use bloom_rules::{Board, Game};
use fastrand::Rng;

/// A game opens with up to this many moves at random.
const MAX_RANDOM_OPENING: u32 = 8;
/// The share of later moves that are random: a search must judge bad moves too.
const RANDOM_SHARE: f32 = 0.06;
/// How much of a position's worth comes from what followed it, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// From this many empty cells on, play is perfect, so that every worth rests on a real result.
const EXACT_FROM: u32 = 10;

/// A position to learn from.
pub struct Sample {
    pub features: Vec<u16>,
    /// The share of the board that is empty.
    pub earliness: f32,
    /// The position's worth to the side to move, in hundredths of a cell.
    pub worth: f32,
}

/// Returns a player with the weights of `strategy` that makes no deliberate mistakes.
pub fn training_player(strategy: &Strategy, nodes: u64) -> Player {
    let mut trainee = strategy.clone();
    trainee.bloom.depth = Strategy::default().bloom.depth;
    trainee.bloom.nodes = nodes;
    trainee.bloom.exact_from = EXACT_FROM;
    trainee.bloom.selective = true;
    trainee.bloom.mistakes = Mistakes::default();
    Player::Tier(trainee)
}

/// Plays one game, and returns its positions unless it is cancelled.
pub fn play_game(
    board: &Board,
    player: &Player,
    seed: u64,
    monitor: &Monitor,
) -> Option<Vec<Sample>> {
    let mut rng = Rng::with_seed(seed);
    let mut thinker = Thinker::new(rng.u64(..));
    let opening = rng.u32(..=MAX_RANDOM_OPENING) as usize;
    let mut position = board.start();
    let (mut samples, mut was_random) = (Vec::new(), Vec::new());
    while position.winner().is_none() {
        let moves = position.legal_moves();
        let mut score = None;
        let stop = || monitor.is_cancelled();
        let thought = thinker.think(&position, player, Limits::default(), &stop, &mut |found| {
            score = Some(found.score)
        });
        samples.push(Sample {
            features: Patterns::features(&position),
            earliness: moves.len() as f32 / board.cell_count() as f32,
            worth: score.map_or(0, |score: Score| score.hundredths(Game::Bloom)) as f32,
        });
        let is_random = was_random.len() < opening || rng.f32() < RANDOM_SHARE;
        was_random.push(is_random);
        let cell = if is_random {
            moves[rng.u32(..moves.len() as u32) as usize]
        } else {
            thought.best?
        };
        position = position.play(cell).ok().filter(|_| !stop())?.after;
    }
    let backwards = (1..samples.len()).rev();
    for index in backwards.filter(|&index| !was_random[index - 1]) {
        let later = -samples[index].worth;
        let own = &mut samples[index - 1].worth;
        *own += HINDSIGHT * (later - *own);
    }
    Some(samples)
}
