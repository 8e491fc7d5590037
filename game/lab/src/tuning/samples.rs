//! Plays training games, and estimates what each of their positions was worth.

use crate::monitor::Monitor;
use bloom_ai::network::{CellKind, Inputs};
use bloom_ai::{Limits, Player, Score, Strategy, Style, Thinker};
use bloom_rules::{Board, Cell, Game};
use fastrand::Rng;

/// A game opens with up to this many moves at random.
const MAX_RANDOM_OPENING: u32 = 8;
/// The share of later moves that are random: a search must judge bad moves too.
const RANDOM_SHARE: f32 = 0.05;
/// How much of a position's worth comes from what followed it, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// From this many empty cells on, Bloom is played perfectly, so that every worth rests on a real
/// result.
const EXACT_FROM: u32 = 8;
/// In Blocky Blocks, the lead in tiles that multiplies the odds of a win by e.
const TILES_PER_LOGIT: f32 = 3.0;

/// The positions of one game, and its board as a network sees it.
pub struct TrainingGame {
    pub game: Game,
    /// Each cell's kind, and its neighbours. A missing one is a spare cell past the last.
    pub cells: Vec<(CellKind, [u16; 6])>,
    pub samples: Vec<Sample>,
}

/// A position to learn from.
pub struct Sample {
    pub inputs: Inputs,
    /// The move that the search chose.
    pub best: Cell,
    /// The position's [`outlook`] for the side to move.
    pub outlook: f32,
}

/// A worth in cells, on the scale where averages mean something: the margin itself in Bloom, and
/// from -1 for a sure loss to 1 for a sure win in Blocky Blocks.
pub fn outlook(game: Game, worth: f32) -> f32 {
    match game {
        Game::Bloom => worth,
        Game::Blocks => (worth / TILES_PER_LOGIT / 2.0).tanh(),
    }
}

/// Returns a player with the judgement of `strategy` that makes no deliberate mistakes.
pub fn training_player(strategy: &Strategy, nodes: u64) -> Player {
    Player::Tier(Strategy {
        bloom: Style {
            nodes,
            exact_from: EXACT_FROM,
            selective: true,
            weights: strategy.bloom.weights,
            ..Style::default()
        },
        blocks: Style {
            nodes,
            selective: true,
            weights: strategy.blocks.weights,
            ..Style::default()
        },
        ..strategy.clone()
    })
}

/// Plays one game, and returns its positions unless it is cancelled.
pub fn play_game(
    board: &Board,
    player: &Player,
    rng: &mut Rng,
    monitor: &Monitor,
) -> Option<TrainingGame> {
    let mut thinker = Thinker::new(rng.u64(..));
    let (game, opening) = (board.game(), rng.u32(..=MAX_RANDOM_OPENING) as usize);
    let mut position = board.start();
    let (mut samples, mut was_random) = (Vec::new(), Vec::new());
    while position.winner().is_none() {
        let mut score = Score::Estimate(0);
        let stop = || monitor.is_cancelled();
        let thought = thinker.think(&position, player, Limits::default(), &stop, &mut |found| {
            score = found.score
        });
        samples.push(Sample {
            inputs: Inputs::of(&position),
            best: thought.best?,
            outlook: outlook(game, score.hundredths(game) as f32 / 100.0),
        });
        let is_random = was_random.len() < opening || rng.f32() < RANDOM_SHARE;
        was_random.push(is_random);
        let cell = match is_random {
            true => rng.choice(position.legal_moves())?,
            false => thought.best?,
        };
        position = position.play(cell).ok().filter(|_| !stop())?.after;
    }
    let backwards = (1..samples.len()).rev();
    for index in backwards.filter(|&index| !was_random[index - 1]) {
        let later = -samples[index].outlook;
        let own = &mut samples[index - 1].outlook;
        *own += HINDSIGHT * (later - *own);
    }
    samples.shrink_to_fit();
    let wire = |cell| {
        let (around, spare) = (board.neighbours(cell), board.cell_count());
        let neighbour = |side| around.get(side).map_or(spare, |near: &Cell| near.index()) as u16;
        (CellKind::of(board, cell), std::array::from_fn(neighbour))
    };
    Some(TrainingGame {
        game,
        cells: board.cells().map(wire).collect(),
        samples,
    })
}
