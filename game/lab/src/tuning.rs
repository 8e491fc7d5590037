//! Trains a tier's pattern weights by self-play.

mod fit;
mod samples;

use crate::monitor::Monitor;
use bloom_ai::{Patterns, Strategy};
use bloom_rules::Board;
use fastrand::Rng;

/// Each fit also uses the games of this many rounds before, which were nearly as well played.
const EARLIER_ROUNDS: usize = 2;

/// How long to train.
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// The number of rounds, each of which plays games and then fits the weights.
    pub rounds: u32,
    /// The games in a round.
    pub games: u32,
    /// The search budget for each move.
    pub nodes: u64,
    /// The seed of the games.
    pub seed: u64,
}

/// Returns `strategy` with trained patterns for each grid and pair of margins among `boards`, which
/// must be Bloom boards. Training starts from the patterns that the strategy has.
pub fn tune(
    strategy: &Strategy,
    boards: &[Board],
    training: Training,
    monitor: &Monitor,
) -> Option<Strategy> {
    let mut groups: Vec<(Patterns, Vec<&Board>)> = Vec::new();
    for board in boards {
        match groups
            .iter_mut()
            .find(|(patterns, _)| patterns.apply_to(board))
        {
            Some((_, group)) => group.push(board),
            None => groups.push((Patterns::untrained(board), vec![board])),
        }
    }
    monitor.begin(groups.len() * training.rounds as usize * training.games as usize);
    let mut tuned = strategy.clone();
    let mut rng = Rng::with_seed(training.seed);
    for (untrained, boards) in groups {
        let mut rounds = Vec::new();
        for _ in 0..training.rounds {
            let seeds = std::iter::repeat_with(|| rng.u64(..));
            let games = boards.iter().cycle().zip(seeds);
            let games = Vec::from_iter(games.take(training.games as usize));
            let player = samples::training_player(&tuned, training.nodes);
            let played = monitor.map(&games, |&(board, seed)| {
                samples::play_game(board, &player, seed, monitor)
            })?;
            if rounds.len() > EARLIER_ROUNDS {
                rounds.remove(0);
            }
            rounds.push(played);
            let samples = rounds.iter().flatten().flatten().collect();
            let index = tuned.patterns.iter().position(|it| it.apply_to(boards[0]));
            let known = index.map_or_else(|| untrained.clone(), |at| tuned.patterns.remove(at));
            tuned.patterns.push(fit::fit(known, samples, &mut rng));
        }
    }
    Some(tuned)
}
