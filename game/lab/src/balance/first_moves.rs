//! Rates each first move by search, because a few games for each would be mostly noise.

use crate::monitor::Monitor;
use bloom_ai::{Limits, Player, Score, Strategy, Thinker};
use bloom_rules::{Cell, Position};

/// The nodes that all first moves share.
const NODES: u64 = 4_000_000;
/// Worths that differ by less than this, in hundredths of a cell, don't span the whole scale.
const MIN_SPREAD: f32 = 50.0;

/// Returns every legal move from `start`, with its worth from 0 to 1.
pub fn rate(start: &Position, judge: &Strategy, monitor: &Monitor) -> Option<Vec<(Cell, f32)>> {
    let moves = start.legal_moves();
    let mut flawless = judge.clone();
    flawless.bloom.mistakes = Default::default();
    flawless.blocks.mistakes = Default::default();
    flawless.bloom.exact_from = 0;
    flawless.blocks.exact_from = 0;
    let player = Player::Tier(flawless);
    let limits = Limits {
        depth: None,
        nodes: Some(NODES / moves.len() as u64),
    };
    let replies = monitor.map(&moves, |&cell| {
        let after = start.play(cell).ok()?.after;
        let mut scores = Vec::from_iter(after.final_margin().map(Score::Exact));
        Thinker::new(0).think(
            &after,
            &player,
            limits,
            &|| monitor.is_cancelled(),
            &mut |progress| scores.push(progress.score),
        );
        Some(scores)
    })?;
    Some(moves.into_iter().zip(worths(&replies)).collect())
}

/// Returns each move's worth, given the replying side's score at each depth.
///
/// All moves are compared at the same depths, so that cells alike by symmetry get the same worth;
/// and at two of them, because a score swings with whoever moved last.
fn worths(replies: &[Vec<Score>]) -> Vec<f32> {
    let proof = |scores: &[Score]| match scores.last() {
        Some(&Score::Exact(margin)) => Some(f32::from(margin < 0)),
        _ => None,
    };
    let unproved = || replies.iter().filter(|scores| proof(scores).is_none());
    let depth = unproved().map(Vec::len).min().unwrap_or(0);
    let estimate = |scores: &Vec<Score>| {
        let deepest = &scores[depth.saturating_sub(2)..depth];
        let values = deepest
            .iter()
            .map(|&(Score::Estimate(value) | Score::Exact(value))| value);
        -values.sum::<i32>() as f32 / deepest.len().max(1) as f32
    };
    let worst = unproved().map(estimate).fold(f32::INFINITY, f32::min);
    let best = unproved().map(estimate).fold(f32::NEG_INFINITY, f32::max);
    let scaled = |value: f32| 0.5 + (value - worst.midpoint(best)) / (best - worst).max(MIN_SPREAD);
    let worth = |scores: &Vec<Score>| proof(scores).unwrap_or_else(|| scaled(estimate(scores)));
    replies.iter().map(worth).collect()
}
