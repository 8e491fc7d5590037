//! Whether a board is fair at each strength, and worth playing.

use crate::{Assessment, Balance, Strength};
use bloom_content::printable;
use bloom_rules::Side;
use std::fmt;

/// What either side may win at a strength.
const MOST_WINS: f64 = 0.6;
/// A share within that is trusted if its interval reaches no further than this, as that of 400 games does.
const MOST_DOUBT: f64 = 0.65;
/// What a side may win, averaged over the strengths.
const MOST_WINS_IN_ALL: f64 = 0.65;
/// In a match, averaged over the strengths.
const FEWEST_MOVES: f64 = 12.0;
// Strong players see cascades coming and hold a lead, so these two need to be met at one strength
// only. Each is about half of what the classic board reaches.
const FEWEST_LEAD_CHANGES: f64 = 0.5;
const LEAST_CASCADE_SHARE: f64 = 0.03;
/// With fewer games at a strength, chance alone would often break those limits.
const FEWEST_GAMES: u32 = 50;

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

impl Strength {
    /// The side that wins more than half, if the interval is sure of one.
    pub fn favours(&self) -> Option<Side> {
        match self.interval {
            (low, _) if low > 0.5 => Some(Side::Amber),
            (_, high) if high < 0.5 => Some(Side::Azure),
            _ => None,
        }
    }

    /// The verdict at this strength.
    pub fn fairness(&self) -> Fairness {
        let (ahead, (low, high)) = match self.interval {
            (low, high) if 2 * self.wins < self.games => (Side::Azure, (1.0 - high, 1.0 - low)),
            interval => (Side::Amber, interval),
        };
        match self.share(ahead) > MOST_WINS {
            true if low > MOST_WINS => Fairness::Unfair(ahead),
            true if low > 0.5 => Fairness::Leans(ahead),
            false if high <= MOST_DOUBT => Fairness::Fair,
            _ => Fairness::Unsure,
        }
    }

    /// What a side won, from 0 to 1. Under the swap rule, amber stands for whoever moved first.
    pub fn share(&self, side: Side) -> f64 {
        let wins = [self.wins, self.games - self.wins][side.index()];
        f64::from(wins) / f64::from(self.games)
    }
}

impl Balance {
    /// Whether it meets every criterion that [`Balance::verdict`] names.
    pub fn worth_playing(&self) -> bool {
        self.has_enough_games() && self.objection().is_none()
    }

    /// Whether it is surely fair at every strength.
    pub fn is_fair(&self) -> bool {
        self.has_enough_games() && self.doubts().next().is_none()
    }

    /// One sentence on whether the board is worth playing, with the criterion that decides it.
    pub fn verdict(&self) -> String {
        if !self.has_enough_games() {
            return format!(
                "Too few games to judge: play at least {FEWEST_GAMES} at each strength."
            );
        }
        match (self.objection(), self.doubts().next()) {
            (Some(objection), _) => format!("Not worth playing yet: {objection}."),
            (None, Some(doubt)) => format!("Worth playing, but {doubt}."),
            (None, None) => {
                "Worth playing: fair at every strength, the lead changes hands, and moves cascade."
                    .to_owned()
            }
        }
    }

    fn has_enough_games(&self) -> bool {
        self.strengths.iter().map(|strength| strength.games).min() >= Some(FEWEST_GAMES)
    }

    pub(crate) fn mean(&self, part: impl Fn(&Strength) -> f64) -> f64 {
        self.strengths.iter().map(part).sum::<f64>() / self.strengths.len() as f64
    }

    fn objection(&self) -> Option<String> {
        if self.mean(|strength| strength.moves) < FEWEST_MOVES {
            return Some(format!("a match is over in under {FEWEST_MOVES} moves"));
        }
        if let Some(unfair) = self.unfairness() {
            return Some(unfair);
        }
        let most = |part: fn(&Strength) -> f64| self.strengths.iter().map(part).fold(0.0, f64::max);
        if most(|strength| strength.lead_changes) < FEWEST_LEAD_CHANGES {
            return Some(format!(
                "the lead changes under {FEWEST_LEAD_CHANGES} times a match"
            ));
        }
        (most(|strength| strength.cascade_share) < LEAST_CASCADE_SHARE).then(|| {
            format!(
                "under {:.0}% of the moves cascade",
                LEAST_CASCADE_SHARE * 100.0
            )
        })
    }

    fn unfairness(&self) -> Option<String> {
        let at_one = |strength: &Strength| match strength.fairness() {
            Fairness::Unfair(side) => Some(self.wins_at(strength, side)),
            _ => None,
        };
        let in_all = |side| {
            let share = self.mean(|strength| strength.share(side));
            (share > MOST_WINS_IN_ALL).then(|| self.wins(side, share) + " in all")
        };
        let at_one = self.strengths.iter().find_map(at_one);
        let unfair = at_one.or_else(|| Side::BOTH.into_iter().find_map(in_all))?;
        Some(format!("{unfair}, which is unfair"))
    }

    /// For each strength at which it is not surely fair.
    fn doubts(&self) -> impl Iterator<Item = String> {
        self.strengths
            .iter()
            .filter_map(|strength| match strength.fairness() {
                Fairness::Fair => None,
                Fairness::Leans(side) | Fairness::Unfair(side) => {
                    Some(self.wins_at(strength, side))
                }
                Fairness::Unsure => Some(format!(
                    "too few games differ to be sure of {}",
                    printable(&strength.name)
                )),
            })
    }

    fn wins_at(&self, strength: &Strength, side: Side) -> String {
        let wins = self.wins(side, strength.share(side));
        format!("{wins} at {}", printable(&strength.name))
    }

    fn wins(&self, side: Side, share: f64) -> String {
        let side = match (self.has_swap_rule, side) {
            (false, _) => side.to_string(),
            (true, Side::Amber) => "the first player".to_owned(),
            (true, Side::Azure) => "the second player".to_owned(),
        };
        format!("{side} wins {:.0}%", share * 100.0)
    }
}

impl Assessment {
    /// The verdict without the swap rule, and then what that rule makes of it.
    pub fn verdict(&self) -> String {
        let with_swap = match self.with_swap.doubts().next() {
            _ if !self.with_swap.has_enough_games() => return self.plain.verdict(),
            Some(doubt) => doubt,
            None => "it is fair at every strength".to_owned(),
        };
        format!("{} With the swap, {with_swap}.", self.plain.verdict())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interval::wilson;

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
            (&*report.verdict(), report.worth_playing()),
            (verdict, false)
        );
    }
}
