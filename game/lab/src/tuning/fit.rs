//! Finds the worths whose sums come nearest to those of many positions, by AdaGrad.

use super::games::Sample;
use bloom_ai::{Patterns, Worths};
use fastrand::Rng;

/// The length of the steps in each pass over the samples, in hundredths of a cell.
const STEPS: [f32; 5] = [8.0, 8.0, 4.0, 2.0, 0.5];
/// In cells. A larger error counts as this, so that a rout which nobody saw coming can't outweigh the rest.
const LARGEST_ERROR: f32 = 3.0;
/// The squared error that each feature starts as if it had met, which holds a rare one steady.
const CAUTION: f32 = 1000.0;

#[derive(Clone, Copy)]
struct Learning {
    early: f32,
    late: f32,
    /// The sum of the squares of the errors that it has had a part in.
    errors: f32,
}

/// `patterns`, with worths that suit `samples` better.
pub fn fit(mut patterns: Patterns, mut samples: Vec<&Sample>, dice: &mut Rng) -> Patterns {
    let start = |(&early, &late): (&i16, &i16)| Learning {
        early: early.into(),
        late: late.into(),
        errors: CAUTION,
    };
    let mut features: Vec<_> = patterns
        .early
        .0
        .iter()
        .zip(&patterns.late.0)
        .map(start)
        .collect();
    for step in STEPS {
        dice.shuffle(&mut samples);
        for sample in &samples {
            let (early, late) = (sample.earliness, 1.0 - sample.earliness);
            let parts = sample
                .features
                .iter()
                .map(|&feature| features[usize::from(feature)]);
            let guess: f32 = parts
                .map(|part| early * part.early + late * part.late)
                .sum();
            let error = ((sample.worth - guess) / 100.0).clamp(-LARGEST_ERROR, LARGEST_ERROR);
            for &feature in &sample.features {
                let part = &mut features[usize::from(feature)];
                part.errors += error * error;
                let change = step * error / part.errors.sqrt();
                part.early += change * early;
                part.late += change * late;
            }
        }
    }
    let worths = |of: fn(&Learning) -> f32| {
        Worths(
            features
                .iter()
                .map(|part| of(part).round() as i16)
                .collect(),
        )
    };
    patterns.early = worths(|part| part.early);
    patterns.late = worths(|part| part.late);
    patterns
}
