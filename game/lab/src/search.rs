//! Looks for fair boards that cascade, among symmetric changes to one.
//!
//! In the heats, many boards get a few games of the weakest tier, which is quick and shows how they
//! cascade. In the finals, the best compete for fairness at every strength, on ever more games.
//! Those that are left are measured on new games, since the games that chose a board flatter it.

mod mutator;

use crate::balance::{Balance, SelfPlay, count_steps};
use crate::monitor::Monitor;
use bloom_content::{board::BoardFile, library::Entry, tier::TierFile};
use bloom_rules::Side;
use fastrand::Rng;
use mutator::Mutator;

/// How many new boards join a round, the games that each board gets, and how many boards go on.
type Round = (u32, u32, u32);

/// The rounds at the weakest tier.
const HEATS: [Round; 3] = [(240, 12, 40), (160, 12, 110), (0, 40, 60)];
/// The rounds at every tier.
const FINALS: [Round; 3] = [(0, 50, 26), (0, 120, 11), (0, 300, 4)];
/// The games at each strength that measure the original and the last boards.
const CONFIRMING_GAMES: u32 = 600;
/// Cascades beyond this multiple of the original's add nothing to a board's score.
const MAX_GAIN: f64 = 2.5;
/// The score lost for each tenth of the wins away from even. Halving the cascades loses 0.7.
const UNFAIRNESS_PENALTY: f64 = 0.8;
/// The number of games at which a share of the wins gets half of its full weight.
const HALF_TRUST_GAMES: f64 = 25.0;

/// The boards that a search offers.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult {
    /// The balance of the original board, on as many games as each offered board's.
    pub original: Balance,
    /// The best few boards: those worth playing first, then the fair ones, and then by score.
    pub boards: Vec<FoundBoard>,
}

/// A board that a search offers.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundBoard {
    /// The original board with other rows, terrain and margins.
    pub design: BoardFile,
    /// The board's balance in games that did not choose it, without first moves.
    pub balance: Balance,
    /// The cells that cascades take, as a multiple of the original's, at the strength where that
    /// is least.
    pub gain: f64,
}

/// Searches from a playable board. `effort` scales the work, and is usually 1.
pub fn search(
    design: &BoardFile,
    tiers: &[Entry<TierFile>],
    effort: f64,
    seed: u64,
    monitor: &Monitor,
) -> Option<SearchResult> {
    let scaled = |count: u32| (f64::from(count) * effort.sqrt()).ceil() as u32;
    let scale = |(new, games, kept): Round| (scaled(new), scaled(games), kept);
    let stages = [
        (HEATS.map(scale), tiers.get(..1)?),
        (FINALS.map(scale), tiers),
    ];
    let confirming_games = scaled(CONFIRMING_GAMES);
    monitor.begin(total_steps(&stages, confirming_games));
    let mut rng = Rng::with_seed(seed);
    let play = |design: &BoardFile, tiers, games, seed| {
        let self_play = SelfPlay {
            board: &design.board().ok()?,
            tiers,
            games,
            seed,
        };
        self_play.play(false, monitor)
    };
    let original = play(design, tiers, confirming_games, rng.u64(..))?;
    let mut mutator = Mutator::new(design, rng.u64(..));
    let mut play_and_rank = |candidates: &mut [Candidate], tiers, games| {
        for candidate in &mut *candidates {
            let report = play(&candidate.design, tiers, games, rng.u64(..))?;
            candidate.reports.push(report);
        }
        candidates.sort_by(|a, b| b.score(&original).total_cmp(&a.score(&original)));
        Some(())
    };

    let mut candidates = Vec::<Candidate>::new();
    for (rounds, tiers) in stages {
        candidates.iter_mut().for_each(|it| it.reports.clear());
        for (new, games, kept) in rounds {
            let parents = Vec::from_iter(candidates.iter().map(|it| it.design.clone()));
            let drawn = mutator.draw(&parents, new as usize).into_iter();
            candidates.extend(drawn.map(|design| Candidate {
                design,
                reports: Vec::new(),
            }));
            play_and_rank(&mut candidates, tiers, games)?;
            candidates.truncate(kept as usize);
        }
    }
    play_and_rank(&mut candidates, tiers, confirming_games)?;

    let offer = |mut candidate: Candidate| {
        let balance = candidate.reports.pop()?;
        let pairs = balance.strengths.iter().zip(&original.strengths);
        let gains = pairs.map(|(new, old)| new.cascade_cells / old.cascade_cells.max(0.1));
        Some(FoundBoard {
            gain: gains.fold(f64::INFINITY, f64::min),
            design: candidate.design,
            balance,
        })
    };
    let mut boards: Vec<_> = candidates.into_iter().filter_map(offer).collect();
    boards.sort_by_key(|found| (!found.balance.is_worth_playing(), !found.balance.is_fair()));
    Some(SearchResult { original, boards })
}

/// Returns the steps of a search in which every round draws as many new boards as it asks for.
fn total_steps(stages: &[([Round; 3], &[Entry<TierFile>]); 2], confirming_games: u32) -> usize {
    let (mut boards, mut total) = (0, 0);
    for &(rounds, tiers) in stages {
        for (new, games, kept) in rounds {
            total += count_steps(tiers, (boards + new) * games, false);
            boards = kept.min(boards + new);
        }
    }
    total + count_steps(stages[1].1, (1 + boards) * confirming_games, false)
}

struct Candidate {
    design: BoardFile,
    /// A report for each round that the board has played in the current stage.
    reports: Vec<Balance>,
}

impl Candidate {
    /// Rates the board: higher is better. Its share of the wins counts for more as its games grow.
    fn score(&self, original: &Balance) -> f64 {
        let games_in = |report: &Balance| report.mean(|strength| strength.games.into());
        let games: f64 = self.reports.iter().map(games_in).sum();
        let average = |figure: &dyn Fn(&Balance) -> f64| {
            let weighted = |report| figure(report) * games_in(report);
            self.reports.iter().map(weighted).sum::<f64>() / games
        };
        let tiers = self.reports[0].strengths.len();
        let (mut gain, mut bias) = (f64::INFINITY, 0.0_f64);
        for (index, old) in original.strengths[..tiers].iter().enumerate() {
            let cells = average(&|report| report.strengths[index].cascade_cells);
            let share = average(&|report| report.strengths[index].share(Side::Amber));
            gain = gain.min((cells + 0.5) / (old.cascade_cells + 0.5));
            bias = bias.max((share - 0.5).abs());
        }
        // Lead changes count too, since a match that one cascade decides is dull.
        let lead_changes = average(&|report| report.mean(|strength| strength.lead_changes));
        let trust = games / (games + HALF_TRUST_GAMES);
        let penalty = match tiers > 1 {
            true => UNFAIRNESS_PENALTY * trust * bias * 10.0,
            false => 0.0,
        };
        gain.min(MAX_GAIN).ln() + 0.3 * lead_changes.min(1.0) - penalty
    }
}
