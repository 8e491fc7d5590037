//! Trains a tier's networks by self-play.

mod fit;
mod model;
mod samples;
mod variation;

use crate::monitor::Monitor;
use bloom_ai::Strategy;
use bloom_rules::{Board, Game};
use fastrand::Rng;
use model::Model;
use std::collections::VecDeque;

/// Each fit uses the games of this many rounds. The earlier ones were nearly as well played.
const ROUNDS_KEPT: usize = 6;
/// The learning rate of a new network, and of one that has been trained before.
const FIRST_RATE: f32 = 0.005;
const REFINING_RATE: f32 = 0.003;

/// How long to train, and on what.
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// The number of rounds, each of which plays games and then fits the weights.
    pub rounds: u32,
    /// The games in a round.
    pub games: u32,
    /// The search budget for each move.
    pub nodes: u64,
    /// The percentage of games played on a board with its shape, margins and terrain changed at
    /// random, so that the network also serves boards that it has never seen.
    pub vary: u32,
    /// The seed of the games.
    pub seed: u64,
}

/// Returns `strategy` with a trained network for each game among `boards`. Training starts from the
/// networks that the strategy has. `on_round` gets the strategy as it stands after each round.
pub fn tune(
    strategy: &Strategy,
    boards: &[Board],
    training: Training,
    monitor: &Monitor,
    on_round: &mut dyn FnMut(&Strategy),
) -> Option<Strategy> {
    let of_game = |game| Vec::from_iter(boards.iter().filter(|board| board.game() == game));
    let mut groups = Vec::from(Game::ALL.map(|game| (game, of_game(game))));
    groups.retain(|(_, boards)| !boards.is_empty());
    monitor.begin(groups.len() * training.rounds as usize * training.games as usize);
    let (mut tuned, mut rng) = (strategy.clone(), Rng::with_seed(training.seed));
    for (game, boards) in groups {
        let known = tuned.networks.iter().find(|network| network.game == game);
        let mut model = known.map_or_else(|| Model::random(game, &mut rng), Model::from);
        let rate = if known.is_some() {
            REFINING_RATE
        } else {
            FIRST_RATE
        };
        let mut rounds = VecDeque::new();
        for _ in 0..training.rounds {
            let games = boards
                .iter()
                .cycle()
                .zip(std::iter::repeat_with(|| rng.u64(..)));
            let games = Vec::from_iter(games.take(training.games as usize));
            let player = samples::training_player(&tuned, training.nodes);
            let played = monitor.map(&games, |&(&board, seed)| {
                let mut rng = Rng::with_seed(seed);
                let board = match rng.u32(..100) < training.vary {
                    true => variation::vary(board, &mut rng),
                    false => board.clone(),
                };
                samples::play_game(&board, &player, &mut rng, monitor)
            })?;
            if rounds.len() == ROUNDS_KEPT {
                rounds.pop_front();
            }
            rounds.push_back(played);
            fit::fit(&mut model, rounds.iter().flatten(), rate, &mut rng, monitor)?;
            tuned.networks.retain(|network| network.game != game);
            tuned.networks.push(model.network());
            tuned.networks.sort_by_key(|network| network.game);
            if game == Game::Bloom {
                tuned.patterns.clear();
            }
            on_round(&tuned);
        }
    }
    Some(tuned)
}
