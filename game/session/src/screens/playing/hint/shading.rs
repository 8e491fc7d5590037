//! How bright a hint shades each move, from 0 to 1.

use bloom_ai::Survey;
use bloom_rules::{Cell, Game, Side};
use std::{collections::BTreeSet, ops::RangeInclusive};

/// Shading halves at the loss that a third of the moves keep within, or at this many hundredths of a cell.
const LEAST_HALVING: f32 = 40.0;
/// The shades of proved moves. The gap sets the least win well apart from the least loss.
const WINNING: RangeInclusive<f32> = 0.7..=1.0;
const LOSING: RangeInclusive<f32> = 0.1..=0.4;
const ALL_LOSING: RangeInclusive<f32> = 0.1..=1.0;

/// Shades proved moves: equal results are equally bright, and a better one is brighter.
pub(super) fn of_proofs(proofs: &Survey, game: Game, mover: Side) -> Vec<(Cell, f32)> {
    let results = (proofs.worths.iter()).map(|&(cell, worth)| (cell, worth.hundredths(game)));
    let (wins, losses): (BTreeSet<_>, BTreeSet<_>) = (results.clone())
        .map(|(_, result)| result)
        .partition(|&result| mover.wins_by(result));
    let shade = |result: i32| {
        let (peers, shades) = match mover.wins_by(result) {
            true => (&wins, WINNING),
            false if wins.is_empty() => (&losses, ALL_LOSING),
            false => (&losses, LOSING),
        };
        let better = peers.range(result + 1..).count() as f32;
        let share = better / (peers.len() - 1).max(1) as f32;
        shades.end() - share * (shades.end() - shades.start())
    };
    results
        .map(|(cell, result)| (cell, shade(result)))
        .collect()
}

/// Shades estimated moves. A proved `best` is the brightest, whatever its estimate.
pub(super) fn of_estimates(survey: &Survey, best: Option<Cell>, game: Game) -> Vec<(Cell, f32)> {
    let losses = survey.sorted_losses(game);
    let third = losses.get(losses.len() / 3).copied().unwrap_or(0);
    let halving = (third as f32).max(LEAST_HALVING);
    let shade = |&(cell, _): &(Cell, _)| match best == Some(cell) {
        true => (cell, 1.0),
        false => (cell, (-survey.loss(cell, game) as f32 / halving).exp2()),
    };
    survey.worths.iter().map(shade).collect()
}
