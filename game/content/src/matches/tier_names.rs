//! The names of a finished match's computer players, which outlast their tiers' files.

use super::{Match, Participant};
use crate::{Entry, TierFile};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};

/// The tier that played a seat, as it was then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierName {
    /// Its id, which is not the seat's if it stood in for a missing tier.
    pub id: String,
    /// Its name in its file.
    pub name: String,
}

impl Match {
    /// Who played the seat of the tier with this id, if the match is over and that is known.
    pub fn tier_name(&self, id: &str) -> Option<&TierName> {
        self.tier_names.get(id).filter(|_| self.is_over())
    }

    /// Has a finished match remember the tiers that `find` gives for its seats' ids. A name that it
    /// has already stays. Returns whether it has gained one.
    pub fn name_tiers<'a>(&mut self, find: impl Fn(&str) -> Option<&'a Entry<TierFile>>) -> bool {
        let known = self.tier_names.len();
        for side in Side::BOTH {
            if let Participant::Computer(seat) = &self.seats[side]
                && self.is_over()
                && let Some(Entry { id, value }) = find(seat)
            {
                let (id, name) = (id.clone(), value.name.clone());
                let entry = self.tier_names.entry(seat.clone());
                entry.or_insert(TierName { id, name });
            }
        }
        self.tier_names.len() > known
    }
}
