//! A share of wins, and how sure it is.

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// What the first player won.
pub struct Score {
    pub games: u32,
    pub wins: u32,
    /// The 95% interval of its share of wins.
    pub interval: (f64, f64),
}

impl Score {
    /// From the wins, 0 to 2, in each of one or more pairs of games.
    ///
    /// The two games of a pair share an opening, so they are not independent. The interval is
    /// Wilson's, for as many independent games as would vary like these pairs: no fewer than the
    /// pairs, and no more than the games.
    pub fn new(pairs: &[u32]) -> Self {
        let (count, wins) = (pairs.len() as f64, pairs.iter().sum());
        let share = f64::from(wins) / (2.0 * count);
        let squares = pairs
            .iter()
            .map(|&won| (f64::from(won) / 2.0 - share).powi(2));
        let spread = share * (1.0 - share);
        let trials = if spread > 0.0 {
            (count * count * spread / squares.sum::<f64>()).min(2.0 * count)
        } else {
            count
        };
        let pull = Z * Z / trials;
        let centre = share + pull / 2.0;
        let reach = Z * ((spread + pull / 4.0) / trials).sqrt();
        let bound = |bound: f64| (bound / (1.0 + pull)).clamp(0.0, 1.0);
        let interval = (
            bound(centre - reach).min(share),
            bound(centre + reach).max(share),
        );
        Self {
            games: 2 * pairs.len() as u32,
            wins,
            interval,
        }
    }

    pub fn share(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(pairs: &[u32]) -> String {
        let (low, high) = Score::new(pairs).interval;
        format!("{:.1} {:.1}", low * 100.0, high * 100.0)
    }

    #[test]
    fn the_interval_is_wilsons_for_the_independent_games() {
        assert_eq!(percent(&[0, 1, 1, 2].repeat(25)), "43.1 56.9", "100 of 200");
        assert_eq!(percent(&[1; 100]), "43.1 56.9", "never narrower than that");
        assert_eq!(percent(&[0, 2].repeat(50)), "40.4 59.6", "50 of 100");
        assert_eq!(percent(&[2; 100]), "96.3 100.0", "100 of 100");
        assert_eq!(percent(&[0; 100]), "0.0 3.7", "0 of 100");
    }
}
