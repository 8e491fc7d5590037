//! The results of one tier against itself, and whether they are fair.

use super::game_stats::GameStats;
use crate::interval;
use bloom_content::{library::Entry, tier::TierFile};
use bloom_rules::Side;
use std::fmt;

/// The largest share of the wins that is fair.
const MAX_FAIR_SHARE: f64 = 0.6;
/// A fair share is trusted if its interval ends at or below this, as it does over 400 games.
const MAX_FAIR_INTERVAL_END: f64 = 0.65;

/// The results of one tier against itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Strength {
    /// The tier's id.
    pub id: String,
    /// The tier's name.
    pub name: String,
    /// The games played.
    pub games: u32,
    /// The games won by whoever moved first.
    pub wins: u32,
    /// The games in which the second player took amber.
    pub swaps: u32,
    /// The 95% interval of the first player's share, from 0 to 1. A repeated opening counts once.
    pub interval: (f64, f64),
    /// The moves in a match, on average.
    pub moves: f64,
    /// The changes of lead in a match, on average. Cells are counted after azure's moves and at
    /// the end.
    pub lead_changes: f64,
    /// The share of moves that are cascades: that set off two waves or more.
    pub cascade_share: f64,
    /// The enemy cells that a cascade takes, on average.
    pub cascade_size: f64,
    /// The enemy cells that all the cascades of a match take, on average.
    pub cascade_cells: f64,
    /// The most enemy cells that one cascade took.
    pub largest_cascade: u32,
}

impl Strength {
    pub(super) fn new(tier: &Entry<TierFile>, played: &[GameStats], openings: u32) -> Self {
        let total = |part: fn(&GameStats) -> u32| f64::from(played.iter().map(part).sum::<u32>());
        let games = played.len() as f64;
        let wins = total(|game| u32::from((game.leader == Some(Side::Amber)) != game.is_swapped));
        let taken = total(|game| game.cascades.iter().sum());
        let moves = total(|game| game.moves);
        let cascades = total(|game| game.cascades.len() as u32);
        let sizes = played.iter().flat_map(|game| &game.cascades);
        Self {
            id: tier.id.clone(),
            name: tier.value.name.clone(),
            games: games as u32,
            wins: wins as u32,
            swaps: total(|game| game.is_swapped.into()) as u32,
            interval: interval::wilson(wins / games, openings.into()),
            moves: moves / games,
            lead_changes: total(|game| game.lead_changes) / games,
            cascade_share: cascades / moves,
            cascade_size: taken / cascades.max(1.0),
            cascade_cells: taken / games,
            largest_cascade: sizes.copied().max().unwrap_or(0),
        }
    }

    /// Returns the side whose whole interval lies above a half.
    pub fn favours(&self) -> Option<Side> {
        match self.interval {
            (low, _) if low > 0.5 => Some(Side::Amber),
            (_, high) if high < 0.5 => Some(Side::Azure),
            _ => None,
        }
    }

    /// Judges the share of the wins at this strength.
    pub fn fairness(&self) -> Fairness {
        let (ahead, (low, high)) = match self.interval {
            (low, high) if 2 * self.wins < self.games => (Side::Azure, (1.0 - high, 1.0 - low)),
            interval => (Side::Amber, interval),
        };
        match self.share(ahead) > MAX_FAIR_SHARE {
            true if low > MAX_FAIR_SHARE => Fairness::Unfair(ahead),
            true if low > 0.5 => Fairness::Leans(ahead),
            false if high <= MAX_FAIR_INTERVAL_END => Fairness::Fair,
            _ => Fairness::Unsure,
        }
    }

    /// Returns a side's share of the wins, from 0 to 1. Under the swap rule, amber stands for
    /// whoever moved first.
    pub fn share(&self, side: Side) -> f64 {
        let wins = [self.wins, self.games - self.wins][side.index()];
        f64::from(wins) / f64::from(self.games)
    }

    pub(super) fn describe_share(&self) -> String {
        let share = interval::describe(self.wins, self.games, self.interval);
        format!("{share}: {}", self.fairness())
    }

    /// Returns the report's lines on a match's length, its lead changes and its cascades.
    pub(super) fn describe_play(&self) -> [String; 3] {
        let (moves, lead_changes) = (format!("{:.0}", self.moves), self.lead_changes);
        let plural = if moves == "1" { "" } else { "s" };
        let (size, largest) = (self.cascade_size, self.largest_cascade);
        let percent = self.cascade_share * 100.0;
        [
            format!("{moves} move{plural} and {lead_changes:.1} lead changes a match"),
            format!("{percent:.0}% cascade, taking {size:.1} cells, at most {largest}"),
            format!("cascades take {:.1} cells a match", self.cascade_cells),
        ]
    }
}

/// The verdict at one strength. It displays as a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    /// Neither side won over 60%, in enough games to trust that.
    Fair,
    /// The games are too few to tell.
    Unsure,
    /// A side won more, though that may be chance.
    Leans(Side),
    /// A side's whole interval lies above 60%.
    Unfair(Side),
}

impl fmt::Display for Fairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fair => "fair",
            Self::Unsure => "unsure",
            Self::Leans(_) => "leans",
            Self::Unfair(_) => "unfair",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{balance::Balance, interval::wilson};

    fn strength(wins: u32, games: u32) -> Strength {
        Strength {
            id: String::new(),
            name: "Ruthless".into(),
            games,
            wins,
            swaps: 0,
            interval: wilson(f64::from(wins) / f64::from(games), games.into()),
            moves: 50.0,
            lead_changes: 1.0,
            cascade_share: 0.1,
            cascade_size: 3.0,
            cascade_cells: 9.0,
            largest_cascade: 9,
        }
    }

    #[test]
    fn a_strength_is_fair_only_within_the_limit_and_on_enough_games() {
        for (wins, games, fairness) in [
            (116, 200, Fairness::Fair),
            (120, 200, Fairness::Unsure),
            (160, 400, Fairness::Fair),
            (128, 200, Fairness::Leans(Side::Amber)),
            (148, 200, Fairness::Unfair(Side::Amber)),
            (52, 200, Fairness::Unfair(Side::Azure)),
            (640, 1000, Fairness::Unfair(Side::Amber)),
            (10, 20, Fairness::Unsure),
            (13, 20, Fairness::Unsure),
        ] {
            assert_eq!(strength(wins, games).fairness(), fairness, "{wins}");
        }
    }

    #[test]
    fn two_even_strengths_do_not_hide_an_unfair_one() {
        let report = Balance {
            strengths: [100, 100, 148].map(|wins| strength(wins, 200)).into(),
            has_swap_rule: false,
            openings: 200,
            first_moves: Vec::new(),
        };
        let verdict = "Not worth playing yet: amber wins 74% at Ruthless, which is unfair.";
        assert_eq!(
            (&*report.verdict(), report.is_worth_playing()),
            (verdict, false)
        );
    }
}
