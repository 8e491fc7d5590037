//! A board against itself: who wins on it, and how the matches go.

mod fixtures;
mod story;

use crate::{Watch, first_moves, interval, openings};
use bloom_ai::{Player, Strategy};
use bloom_content::{Entry, Library, TierFile};
use bloom_rules::{Board, Cell, Side};
use fastrand::Rng;
use fixtures::{draw_fixtures, swap_starts};
use story::Story;

/// The games at each strength that place a share within about 7 points.
pub const DEFAULT_GAMES: u32 = 200;
const DEFAULT_TIERS: [&str; 3] = ["calm", "sharp", "ruthless"];

/// How a board plays. It displays as a report, in lines of at most 52 characters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// What each tier found, in the order given.
    pub strengths: Vec<Strength>,
    /// Whether the games had the swap rule. Amber then stands for whoever moved first.
    pub has_swap_rule: bool,
    /// How many of the openings differ, at the strength with the fewest. Without the swap rule,
    /// every strength plays the same ones.
    pub openings: u32,
    /// Every legal first move, with its worth by a search with the highest ranked tier's weights:
    /// from 0 for the worst, or a proven loss, to 1 for the best, or a proven win.
    /// Moves that hardly differ all lie near 0.5.
    pub first_moves: Vec<(Cell, f32)>,
}

/// How a board plays without the swap rule, and with it. It displays as a report, as those do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// Without it.
    pub plain: Balance,
    /// With it.
    pub with_swap: Balance,
}

/// The games of one tier against itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    /// The 95% interval of the first player's share, from 0 to 1, counting each different opening once.
    pub interval: (f64, f64),
    /// The moves in a match, on average.
    pub moves: f64,
    /// How often in a match the other side comes to own more cells, counted after azure's moves
    /// and at the end.
    pub lead_changes: f64,
    /// The share of moves that set off two waves or more.
    pub cascade_share: f64,
    /// The enemy cells that such a move takes, on average.
    pub cascade_size: f64,
    /// The enemy cells that all such moves take in a match, on average.
    pub cascade_cells: f64,
    /// The most that one took.
    pub largest_cascade: u32,
}

/// The library's quick tiers, weakest first.
pub fn default_strengths(library: &Library) -> Vec<Entry<TierFile>> {
    DEFAULT_TIERS
        .iter()
        .filter_map(|id| library.tier(id).ok().cloned())
        .collect()
}

/// Plays each tier against itself `games` times, or at least once. `None` means that it was cancelled.
pub fn balance(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Balance> {
    let [report] = measure(board, tiers, games, seed, [false], watch)?;
    Some(report)
}

/// As [`balance`], under the swap rule: each tier opens evenly, and judges the swap.
pub fn balance_with_swap(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Balance> {
    let [report] = measure(board, tiers, games, seed, [true], watch)?;
    Some(report)
}

/// Both [`balance`] and [`balance_with_swap`].
pub fn assess(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Option<Assessment> {
    let [plain, with_swap] = measure(board, tiers, games, seed, [false, true], watch)?;
    Some(Assessment { plain, with_swap })
}

/// A report for each of `swap_rules`.
fn measure<const N: usize>(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    swap_rules: [bool; N],
    watch: &Watch,
) -> Option<[Balance; N]> {
    let (start, games) = (board.start(), games.max(1));
    let steps = swap_rules.map(|has_swap_rule| steps(tiers, games, has_swap_rule));
    watch.begin(start.legal_moves().len() + steps.iter().sum::<usize>());
    let first_moves = first_moves::weigh(&start, &judge(tiers), watch)?;
    let report = |has_swap_rule| {
        Some(Balance {
            first_moves: first_moves.clone(),
            ..play(board, tiers, games, seed, has_swap_rule, watch)?
        })
    };
    let reports: Option<Vec<_>> = swap_rules.into_iter().map(report).collect();
    reports?.try_into().ok()
}

fn judge(tiers: &[Entry<TierFile>]) -> Strategy {
    let strongest = tiers.iter().max_by_key(|tier| tier.value.rank);
    strongest.map_or_else(Strategy::default, |tier| tier.value.strategy.clone())
}

/// How many steps [`play`] counts.
pub(crate) fn steps(tiers: &[Entry<TierFile>], games: u32, has_swap_rule: bool) -> usize {
    let steps_a_game = if has_swap_rule {
        3 * tiers.len()
    } else {
        1 + tiers.len()
    };
    games as usize * steps_a_game
}

/// A report without its first moves.
pub(crate) fn play(
    board: &Board,
    tiers: &[Entry<TierFile>],
    games: u32,
    seed: u64,
    has_swap_rule: bool,
    watch: &Watch,
) -> Option<Balance> {
    let (start, judge, games) = (board.start(), judge(tiers), games as usize);
    let mut dice = Rng::with_seed(seed);
    let mut fixtures = Vec::new();
    let (mut strengths, mut fewest) = (Vec::new(), games as u32);
    for tier in tiers {
        let strategy = &tier.value.strategy;
        if has_swap_rule {
            let starts = swap_starts(&start, strategy, games, &mut dice, watch)?;
            fixtures = draw_fixtures(board, &starts, &judge, games, &mut dice, watch)?;
        } else if fixtures.is_empty() {
            fixtures = draw_fixtures(board, &[], &judge, games, &mut dice, watch)?;
        }
        let distinct = openings::distinct(fixtures.iter().map(|fixture| &fixture.opening));
        let player = Player::Tier(strategy.clone());
        let stories = watch.run(&fixtures, |fixture| Story::of(fixture, &player, watch))?;
        strengths.push(Strength::new(tier, &stories, distinct));
        fewest = fewest.min(distinct);
    }
    Some(Balance {
        strengths,
        has_swap_rule,
        openings: fewest,
        first_moves: Vec::new(),
    })
}

impl Strength {
    fn new(tier: &Entry<TierFile>, stories: &[Story], openings: u32) -> Self {
        let total = |part: fn(&Story) -> u32| stories.iter().map(part).map(f64::from).sum::<f64>();
        let games = stories.len() as f64;
        let wins =
            total(|story| u32::from((story.leader == Some(Side::Amber)) != story.is_swapped));
        let taken = total(|story| story.cascades.iter().sum());
        let moves = total(|story| story.moves);
        let cascades = total(|story| story.cascades.len() as u32);
        let sizes = stories.iter().flat_map(|story| &story.cascades);
        Self {
            id: tier.id.clone(),
            name: tier.value.name.clone(),
            games: games as u32,
            wins: wins as u32,
            swaps: total(|story| story.is_swapped.into()) as u32,
            interval: interval::wilson(wins / games, openings.into()),
            moves: moves / games,
            lead_changes: total(|story| story.lead_changes) / games,
            cascade_share: cascades / moves,
            cascade_size: taken / cascades.max(1.0),
            cascade_cells: taken / games,
            largest_cascade: sizes.copied().max().unwrap_or(0),
        }
    }
}
