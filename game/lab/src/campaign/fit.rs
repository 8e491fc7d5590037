//! Estimates the rating at which a match is won half the time, from the results of rated players.

use std::collections::BTreeMap;
use std::{f64::consts::LN_10, fmt, ops::RangeInclusive};

/// The gap between the ratings that are weighed.
const RESOLUTION: usize = 5;
/// How much steeper than Elo's own curve the chance of a win may rise. Luck flattens the curve on a
/// small board.
const SLOPES: [f64; 9] = [0.3, 0.39, 0.5, 0.63, 0.8, 1.0, 1.25, 1.6, 2.0];

/// The Elo of a player who wins a match half the time. It displays as `650` or `at least 650`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub elo: i32,
    /// The 95% interval of `elo`.
    pub interval: (i32, i32),
    /// The side on which the true rating lies, where the games can't give more than that.
    pub bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AtLeast => "at least",
            Self::AtMost => "at most",
        })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bound {
            Some(bound) => write!(f, "{bound} {}", self.elo),
            None => write!(f, "{}", self.elo),
        }
    }
}

/// Fits a logistic curve to `results`, each a player's rating and whether it won, and each worth
/// `weight` independent games. The estimate is the median of the likelihood over `range` and all
/// [`SLOPES`].
pub fn fit(
    results: impl IntoIterator<Item = (i32, bool)>,
    weight: f64,
    range: RangeInclusive<i32>,
) -> Rating {
    let mut tallies = BTreeMap::<i32, [f64; 2]>::new();
    for (player, has_won) in results {
        tallies.entry(player).or_default()[usize::from(has_won)] += weight;
    }
    let log_likelihood = |elo: i32, slope: f64| -> f64 {
        let of_tally = |(player, [losses, wins]): (&i32, &[f64; 2])| {
            let lead = slope * f64::from(player - elo) * LN_10 / 400.0;
            wins * lead - (wins + losses) * lead.exp().ln_1p()
        };
        tallies.iter().map(of_tally).sum()
    };
    let elos = Vec::from_iter(range.step_by(RESOLUTION));
    let logs = Vec::from_iter((elos.iter()).map(|&elo| SLOPES.map(|it| log_likelihood(elo, it))));
    let peak = logs.iter().flatten().copied().fold(f64::MIN, f64::max);
    let mut total = 0.0;
    let cumulative = Vec::from_iter(logs.iter().map(|logs| {
        total += logs.iter().map(|log| (log - peak).exp()).sum::<f64>();
        total
    }));
    let [low, middle, high] =
        [0.025, 0.5, 0.975].map(|share| cumulative.partition_point(|&it| it < share * total));
    // An interval that reaches an end of the range would go on beyond it.
    let bound = match (low <= 1, high + 2 >= elos.len()) {
        (true, false) => Some(Bound::AtMost),
        (false, true) => Some(Bound::AtLeast),
        _ => None,
    };
    Rating {
        elo: elos[middle],
        interval: (elos[low], elos[high]),
        bound,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The results of players who each win this many of 100 games.
    fn results(wins: &[(i32, u32)]) -> impl Iterator<Item = (i32, bool)> {
        (wins.iter()).flat_map(|&(player, wins)| (0..100).map(move |game| (player, game < wins)))
    }

    #[test]
    fn the_rating_is_where_the_wins_cross_a_half_however_steeply() {
        for (below, above) in [(36, 64), (26, 74)] {
            let rating = fit(results(&[(600, below), (800, above)]), 1.0, 0..=2000);
            assert_eq!((rating.elo, rating.bound), (700, None));
        }
    }

    #[test]
    fn repeated_games_widen_the_interval() {
        let width = |weight| {
            let (low, high) = fit(results(&[(600, 36), (800, 64)]), weight, 0..=2000).interval;
            high - low
        };
        assert!(width(0.25) > 3 * width(1.0) / 2);
    }

    #[test]
    fn a_clean_sweep_gives_only_a_bound() {
        let bound = |wins| fit(results(&[(500, wins)]), 1.0, 300..=700).bound;
        assert_eq!(bound(100), Some(Bound::AtMost));
        assert_eq!(bound(0), Some(Bound::AtLeast));
    }
}
