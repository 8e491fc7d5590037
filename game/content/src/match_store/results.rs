//! What the kept matches say of how the player does against the computer.

use super::Listing;
use crate::{Match, Participant, Tally};
use bloom_rules::{ByGame, Game};
use std::collections::{BTreeMap, BTreeSet};

/// A rated match against a tier that stands at an end.
struct Bout<'a> {
    game: Game,
    /// The id of the tier that finished it, which may have stood in for a missing one.
    tier: &'a String,
    is_won: bool,
    had_head_start: bool,
}

impl<'a> Bout<'a> {
    fn of(kept: &'a Match) -> Option<Self> {
        let outcome = kept.outcome().filter(|_| kept.options.is_rated)?;
        let own = kept.seats().own_side()?;
        let Participant::Computer(tier) = &kept.seats()[own.other()] else {
            return None;
        };
        let board = kept.position().board();
        Some(Self {
            game: board.game(),
            tier: kept.tier_name(tier).map_or(tier, |named| &named.id),
            is_won: outcome.winner == own,
            had_head_start: board.bonus(own) > 0,
        })
    }
}

impl Listing {
    /// The results of rated matches against each tier, by its id.
    pub fn tally(&self) -> ByGame<BTreeMap<String, Tally>> {
        let mut tally = ByGame::<BTreeMap<String, Tally>>::default();
        for bout in self.matches.iter().filter_map(Bout::of) {
            let counts = tally[bout.game].entry(bout.tier.clone()).or_default();
            counts.wins += u32::from(bout.is_won);
            counts.losses += u32::from(!bout.is_won);
        }
        tally
    }

    /// The name that the tier with this id had in the latest match that it played itself.
    pub fn tier_name(&self, id: &str) -> Option<&str> {
        let mut names = self.matches.iter().filter_map(|kept| kept.tier_name(id));
        names.find(|tier| tier.id == id).map(|tier| &*tier.name)
    }

    /// The ids of the tiers that the player has beaten in a rated match, with no head start.
    pub fn beaten(&self) -> ByGame<BTreeSet<String>> {
        let mut beaten = ByGame::<BTreeSet<String>>::default();
        for bout in self.matches.iter().filter_map(Bout::of) {
            if bout.is_won && !bout.had_head_start {
                beaten[bout.game].insert(bout.tier.clone());
            }
        }
        beaten
    }
}
