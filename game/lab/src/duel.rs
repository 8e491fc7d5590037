//! Plays one player against another, with each opening from both sides.

mod stats;

pub use stats::PlayStats;

use crate::{interval, monitor::Monitor, openings, playout::play_to_end};
use bloom_ai::Player;
use bloom_rules::{Board, Played, Position, Side};
use fastrand::Rng;
use stats::MoveCounts;
use std::fmt;

/// The first player's result. It displays as `won 37 of 60 (62%, 95% interval 49 to 73%)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The games played.
    pub games: u32,
    /// The games that the first player won.
    pub wins: u32,
    /// The 95% interval of the first player's share of the wins, from 0 to 1.
    pub interval: (f64, f64),
    /// The number of distinct openings. Under half the games, the interval may be too narrow.
    pub openings: u32,
    /// How each player played after the opening.
    pub stats: [PlayStats; 2],
}

/// Plays `games` games, rounded up to one or more whole pairs.
pub fn duel(
    board: &Board,
    players: [&Player; 2],
    games: u32,
    seed: u64,
    monitor: &Monitor,
) -> Option<Duel> {
    monitor.begin(2 * games.div_ceil(2).max(1) as usize);
    play_pairs(board, players, games, seed, monitor)
}

/// Plays a duel as one part of a longer job, which has counted its games as steps.
pub(crate) fn play_pairs(
    board: &Board,
    players: [&Player; 2],
    games: u32,
    seed: u64,
    monitor: &Monitor,
) -> Option<Duel> {
    let pairs = games.div_ceil(2).max(1) as usize;
    // Everything random is drawn here, so that the number of cores changes no result.
    let mut rng = Rng::with_seed(seed);
    let openings = openings::random(board, &mut rng).take(pairs);
    let openings = openings.map(|opening| (!monitor.is_cancelled()).then_some(opening));
    let openings: Vec<_> = openings.collect::<Option<_>>()?;
    let setups: Vec<_> = (openings.iter())
        .flat_map(|opening| Side::BOTH.map(|side| (&opening.position, side, rng.u64(..))))
        .collect();
    let outcomes = monitor.map(&setups, |&(opening, first_players_side, seed)| {
        let index_of = |side| usize::from(side != first_players_side);
        let seated = Side::BOTH.map(|side| players[index_of(side)]);
        let mut counts = [MoveCounts::default(); 2];
        let on_move = |before: &Position, played: &Played| {
            counts[index_of(played.side)].count_move(before, played);
        };
        let winner = play_to_end(opening.clone(), seated, seed, monitor, on_move)?;
        Some((u32::from(winner == first_players_side), counts))
    })?;
    let [mut first, mut second] = [MoveCounts::default(); 2];
    for (_, counts) in &outcomes {
        first.add(&counts[0]);
        second.add(&counts[1]);
    }
    let games = outcomes.len() as u32;
    let wins_by_pair = Vec::from_iter(outcomes.chunks(2).map(|pair| pair[0].0 + pair[1].0));
    Some(Duel {
        games,
        wins: wins_by_pair.iter().sum(),
        interval: interval::of_pairs(&wins_by_pair),
        openings: openings::count_distinct(&openings),
        stats: [first.stats(&second, games), second.stats(&first, games)],
    })
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = interval::describe(self.wins, self.games, self.interval);
        write!(f, "won {} of {} ({share})", self.wins, self.games)
    }
}
