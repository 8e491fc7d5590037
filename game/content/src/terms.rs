//! What makes the player's next match more even, as it is kept between runs.

use crate::Fault;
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

/// The terms that the player has chosen for each kind of match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenTerms {
    /// Against the computer.
    pub computer: Terms,
    /// Against a person: at this device, by link or online.
    pub friend: Terms,
    /// Between two computers.
    pub watched: Terms,
}

impl Terms {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        match self.own_head_start % 2 {
            0 => Ok(()),
            _ => Err(Fault::new("own_head_start", "must be even")),
        }
    }
}

impl ChosenTerms {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let kinds = [
            ("computer", self.computer),
            ("friend", self.friend),
            ("watched", self.watched),
        ];
        let check = |(kind, terms): (_, Terms)| terms.check().map_err(|fault| fault.inside(kind));
        kinds.into_iter().try_for_each(check)
    }
}
