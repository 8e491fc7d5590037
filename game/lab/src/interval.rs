//! Confidence intervals for a share of wins.

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// Returns Wilson's 95% interval for a share of independent trials.
pub fn wilson(share: f64, trials: f64) -> (f64, f64) {
    let correction = Z * Z / trials;
    let centre = share + correction / 2.0;
    let half_width = Z * ((share * (1.0 - share) + correction / 4.0) / trials).sqrt();
    let bound = |bound: f64| (bound / (1.0 + correction)).clamp(0.0, 1.0);
    (
        bound(centre - half_width).min(share),
        bound(centre + half_width).max(share),
    )
}

/// Returns the 95% interval, given the wins, 0 to 2, in each of one or more pairs of games.
///
/// The two games of a pair share an opening, so they are not independent. The interval is
/// Wilson's, for as many independent games as would vary like these pairs: no fewer than the
/// pairs, and no more than the games.
pub fn of_pairs(pairs: &[u32]) -> (f64, f64) {
    let count = pairs.len() as f64;
    let share = f64::from(pairs.iter().sum::<u32>()) / (2.0 * count);
    let squares = pairs
        .iter()
        .map(|&won| (f64::from(won) / 2.0 - share).powi(2));
    let variance = share * (1.0 - share);
    let trials = if variance > 0.0 {
        (count * count * variance / squares.sum::<f64>()).min(2.0 * count)
    } else {
        count
    };
    wilson(share, trials)
}

/// Formats a share as `62%, 95% interval 49 to 73%`.
pub fn describe(wins: u32, games: u32, (low, high): (f64, f64)) -> String {
    let [share, low, high] =
        [f64::from(wins) / f64::from(games), low, high].map(|share| share * 100.0);
    format!("{share:.0}%, 95% interval {low:.0} to {high:.0}%")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(pairs: &[u32]) -> String {
        let (low, high) = of_pairs(pairs);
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
