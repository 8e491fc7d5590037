//! Long lists of learnt numbers, as a tier's file holds them.

use std::{fmt::Write, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

const WEIGHTS_PER_ROW: usize = 32;

/// Learnt numbers, which clones share. A file holds them in rows of text, as they are too many for
/// a line each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct LearntWeights(Arc<[i16]>);

impl LearntWeights {
    /// What is wrong with the list, unless it has `wanted` numbers.
    pub(crate) fn fault(&self, wanted: usize) -> Option<String> {
        (self.len() != wanted).then(|| format!("must have {wanted} numbers, not {}", self.len()))
    }
}

impl Deref for LearntWeights {
    type Target = [i16];

    fn deref(&self) -> &[i16] {
        &self.0
    }
}

impl FromIterator<i16> for LearntWeights {
    fn from_iter<I: IntoIterator<Item = i16>>(weights: I) -> Self {
        LearntWeights(weights.into_iter().collect())
    }
}

impl From<LearntWeights> for Vec<String> {
    fn from(weights: LearntWeights) -> Vec<String> {
        let row = |row: &[i16]| {
            let mut text = String::with_capacity(4 * row.len());
            for weight in row {
                write!(text, "{weight} ").expect("a string takes any text");
            }
            text.pop();
            text
        };
        weights.chunks(WEIGHTS_PER_ROW).map(row).collect()
    }
}

impl TryFrom<Vec<String>> for LearntWeights {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<LearntWeights, String> {
        let (mut weights, least, most) = (Vec::new(), i16::MIN, i16::MAX);
        for (row, number) in rows.iter().zip(1..) {
            let fault = |_| format!("row {number} must hold whole numbers from {least} to {most}");
            for word in row.split_whitespace() {
                weights.push(word.parse().map_err(fault)?);
            }
        }
        Ok(LearntWeights(weights.into()))
    }
}
