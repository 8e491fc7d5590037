//! Draws the start of each game of a balance report.

use crate::monitor::Monitor;
use crate::openings::{self, Opening};
use bloom_ai::{Strategy, Thinker};
use bloom_rules::{Board, Cell};
use fastrand::Rng;

/// How one game starts.
pub struct Setup {
    pub opening: Opening,
    /// Whether the second player took amber after the first move.
    pub is_swapped: bool,
    pub seed: u64,
}

/// Returns, for each game under the swap rule, a tier's first move and whether it swaps after it.
pub fn swap_starts(
    board: &Board,
    strategy: &Strategy,
    games: usize,
    rng: &mut Rng,
    monitor: &Monitor,
) -> Option<Vec<(Cell, bool)>> {
    let (start, seeds) = (board.start(), (0..games).map(|_| rng.u64(..)));
    monitor.map(&Vec::from_iter(seeds), |&seed| {
        let (mut thinker, stop) = (Thinker::new(seed), || monitor.is_cancelled());
        let first = thinker.open_evenly(&start, strategy, &stop)?;
        let after = start.play(first).ok()?.after;
        let swaps = after.winner().is_none() && thinker.takes_amber(&after, strategy, &stop);
        Some((first, swaps))
    })
}

/// Draws a sound opening for each game. `swap_starts` gives the first moves, unless it is empty.
pub fn draw(
    board: &Board,
    swap_starts: &[(Cell, bool)],
    judge: &Strategy,
    games: usize,
    rng: &mut Rng,
    monitor: &Monitor,
) -> Option<Vec<Setup>> {
    let (first_moves, swaps): (Vec<_>, Vec<_>) = swap_starts.iter().copied().unzip();
    let openings = openings::sound(board, &first_moves, judge, rng.u64(..), monitor);
    let swaps = swaps.into_iter().chain(std::iter::repeat(false));
    let setup = |(opening, is_swapped)| {
        monitor.step(Setup {
            opening,
            is_swapped,
            seed: rng.u64(..),
        })
    };
    openings.zip(swaps).take(games).map(setup).collect()
}
