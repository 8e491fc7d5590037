//! What makes the player's next match more even, as it is kept between runs.

use crate::{Fault, Schema};
use serde::{Deserialize, Serialize};

/// The swap rule and the head start that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
    /// The cells added to the player's own count, or to their opponent's if negative. Where there
    /// is no one player, it is amber's.
    pub own_head_start: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TermsFile {
    pub version: u32,
    pub terms: Terms,
}

impl Schema for TermsFile {
    const EXTENSION: &str = "terms";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        match self.terms.own_head_start % 2 {
            0 => Ok(()),
            _ => Err(Fault::new("terms.own_head_start", "must be even")),
        }
    }
}
