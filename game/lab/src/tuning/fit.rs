//! Fits a model to many positions, by Adam.

use super::model::{Model, SCALES, Workspace, learn};
use super::samples::TrainingGame;
use crate::monitor::Monitor;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

const BATCH: usize = 256;
const PASSES: usize = 2;
/// The steps over which the learning rate rises. It then falls to 0 by the last.
const WARM_UP_STEPS: f32 = 100.0;
/// How fast weights shrink, which keeps those of rare rows small, and so the file too.
const DECAY: f32 = 0.02;
const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
/// Gradients far below this, as a rare row's are, move their weights less.
const LEAST_GRADIENT: f32 = 0.05;

/// Changes `model` to fit the positions of `games` better, unless it is cancelled.
pub fn fit<'a>(
    model: &mut Model,
    games: impl Iterator<Item = &'a TrainingGame>,
    first_rate: f32,
    rng: &mut Rng,
    monitor: &Monitor,
) -> Option<()> {
    let with_samples = |game: &'a TrainingGame| game.samples.iter().map(move |it| (game, it));
    let mut samples = Vec::from_iter(games.flat_map(with_samples));
    let steps = PASSES * samples.len().div_ceil(BATCH);
    let [mut gradient, mut mean, mut square] = [(); 3].map(|()| Model::zero(model.game));
    // Learning on the rounded weights lets the others make up for the rounding.
    let mut rounded = Model::from(&model.network());
    let (mut room, mut step) = (Workspace::new(), 0);
    let level = Level::new();
    for _ in 0..PASSES {
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            for (game, sample) in batch {
                dispatch!(level, simd => learn(simd, &rounded, game, sample, &mut gradient, &mut room));
            }
            step += 1;
            let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
            let rate = first_rate * warm_up * (1.0 - step as f32 / steps as f32);
            let unbias = 1.0 / (1.0 - SQUARE_MEMORY.powi(step));
            for (list, scale) in SCALES.into_iter().enumerate() {
                let lists = [
                    &mut *model,
                    &mut rounded,
                    &mut gradient,
                    &mut mean,
                    &mut square,
                ]
                .map(|it| &mut it.lists[list][..]);
                dispatch!(level, _ => update(lists, rate, unbias, scale as f32));
            }
            if monitor.is_cancelled() {
                return None;
            }
        }
    }
    Some(())
}

/// Takes one step of Adam, and clears the gradient.
#[inline(always)]
fn update(lists: [&mut [f32]; 5], rate: f32, unbias: f32, scale: f32) {
    let [weights, rounded, gradients, means, squares] = lists;
    let most = f32::from(i16::MAX) / scale;
    let moments = means.iter_mut().zip(squares);
    for (((weight, rounded), gradient), (mean, square)) in
        weights.iter_mut().zip(rounded).zip(gradients).zip(moments)
    {
        // The offset keeps an unused row's moments from fading into slow, denormal numbers.
        let gradient = std::mem::take(gradient) + 1e-12;
        *mean += (1.0 - MEAN_MEMORY) * (gradient - *mean);
        *square += (1.0 - SQUARE_MEMORY) * (gradient * gradient - *square);
        let change = *mean / ((*square * unbias).sqrt() + LEAST_GRADIENT);
        *weight = (*weight - rate * (change + DECAY * *weight))
            .max(-most)
            .min(most);
        *rounded = (*weight * scale).round_ties_even() / scale;
    }
}
