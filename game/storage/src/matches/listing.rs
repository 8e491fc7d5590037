//! The list of all stored matches, and the player's results against the computer.

use crate::settings::Tally;
use bloom_content::{diagnostic::Diagnostic, library::Library, tier::Dial};
use bloom_matches::{Match, seats::Participant};
use bloom_rules::{ByGame, Game};
use std::collections::{BTreeMap, BTreeSet};

/// The rating of a player with no results, which is a little above Seedling's.
const FIRST_RATING: f64 = 500.0;
/// The most that a player's first result moves their rating, and the least that this falls to.
const FIRST_STAKE: f64 = 300.0;
const LEAST_STAKE: f64 = 60.0;
/// The number of results after which the stake has halved.
const HALVING_RESULTS: f64 = 5.0;

/// All the matches that a store holds.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The matches, the one played last first.
    pub matches: Vec<Match>,
    /// The files that can't be read.
    pub damaged: Vec<Diagnostic>,
}

/// The result of a finished, rated match against a tier.
struct RatedResult<'a> {
    game: Game,
    /// The id of the tier that finished the match, which may have stood in for a missing one.
    tier: &'a String,
    is_won: bool,
    had_head_start: bool,
    /// Whether neither side had a head start.
    is_even: bool,
    was_assisted: bool,
}

impl<'a> RatedResult<'a> {
    fn of(played: &'a Match) -> Option<Self> {
        let outcome = played.outcome().filter(|_| played.options().is_rated)?;
        let own = played.seats().own_side()?;
        let Participant::Computer(tier) = &played.seats()[own.other()] else {
            return None;
        };
        let board = played.position().board();
        Some(Self {
            game: board.game(),
            tier: played.tier_name(tier).map_or(tier, |named| &named.id),
            is_won: outcome.winner == own,
            had_head_start: board.bonus(own) > 0,
            is_even: board.head_start() == 0,
            was_assisted: played.notes.assisted,
        })
    }
}

impl Listing {
    /// The results of rated matches against each tier, by its id.
    pub fn tally(&self) -> ByGame<BTreeMap<String, Tally>> {
        let mut tally = ByGame::<BTreeMap<String, Tally>>::default();
        for result in self.matches.iter().filter_map(RatedResult::of) {
            let counts = tally[result.game].entry(result.tier.clone()).or_default();
            counts.wins += u32::from(result.is_won);
            counts.losses += u32::from(!result.is_won);
        }
        tally
    }

    /// The player's Elo rating in a game, from their even matches against opponents of a known
    /// strength. A win with Hint or Undo doesn't count.
    pub fn rating(&self, game: Game, library: &Library) -> u32 {
        let oldest_first = self.matches.iter().rev().filter_map(RatedResult::of);
        let counted = oldest_first
            .filter(|it| it.game == game && it.is_even && !(it.is_won && it.was_assisted));
        let results = counted.filter_map(|result| {
            let tier = library.tier(result.tier).ok()?;
            Some((
                Dial::built_in().rating(&tier.id, &tier.value, game)?,
                result.is_won,
            ))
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

    /// The name that the tier with this id had in the latest match that it played itself.
    pub fn tier_name(&self, id: &str) -> Option<&str> {
        let mut names = self.matches.iter().filter_map(|it| it.tier_name(id));
        names.find(|tier| tier.id == id).map(|tier| &*tier.name)
    }

    /// The ids of the tiers that the player has beaten in a rated match, with no head start.
    pub fn beaten(&self) -> ByGame<BTreeSet<String>> {
        let mut beaten = ByGame::<BTreeSet<String>>::default();
        for result in self.matches.iter().filter_map(RatedResult::of) {
            if result.is_won && !result.had_head_start {
                beaten[result.game].insert(result.tier.clone());
            }
        }
        beaten
    }
}
