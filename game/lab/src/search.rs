//! Looks for fair boards that cascade, among symmetric changes to one.
//!
//! Many boards get a few games of the weakest tier, which is quick and shows how they cascade. The
//! richest then race for fairness at every strength, on ever more games. Those that are left are
//! measured on games of their own, since the games that chose a board flatter it.

mod changes;

use crate::{Balance, Watch, balance};
use bloom_content::{BoardDesign, Entry, TierFile};
use bloom_rules::Side;
use changes::Changes;
use fastrand::Rng;

/// In each round at the weakest tier: how many new boards join, their games, and how many go on.
const HEATS: [Round; 3] = [(240, 12, 40), (160, 12, 110), (0, 40, 60)];
/// The same, at every strength.
const RACES: [Round; 3] = [(0, 50, 26), (0, 120, 11), (0, 300, 4)];
/// The games at each strength on which the last are measured.
const CONFIRMING_GAMES: u32 = 600;
/// How many times the first board's cascades are plenty.
const PLENTY: f64 = 2.5;
/// What a tenth of the wins away from even costs, beside 0.7 for half the cascades.
const UNFAIRNESS: f64 = 0.8;
/// With this many games, a share of the wins is half chance.
const NOISE_GAMES: f64 = 25.0;

type Round = (u32, u32, u32);

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// The board that it began with, measured as they are.
    pub original: Balance,
    /// The best few: first those that are fair at every strength, and then by their promise.
    pub boards: Vec<Found>,
}

/// A board that a search offers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// The first board with other rows and margins.
    pub design: BoardDesign,
    /// How it plays, in games that did not choose it. It has no first moves.
    pub balance: Balance,
    /// How many times as many cells its cascades take, at the strength where that is least.
    pub gain: f64,
}

struct Candidate {
    design: BoardDesign,
    /// One for each round that it has been through, in the heats or else in the races.
    reports: Vec<Balance>,
}

/// Searches from a board that can be played. `effort` scales the number of boards and of games,
/// and is usually 1. `None` means that it was cancelled.
pub fn search(
    design: &BoardDesign,
    tiers: &[Entry<TierFile>],
    effort: f64,
    seed: u64,
    watch: &Watch,
) -> Option<Findings> {
    let scaled = |count: u32| (f64::from(count) * effort.sqrt()).ceil() as u32;
    let scale = |(new, games, kept): Round| (scaled(new), scaled(games), kept);
    let stages = [
        (HEATS.map(scale), tiers.get(..1)?),
        (RACES.map(scale), tiers),
    ];
    let confirming = scaled(CONFIRMING_GAMES);
    watch.begin(steps_in_all(&stages, confirming));
    let mut dice = Rng::with_seed(seed);
    let play = |design: &BoardDesign, tiers, games, seed| {
        balance::play(&design.board().ok()?, tiers, games, seed, false, watch)
    };
    let original = play(design, tiers, confirming, dice.u64(..))?;

    let (mut changes, mut field) = (Changes::of(design, dice.u64(..)), Vec::<Candidate>::new());
    for (rounds, tiers) in stages {
        field.iter_mut().for_each(|it| it.reports.clear());
        for (new, games, kept) in rounds {
            let parents = Vec::from_iter(field.iter().map(|best| best.design.clone()));
            let drawn = changes.draw(&parents, new as usize).into_iter();
            field.extend(drawn.map(|design| Candidate {
                design,
                reports: Vec::new(),
            }));
            for candidate in &mut field {
                let report = play(&candidate.design, tiers, games, dice.u64(..))?;
                candidate.reports.push(report);
            }
            field.sort_by(|a, b| b.promise(&original).total_cmp(&a.promise(&original)));
            field.truncate(kept as usize);
        }
    }

    for candidate in &mut field {
        let report = play(&candidate.design, tiers, confirming, dice.u64(..))?;
        candidate.reports.push(report);
    }
    field.sort_by(|a, b| b.promise(&original).total_cmp(&a.promise(&original)));
    let offer = |Candidate {
                     design,
                     mut reports,
                 }| {
        let balance: Balance = reports.pop()?;
        let pairs = balance.strengths.iter().zip(&original.strengths);
        let gains = pairs.map(|(new, old)| new.cascade_cells / old.cascade_cells.max(0.1));
        Some(Found {
            gain: gains.fold(f64::INFINITY, f64::min),
            design,
            balance,
        })
    };
    let mut boards: Vec<_> = field.into_iter().filter_map(offer).collect();
    boards.sort_by_key(|found| (!found.balance.worth_playing(), !found.balance.is_fair()));
    Some(Findings { original, boards })
}

/// If every round finds all the new boards that it wants.
fn steps_in_all(stages: &[([Round; 3], &[Entry<TierFile>]); 2], confirming: u32) -> usize {
    let (mut field, mut total) = (0, 0);
    for &(rounds, tiers) in stages {
        for (new, games, kept) in rounds {
            total += balance::steps(tiers, (field + new) * games, false);
            field = kept.min(field + new);
        }
    }
    total + balance::steps(stages[1].1, (1 + field) * confirming, false)
}

impl Candidate {
    /// Higher is better. A share of the wins counts for more as its games grow.
    fn promise(&self, original: &Balance) -> f64 {
        let (mut richness, mut lean) = (f64::INFINITY, 0.0_f64);
        let games = self
            .reports
            .iter()
            .map(|report| report.mean(|it| it.games.into()));
        let games: f64 = games.sum();
        let average = |figure: &dyn Fn(&Balance) -> f64| {
            let weigh = |report: &Balance| figure(report) * report.mean(|it| it.games.into());
            self.reports.iter().map(weigh).sum::<f64>() / games
        };
        for (index, old) in original.strengths[..self.reports[0].strengths.len()]
            .iter()
            .enumerate()
        {
            let cells = average(&|report| report.strengths[index].cascade_cells);
            let share = average(&|report| report.strengths[index].share(Side::Amber));
            richness = richness.min((cells + 0.5) / (old.cascade_cells + 0.5));
            lean = lean.max((share - 0.5).abs());
        }
        let lead_changes = average(&|report| report.mean(|strength| strength.lead_changes));
        let trust = games / (games + NOISE_GAMES);
        // A match that one cascade decides is rich, and dull.
        let suspense = lead_changes.min(1.0);
        let unfairness = if self.reports[0].strengths.len() > 1 {
            UNFAIRNESS * trust * lean * 10.0
        } else {
            0.0
        };
        richness.min(PLENTY).ln() + 0.3 * suspense - unfairness
    }
}
