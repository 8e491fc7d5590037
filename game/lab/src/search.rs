//! Looks for fair boards that cascade, among symmetric changes to one.
//!
//! Many boards get a few games, and the best of them ever more. Those that are left at the end are
//! measured on games of their own, since the games that chose a board flatter it.

mod changes;

use crate::{Balance, Watch, balance};
use bloom_content::{BoardDesign, Entry, TierFile};
use bloom_rules::Side;
use changes::Changes;
use fastrand::Rng;

/// In each round, how many new boards join, the games at each strength, and how many go on.
const ROUNDS: [(usize, u32, usize); 4] = [(100, 10, 20), (70, 10, 36), (0, 50, 14), (0, 240, 4)];
/// The games at each strength on which the last are measured.
const CONFIRMING_GAMES: u32 = 600;
/// How many times the first board's cascades are plenty.
const PLENTY: f64 = 4.0;
/// What a tenth of the wins away from even costs, beside 0.7 for half the cascades.
const UNFAIRNESS: f64 = 1.5;
/// With this many games, a share of the wins is half chance.
const NOISE_GAMES: f64 = 25.0;

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// The board that it began with, measured as they are.
    pub original: Balance,
    /// The best few: first those that are fair at every strength, and then by their cascades.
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
    /// One for each round that it has been through.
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
    let rounds =
        ROUNDS.map(|(new, games, kept)| (scaled(new as u32) as usize, scaled(games), kept));
    let confirming = scaled(CONFIRMING_GAMES);
    watch.begin(balance::steps(
        tiers,
        games_in_all(&rounds, confirming),
        false,
    ));
    let mut dice = Rng::with_seed(seed);
    let play = |design: &BoardDesign, games, seed| {
        balance::play(&design.board().ok()?, tiers, games, seed, false, watch)
    };
    let original = play(design, confirming, dice.u64(..))?;

    let (mut changes, mut field) = (Changes::of(design, dice.u64(..)), Vec::<Candidate>::new());
    for (new, games, kept) in rounds {
        let parents = Vec::from_iter(field.iter().map(|best| best.design.clone()));
        field.extend(
            changes
                .draw(&parents, new)
                .into_iter()
                .map(|design| Candidate {
                    design,
                    reports: Vec::new(),
                }),
        );
        for candidate in &mut field {
            let report = play(&candidate.design, games, dice.u64(..))?;
            candidate.reports.push(report);
        }
        field.sort_by(|a, b| b.promise(&original).total_cmp(&a.promise(&original)));
        field.truncate(kept);
    }

    let confirm = |Candidate { design, .. }| {
        let balance = play(&design, confirming, dice.u64(..))?;
        let pairs = balance.strengths.iter().zip(&original.strengths);
        let gains = pairs.map(|(new, old)| new.cascade_cells / old.cascade_cells.max(0.1));
        Some(Found {
            gain: gains.fold(f64::INFINITY, f64::min),
            design,
            balance,
        })
    };
    let mut boards: Vec<_> = field.into_iter().map(confirm).collect::<Option<_>>()?;
    let is_good = |found: &Found| (found.balance.worth_playing(), found.balance.is_fair());
    boards.sort_by(|a, b| is_good(b).cmp(&is_good(a)).then(b.gain.total_cmp(&a.gain)));
    Some(Findings { original, boards })
}

/// At each strength, if every round finds all the new boards that it wants.
fn games_in_all(rounds: &[(usize, u32, usize)], confirming: u32) -> u32 {
    let (mut field, mut total) = (0, 0);
    for &(new, games, kept) in rounds {
        total += (field + new) as u32 * games;
        field = kept.min(field + new);
    }
    total + (1 + field as u32) * confirming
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
        for (index, old) in original.strengths.iter().enumerate() {
            let cells = average(&|report| report.strengths[index].cascade_cells);
            let share = average(&|report| report.strengths[index].share(Side::Amber));
            richness = richness.min((cells + 0.5) / (old.cascade_cells + 0.5));
            lean = lean.max((share - 0.5).abs());
        }
        let lead_changes = average(&|report| report.mean(|strength| strength.lead_changes));
        let trust = games / (games + NOISE_GAMES);
        // A match that one cascade decides is rich, and dull.
        let suspense = lead_changes.min(1.0);
        richness.min(PLENTY).ln() + suspense - UNFAIRNESS * trust * lean * 10.0
    }
}
