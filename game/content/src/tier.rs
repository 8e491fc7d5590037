//! The `.tier` file: one computer opponent.

mod dial;

pub use dial::{Dial, Effort, Notch};

use crate::text::{check_label, check_name};
use crate::{diagnostic::FieldError, schema::Schema};
use bloom_ai::Strategy;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierFile {
    pub version: u32,
    pub name: String,
    /// The description that menus show.
    pub line: String,
    /// The picture that the game shows beside the name, as a path in the data folder, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub portrait: String,
    /// The opponent's place on the ladder: the higher, the stronger.
    pub rank: u32,
    /// The opponent's Elo rating on the [`Dial`], or 0 if it plays by `strategy`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub strength: u32,
    /// How the opponent plays without a `strength`. Read it through [`TierFile::plays_by`].
    #[serde(default = "no_strategy", skip_serializing_if = "is_no_strategy")]
    pub strategy: Strategy,
}

fn is_zero(strength: &u32) -> bool {
    *strength == 0
}

/// What stands for a strategy that the file leaves out. No file could give it, as it looks nowhere.
fn no_strategy() -> Strategy {
    let mut none = Strategy::default();
    (none.bloom.depth, none.blocks.depth) = (0, 0);
    none
}

fn is_no_strategy(strategy: &Strategy) -> bool {
    *strategy == no_strategy()
}

impl TierFile {
    /// An opponent that is only a strength.
    pub fn of_strength(strength: u32) -> Self {
        Self {
            version: Self::VERSION,
            name: format!("Elo {strength}"),
            line: String::new(),
            portrait: String::new(),
            rank: strength,
            strength,
            strategy: no_strategy(),
        }
    }

    /// The strategy that the opponent plays by.
    pub fn plays_by(&self) -> Strategy {
        match self.strength {
            0 => self.strategy.clone(),
            strength => Dial::built_in().strategy(strength),
        }
    }
}

impl Schema for TierFile {
    const EXTENSION: &str = "tier";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_label("line", &self.line, 120)?;
        let (least, most) = Dial::STRENGTHS.into_inner();
        match self.strength {
            0 if is_no_strategy(&self.strategy) => {
                let cause = format!("give a `strength` from {least} to {most}, or a `strategy`");
                return Err(FieldError::new("strategy", cause));
            }
            0 => {}
            strength if Dial::STRENGTHS.contains(&strength) => return Ok(()),
            strength => {
                let cause = format!(
                    "must be {least} to {most}, or 0 to play by the strategy, not {strength}"
                );
                return Err(FieldError::new("strength", cause));
            }
        }
        let valid = self.strategy.validate();
        valid.map_err(|error| FieldError::new(error.field, error.cause).inside("strategy"))
    }
}
