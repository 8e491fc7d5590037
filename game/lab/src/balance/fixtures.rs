//! How each match of a report begins.

use crate::Watch;
use crate::openings::{self, Opening};
use bloom_ai::{Strategy, Thinker};
use bloom_rules::{Board, Cell, Position};
use fastrand::Rng;

pub struct Fixture {
    pub opening: Opening,
    /// Whether the second player took amber after its first move.
    pub is_swapped: bool,
    pub seed: u64,
}

/// For each game under the swap rule, a tier's first move and whether it takes that over.
pub fn swap_starts(
    start: &Position,
    strategy: &Strategy,
    games: usize,
    dice: &mut Rng,
    watch: &Watch,
) -> Option<Vec<(Cell, bool)>> {
    let seeds: Vec<_> = std::iter::repeat_with(|| dice.u64(..))
        .take(games)
        .collect();
    watch.run(&seeds, |&seed| {
        let (mut thinker, stop) = (Thinker::new(seed), || watch.cancelled());
        let first = thinker.open_evenly(start, strategy, &stop)?;
        let after = start.play(first).ok()?.after;
        Some((
            first,
            after.winner().is_none() && thinker.takes_amber(&after, strategy, &stop),
        ))
    })
}

/// Sound openings that differ, which begin as `starts` say if there are any.
pub fn draw_fixtures(
    board: &Board,
    starts: &[(Cell, bool)],
    judge: &Strategy,
    games: usize,
    dice: &mut Rng,
    watch: &Watch,
) -> Option<Vec<Fixture>> {
    let (first_moves, swaps): (Vec<_>, Vec<_>) = starts.iter().copied().unzip();
    let openings = openings::sound(board, &first_moves, judge, dice.u64(..), watch);
    let swaps = swaps.into_iter().chain(std::iter::repeat(false));
    let fixture = |(opening, is_swapped)| {
        watch.step(Fixture {
            opening,
            is_swapped,
            seed: dice.u64(..),
        })
    };
    openings.zip(swaps).take(games).map(fixture).collect()
}
