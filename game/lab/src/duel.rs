//! One player against another, each opening from both sides.

use crate::{Manner, Watch, interval, manner::Deeds, openings, playout::finish};
use bloom_ai::Player;
use bloom_rules::{Board, Side};
use fastrand::Rng;
use std::fmt;

/// What the first of two players won. It displays as `won 37 of 60 (62%, 95% interval 49 to 73%)`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Duel {
    /// The games played.
    pub games: u32,
    /// The games that the first player won.
    pub wins: u32,
    /// The 95% interval of its share of the wins, from 0 to 1.
    pub interval: (f64, f64),
    /// How many openings differ. With fewer than half the games, the interval may be too narrow.
    pub openings: u32,
    /// How each of the two played, after the opening.
    pub manners: [Manner; 2],
}

/// Plays `games` games, rounded up to one or more whole pairs. `None` means that it was cancelled.
pub fn duel(
    board: &Board,
    players: [&Player; 2],
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Duel> {
    let pairs = games.div_ceil(2).max(1) as usize;
    watch.begin(2 * pairs);
    // Everything random is drawn here, so that the number of cores changes no result.
    let mut dice = Rng::with_seed(seed);
    let openings = openings::random(board, &mut dice).take(pairs);
    let openings = openings.map(|opening| (!watch.cancelled()).then_some(opening));
    let openings: Vec<_> = openings.collect::<Option<_>>()?;
    let games: Vec<_> = (openings.iter())
        .flat_map(|opening| Side::BOTH.map(|side| (&opening.position, side, dice.u64(..))))
        .collect();
    let outcomes = watch.run(&games, |&(opening, side, seed)| {
        let seated = Side::BOTH.map(|seat| players[usize::from(seat != side)]);
        let mut deeds = [Deeds::default(); 2];
        let winner = finish(opening.clone(), seated, seed, watch, |before, played| {
            deeds[usize::from(played.side != side)].note(before, played);
        })?;
        Some((u32::from(winner == side), deeds))
    })?;
    let won = Vec::from_iter(outcomes.iter().map(|&(won, _)| won));
    let [mut first, mut second] = [Deeds::default(); 2];
    for (_, deeds) in &outcomes {
        first.add(&deeds[0]);
        second.add(&deeds[1]);
    }
    let by_pair: Vec<u32> = won.chunks(2).map(|pair| pair.iter().sum()).collect();
    Some(Duel {
        games: won.len() as u32,
        wins: won.iter().sum(),
        interval: interval::of_pairs(&by_pair),
        openings: openings::distinct(&openings),
        manners: [(first, second), (second, first)]
            .map(|(own, rival)| own.manner(&rival, won.len() as u32)),
    })
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = interval::in_words(self.wins, self.games, self.interval);
        write!(f, "won {} of {} ({share})", self.wins, self.games)
    }
}
