//! The list of all stored matches, and the player's results against the computer.

use super::summary::{RatedResult, Summary};
use crate::settings::Tally;
use bloom_content::{library::Library, tier::Dial};
use bloom_rules::{ByGame, Game};
use std::collections::{BTreeMap, BTreeSet};

/// The rating of a player with no results, which is a little above Seedling's.
const FIRST_RATING: f64 = 500.0;
/// The most that a player's first result moves their rating, and the least that this falls to.
const FIRST_STAKE: f64 = 300.0;
const LEAST_STAKE: f64 = 60.0;
/// The number of results after which the stake has halved.
const HALVING_RESULTS: f64 = 5.0;

/// The matches that a store holds, in brief.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The matches, the one played last first.
    pub matches: Vec<Summary>,
    /// The number of files that can't be read.
    pub damaged: usize,
}

impl Listing {
    fn results(&self) -> impl DoubleEndedIterator<Item = &RatedResult> {
        (self.matches.iter()).filter_map(|summary| summary.standing.result.as_ref())
    }

    /// The results of rated matches against each tier, by its id.
    pub fn tally(&self) -> ByGame<BTreeMap<String, Tally>> {
        let mut tally = ByGame::<BTreeMap<String, Tally>>::default();
        for result in self.results() {
            let counts = tally[result.game].entry(result.tier.clone()).or_default();
            counts.wins += u32::from(result.is_won);
            counts.losses += u32::from(!result.is_won);
        }
        tally
    }

    /// The player's Elo rating in a game, from their even matches against opponents of a known
    /// strength. A win with Hint or Undo doesn't count.
    pub fn rating(&self, game: Game, library: &Library) -> u32 {
        let oldest_first = self.results().rev();
        let counted = oldest_first
            .filter(|it| it.game == game && it.is_even && !(it.is_won && it.was_assisted));
        let mut ratings = BTreeMap::new();
        let results = counted.filter_map(|result| {
            let rating = ratings.entry(&result.tier).or_insert_with(|| {
                let tier = library.tier(&result.tier).ok()?;
                Dial::built_in().rating(&tier.id, &tier.value, game)
            });
            Some(((*rating)?, result.is_won))
        });
        let rating =
            (0..)
                .zip(results)
                .fold(FIRST_RATING, |own, (earlier, (opponents, is_won))| {
                    let expected = 1.0 / (1.0 + 10f64.powf((f64::from(opponents) - own) / 400.0));
                    let stake = FIRST_STAKE / (1.0 + f64::from(earlier) / HALVING_RESULTS);
                    (own + stake.max(LEAST_STAKE) * (f64::from(u8::from(is_won)) - expected))
                        .max(0.0)
                });
        rating.round() as u32
    }

    /// The name that the tier with this id had in its latest rated match.
    pub fn tier_name(&self, id: &str) -> Option<&str> {
        let mut against_it = self.results().filter(|result| result.tier == id);
        against_it.find_map(|result| result.tier_name.as_deref())
    }

    /// The ids of the tiers that the player has beaten in a rated match, with no head start.
    pub fn beaten(&self) -> ByGame<BTreeSet<String>> {
        let mut beaten = ByGame::<BTreeSet<String>>::default();
        for result in self.results() {
            if result.is_won && !result.had_head_start {
                beaten[result.game].insert(result.tier.clone());
            }
        }
        beaten
    }
}
