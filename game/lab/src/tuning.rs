//! Teaches a tier what patterns are worth, from games against itself.

mod fit;
mod games;

use crate::Watch;
use bloom_ai::{Patterns, Strategy};
use bloom_rules::Board;
use fastrand::Rng;

/// Each fit also uses the games of this many rounds before, which were nearly as well played.
const ROUNDS_REMEMBERED: usize = 2;

/// How much to learn from.
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// How often it plays and then learns.
    pub rounds: u32,
    /// The games in a round.
    pub games: u32,
    /// The budget for each of their moves.
    pub nodes: u64,
    /// What the games follow from.
    pub seed: u64,
}

/// `strategy` with patterns for each grid and pair of margins among `boards`, which are Bloom's.
/// It starts from those that it has. `None` means that it was cancelled.
pub fn tune(
    strategy: &Strategy,
    boards: &[Board],
    training: Training,
    watch: &Watch,
) -> Option<Strategy> {
    let mut kinds: Vec<(Patterns, Vec<&Board>)> = Vec::new();
    for board in boards {
        match kinds.iter_mut().find(|(kind, _)| kind.serve(board)) {
            Some((_, alike)) => alike.push(board),
            None => kinds.push((Patterns::unlearnt(board), vec![board])),
        }
    }
    watch.begin(kinds.len() * training.rounds as usize * training.games as usize);
    let mut tuned = strategy.clone();
    let mut dice = Rng::with_seed(training.seed);
    for (unlearnt, boards) in kinds {
        let mut rounds = Vec::new();
        for _ in 0..training.rounds {
            let seeds = std::iter::repeat_with(|| dice.u64(..));
            let games: Vec<_> = boards
                .iter()
                .cycle()
                .zip(seeds)
                .take(training.games as usize)
                .collect();
            let player = games::pupil(&tuned, training.nodes);
            let played = watch.run(&games, |&(board, seed)| {
                games::play(board, &player, seed, watch)
            })?;
            if rounds.len() > ROUNDS_REMEMBERED {
                rounds.remove(0);
            }
            rounds.push(played);
            let samples = rounds.iter().flatten().flatten().collect();
            let known = tuned
                .patterns
                .iter()
                .position(|known| known.serve(boards[0]));
            let known =
                known.map_or_else(|| unlearnt.clone(), |index| tuned.patterns.remove(index));
            tuned.patterns.push(fit::fit(known, samples, &mut dice));
        }
    }
    Some(tuned)
}
