//! Measures a board's balance: who wins when a tier plays itself, and how the matches go.

mod first_moves;
mod game_stats;
mod report;
mod setups;
mod strength;

pub use report::{Assessment, Balance};
pub use strength::{Fairness, Strength};

use crate::{monitor::Monitor, openings};
use bloom_ai::{Player, Strategy};
use bloom_content::library::{Entry, Library};
use bloom_content::tier::TierFile;
use bloom_rules::Board;
use fastrand::Rng;
use game_stats::GameStats;

/// Enough games at each strength to measure a share of wins to within about 7 points.
pub const DEFAULT_GAMES: u32 = 200;
const DEFAULT_TIERS: [&str; 3] = ["calm", "sharp", "ruthless"];

/// Returns the library's quick tiers, weakest first.
pub fn default_tiers(library: &Library) -> Vec<Entry<TierFile>> {
    let tier = |id| library.tier(id).ok().cloned();
    DEFAULT_TIERS.into_iter().filter_map(tier).collect()
}

/// The games that measure a board, in which each tier plays itself.
#[derive(Clone, Copy)]
pub struct SelfPlay<'a> {
    /// The board to measure.
    pub board: &'a Board,
    /// The strengths to play at.
    pub tiers: &'a [Entry<TierFile>],
    /// The games for each tier. At least one is played.
    pub games: u32,
    /// The seed of the openings and of the players' choices.
    pub seed: u64,
}

impl SelfPlay<'_> {
    /// Measures the board. Under the swap rule each tier opens evenly, and decides whether to swap.
    pub fn balance(&self, has_swap_rule: bool, monitor: &Monitor) -> Option<Balance> {
        let [report] = self.measure([has_swap_rule], monitor)?;
        Some(report)
    }

    /// Measures the board both without the swap rule and with it.
    pub fn assess(&self, monitor: &Monitor) -> Option<Assessment> {
        let [plain, with_swap] = self.measure([false, true], monitor)?;
        Some(Assessment { plain, with_swap })
    }

    /// Returns a report for each of `swap_rules`.
    fn measure<const N: usize>(
        &self,
        swap_rules: [bool; N],
        monitor: &Monitor,
    ) -> Option<[Balance; N]> {
        let start = self.board.start();
        let steps = swap_rules.map(|swap| count_steps(self.tiers, self.games.max(1), swap));
        monitor.begin(start.legal_moves().len() + steps.iter().sum::<usize>());
        let first_moves = first_moves::rate(&start, &self.strongest_strategy(), monitor)?;
        let report = |has_swap_rule| {
            Some(Balance {
                first_moves: first_moves.clone(),
                ..self.play(has_swap_rule, monitor)?
            })
        };
        let reports: Option<Vec<_>> = swap_rules.into_iter().map(report).collect();
        reports?.try_into().ok()
    }

    fn strongest_strategy(&self) -> Strategy {
        let strongest = self.tiers.iter().max_by_key(|tier| tier.value.rank);
        strongest.map_or_else(Strategy::default, |tier| tier.value.plays_by())
    }

    /// Plays the games, and returns a report whose first moves are empty.
    pub(crate) fn play(&self, has_swap_rule: bool, monitor: &Monitor) -> Option<Balance> {
        let (board, games) = (self.board, self.games.max(1) as usize);
        let judge = self.strongest_strategy();
        let mut rng = Rng::with_seed(self.seed);
        let mut setups = Vec::new();
        let (mut strengths, mut fewest_openings) = (Vec::new(), games as u32);
        for tier in self.tiers {
            let strategy = &tier.value.plays_by();
            if has_swap_rule {
                let starts = setups::swap_starts(board, strategy, games, &mut rng, monitor)?;
                setups = setups::draw(board, &starts, &judge, games, &mut rng, monitor)?;
            } else if setups.is_empty() {
                setups = setups::draw(board, &[], &judge, games, &mut rng, monitor)?;
            }
            let distinct = openings::count_distinct(setups.iter().map(|setup| &setup.opening));
            let player = Player::Tier(strategy.clone());
            let played = monitor.map(&setups, |setup| GameStats::play(setup, &player, monitor))?;
            strengths.push(Strength::new(tier, &played, distinct));
            fewest_openings = fewest_openings.min(distinct);
        }
        Some(Balance {
            strengths,
            has_swap_rule,
            openings: fewest_openings,
            first_moves: Vec::new(),
        })
    }
}

/// Returns how many steps [`SelfPlay::play`] adds to its monitor.
pub(crate) fn count_steps(tiers: &[Entry<TierFile>], games: u32, has_swap_rule: bool) -> usize {
    let steps_per_game = match has_swap_rule {
        true => 3 * tiers.len(),
        false => 1 + tiers.len(),
    };
    games as usize * steps_per_game
}
