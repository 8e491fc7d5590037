//! Fits pattern weights to the values of many positions, by AdaGrad.

use super::samples::Sample;
use bloom_ai::{FeatureWeights, Patterns};
use fastrand::Rng;

/// The learning rate of each pass over the samples, in hundredths of a cell.
const LEARNING_RATES: [f32; 5] = [8.0, 8.0, 4.0, 2.0, 0.5];
/// Errors are clamped to this many cells, so that one unforeseen rout can't outweigh the rest.
const MAX_ERROR: f32 = 3.0;
/// Each feature's initial sum of squared errors, which keeps a rare feature's steps small.
const INITIAL_SQUARED_ERRORS: f32 = 1000.0;

/// One feature's weights during training.
#[derive(Clone, Copy)]
struct Feature {
    early: f32,
    late: f32,
    /// The sum of the squared errors of the samples that had this feature.
    squared_errors: f32,
}

/// Returns `patterns` with weights that fit `samples` better.
pub fn fit(mut patterns: Patterns, mut samples: Vec<&Sample>, rng: &mut Rng) -> Patterns {
    let start = |(&early, &late): (&i16, &i16)| Feature {
        early: early.into(),
        late: late.into(),
        squared_errors: INITIAL_SQUARED_ERRORS,
    };
    let weights = patterns.early.0.iter().zip(&patterns.late.0);
    let mut features = Vec::from_iter(weights.map(start));
    for rate in LEARNING_RATES {
        rng.shuffle(&mut samples);
        for sample in &samples {
            let (early, late) = (sample.earliness, 1.0 - sample.earliness);
            let present = sample.features.iter().map(|&id| features[usize::from(id)]);
            let guess: f32 = present.map(|it| early * it.early + late * it.late).sum();
            let error = ((sample.worth - guess) / 100.0).clamp(-MAX_ERROR, MAX_ERROR);
            for &id in &sample.features {
                let feature = &mut features[usize::from(id)];
                feature.squared_errors += error * error;
                let change = rate * error / feature.squared_errors.sqrt();
                feature.early += change * early;
                feature.late += change * late;
            }
        }
    }
    let rounded = |weight: fn(&Feature) -> f32| {
        let weights = features.iter().map(|it| weight(it).round() as i16);
        FeatureWeights(weights.collect())
    };
    patterns.early = rounded(|feature| feature.early);
    patterns.late = rounded(|feature| feature.late);
    patterns
}
