//! What each first move is worth, by search, because a few games a move would be mostly noise.

use crate::Watch;
use bloom_ai::{Limits, Player, Score, Strategy, Thinker};
use bloom_rules::{Cell, Position};

/// The nodes that all first moves share.
const NODES: u64 = 4_000_000;
/// In hundredths of a cell. Smaller differences are not stretched over the whole scale.
const LEAST_SPREAD: f32 = 50.0;

/// Every legal move from `start`, with its worth from 0 to 1.
pub fn weigh(start: &Position, judge: &Strategy, watch: &Watch) -> Option<Vec<(Cell, f32)>> {
    let moves = start.legal_moves();
    let mut steady = judge.clone();
    steady.bloom.mistakes = Default::default();
    steady.blocks.mistakes = Default::default();
    steady.bloom.exact_from = 0;
    steady.blocks.exact_from = 0;
    let player = Player::Tier(steady);
    let limits = Limits {
        depth: None,
        nodes: Some(NODES / moves.len() as u64),
    };
    let replies = watch.run(&moves, |&cell| {
        let after = start.play(cell).ok()?.after;
        let mut scores = Vec::from_iter(after.final_margin().map(Score::Exact));
        Thinker::new(0).think(
            &after,
            &player,
            limits,
            &|| watch.cancelled(),
            &mut |progress| scores.push(progress.score),
        );
        Some(scores)
    })?;
    Some(moves.into_iter().zip(worths(&replies)).collect())
}

/// From the replying side's score at each depth, for each move.
///
/// All moves are compared at the same depths, so that cells alike by symmetry get the same worth;
/// and at two of them, because a score swings with whoever moved last.
fn worths(replies: &[Vec<Score>]) -> Vec<f32> {
    let proof = |scores: &[Score]| match scores.last() {
        Some(&Score::Exact(margin)) => Some(f32::from(margin < 0)),
        _ => None,
    };
    let open = || replies.iter().filter(|scores| proof(scores).is_none());
    let depth = open().map(Vec::len).min().unwrap_or(0);
    let estimate = |scores: &Vec<Score>| {
        let deepest = &scores[depth.saturating_sub(2)..depth];
        let values = deepest
            .iter()
            .map(|&(Score::Estimate(value) | Score::Exact(value))| value);
        -values.sum::<i32>() as f32 / deepest.len().max(1) as f32
    };
    let worst = open().map(estimate).fold(f32::INFINITY, f32::min);
    let best = open().map(estimate).fold(f32::NEG_INFINITY, f32::max);
    let scaled =
        |value: f32| 0.5 + (value - worst.midpoint(best)) / (best - worst).max(LEAST_SPREAD);
    let worth = |scores: &Vec<Score>| proof(scores).unwrap_or_else(|| scaled(estimate(scores)));
    replies.iter().map(worth).collect()
}
