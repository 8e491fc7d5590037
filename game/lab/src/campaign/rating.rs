//! Rates one match. Players from the dial play it in rounds, each round nearer to the rating at which
//! they win half.

use super::fit::{Bound, Rating, fit};
use super::{Measuring, game, game::GameResult};
use crate::monitor::Monitor;
use bloom_ai::{Limits, Player, Strategy, Thinker};
use bloom_content::{campaign::ClearWin, tier::Dial};
use bloom_rules::{Board, Side};
use fastrand::Rng;
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

/// The rating of the first round's players.
const FIRST_GUESS: i32 = 800;
/// The games of the first round. Each later round adds half of all the games so far.
const FIRST_ROUND: usize = 8;
/// How far a round's players lie on either side of the estimate, so that the curve's slope shows.
const SPREAD: i32 = 120;
/// How far beyond the weakest and the strongest player a rating may be estimated.
const REACH: i32 = 200;
/// A rating whose 95% interval is no wider than this needs no more games.
const PRECISE_WIDTH: i32 = 40;
/// The most nodes that a rated player searches for a move.
const PLAYER_NODES: u64 = 6400;
/// The nodes that a match may take for each game that is asked for. Costly games are therefore fewer.
const NODES_PER_GAME: u64 = 60_000;
/// However costly its games, a match has one in this many of those that are asked for.
const FEWEST_GAMES_SHARE: u32 = 50;
/// The games in which the strongest player tries a match that no rated player has won.
const LAST_TRIES: usize = 24;
/// The share of wins that [`MatchReport::fitting_clear`] makes clear, as nearly as any value can.
const FITTING_CLEAR_SHARE: f64 = 0.42;

/// A match against the computer, as its player meets it.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchTrial {
    /// The board, with any head start.
    pub board: Board,
    pub opponent: Strategy,
    /// The side on which the player begins.
    pub side: Side,
    pub has_swap_rule: bool,
    pub clear_win: ClearWin,
}

/// What play has shown of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReport {
    pub rating: Rating,
    pub games: u32,
    /// Whether any player, the strongest included, won a game.
    pub can_be_won: bool,
    /// Whether the opponent was cut down to [`Measuring::most_nodes`]. The real one is no weaker.
    pub is_cut_down: bool,
    /// The share of wins that are clear, for players near the rating. `None` if they won nothing.
    pub clear_share: Option<f64>,
    /// The stage's `clear` that would make about two in five of those wins clear.
    pub fitting_clear: Option<usize>,
}

/// A game, and the rating of its player.
type RatedGame = (i32, GameResult);

fn cut_down(strategy: &Strategy, nodes: u64) -> Strategy {
    let mut cut = strategy.clone();
    cut.bloom.nodes = cut.bloom.nodes.min(nodes);
    cut.blocks.nodes = cut.blocks.nodes.min(nodes);
    cut
}

impl MatchTrial {
    /// Rates the match as one part of a job, which has counted `measuring.games` steps for it.
    pub(crate) fn measure(&self, measuring: Measuring, monitor: &Monitor) -> Option<MatchReport> {
        let (mut trial, mut rng) = (self.clone(), Rng::with_seed(measuring.seed));
        let is_cut_down = self.searches_beyond(measuring.most_nodes, monitor);
        if is_cut_down {
            trial.opponent = cut_down(&self.opponent, measuring.most_nodes);
        }
        let (mut rating, games) = trial.play_rounds(measuring.games, &mut rng, monitor)?;
        let can_be_won = games.iter().any(|(_, game)| game.has_won)
            || trial.is_won_by_the_strongest(measuring.most_nodes, &mut rng, monitor)?;
        if is_cut_down {
            rating.bound = rating.bound.or(Some(Bound::AtLeast));
        }
        let (weakest, strongest) = self.players().into_inner();
        let nearest = rating.elo.clamp(weakest, strongest);
        let near = games.iter().filter(|it| (it.0 - nearest).abs() <= SPREAD);
        let wins = Vec::from_iter(near.map(|(_, game)| game).filter(|game| game.has_won));
        Some(MatchReport {
            rating,
            games: games.len() as u32,
            can_be_won,
            is_cut_down,
            clear_share: (!wins.is_empty()).then(|| clear_share(self.clear_win, &wins)),
            fitting_clear: fitting_clear(self.clear_win, &wins),
        })
    }

    /// The ratings that the dial has players for.
    fn players(&self) -> RangeInclusive<i32> {
        let notches = Dial::built_in().notches(self.board.game()).iter();
        let mut light = notches.filter(|notch| notch.effort.nodes <= PLAYER_NODES);
        let weakest = light.next().map_or(0, |notch| notch.elo);
        weakest..=light.next_back().map_or(weakest, |notch| notch.elo)
    }

    /// The rating nearest to `elo` whose player is fit for the board. One that looks ahead in too few
    /// nodes to try each move once plays far below its rating.
    fn nearest_sound_player(&self, elo: i32) -> i32 {
        let cells = self.board.cell_count() as u64;
        // A search divides its nodes by the board's words of 64 cells.
        let too_few = 1..cells * cells.div_ceil(64);
        let notches = Dial::built_in().notches(self.board.game()).iter();
        let sound = Vec::from_iter(notches.filter(|it| !too_few.contains(&it.effort.nodes)));
        let above = sound.partition_point(|notch| notch.effort.nodes == 0);
        match sound[above.saturating_sub(1)..] {
            [low, high, ..] if (low.elo..high.elo).contains(&elo) => {
                if 2 * elo <= low.elo + high.elo {
                    low.elo
                } else {
                    high.elo
                }
            }
            _ => elo,
        }
    }

    /// Whether the opponent would use more than `nodes` for a first move.
    fn searches_beyond(&self, nodes: u64, monitor: &Monitor) -> bool {
        let (start, stop) = (self.board.start(), || monitor.is_cancelled());
        let used = |budget| {
            let (player, limits) = (cut_down(&self.opponent, budget), Limits::default());
            (Thinker::new(0).think(&start, &Player::Tier(player), limits, &stop, &mut |_| {})).nodes
        };
        let more = nodes.saturating_mul(2);
        cut_down(&self.opponent, nodes) != self.opponent && used(more) > used(nodes)
    }

    fn play_rounds(
        &self,
        wanted: u32,
        rng: &mut Rng,
        monitor: &Monitor,
    ) -> Option<(Rating, Vec<RatedGame>)> {
        let (weakest, strongest) = self.players().into_inner();
        let estimate = |games: &[RatedGame]| {
            let distinct = HashSet::<_>::from_iter(games.iter().map(|(_, game)| &game.moves));
            let results = games.iter().map(|(player, game)| (*player, game.has_won));
            let weight = distinct.len() as f64 / games.len().max(1) as f64;
            fit(
                results,
                weight,
                (weakest - REACH) / 10 * 10..=strongest + REACH,
            )
        };
        let (mut games, mut centre) = (Vec::new(), FIRST_GUESS);
        // Everything random is drawn between the rounds, so that the number of cores changes no result.
        while let count @ 1.. = next_round(&games, wanted) {
            let setups = Vec::from_iter((0..count).map(|_| {
                let player = (centre + rng.i32(-SPREAD..=SPREAD) + 5) / 10 * 10;
                (
                    self.nearest_sound_player(player.clamp(weakest, strongest)),
                    rng.u64(..),
                )
            }));
            games.extend(monitor.map(&setups, |&(player, seed)| {
                let strategy = Dial::built_in().strategy(player as u32);
                Some((player, game::play(self, &strategy, seed, monitor)?))
            })?);
            let Rating { elo, interval, .. } = estimate(&games);
            if interval.1 - interval.0 <= PRECISE_WIDTH {
                break;
            }
            // The players stay spread out even where the estimate is beyond them all.
            centre = elo.clamp(weakest + SPREAD / 2, strongest - SPREAD / 2);
        }
        monitor.skip(wanted as usize - games.len());
        Some((estimate(&games), games))
    }

    /// Whether Oracle, cut down to `nodes` but perfect at the end, wins any of a few games.
    fn is_won_by_the_strongest(
        &self,
        nodes: u64,
        rng: &mut Rng,
        monitor: &Monitor,
    ) -> Option<bool> {
        let oracle = cut_down(&Dial::built_in().strategy(i32::MAX as u32), nodes);
        let seeds = Vec::from_iter((0..LAST_TRIES).map(|_| rng.u64(..)));
        monitor.extend(seeds.len());
        let games = monitor.map(&seeds, |&seed| game::play(self, &oracle, seed, monitor))?;
        Some(games.iter().any(|game| game.has_won))
    }
}

/// How many games the next round has, which is none once the games or their nodes are spent.
fn next_round(games: &[RatedGame], wanted: u32) -> usize {
    let spent: u64 = games.iter().map(|(_, game)| game.nodes).sum();
    let affordable = (u64::from(wanted) * NODES_PER_GAME * games.len() as u64).checked_div(spent);
    let affordable = affordable.unwrap_or(u64::MAX);
    let most = affordable.clamp(wanted.div_ceil(FEWEST_GAMES_SHARE).into(), wanted.into());
    let left = (most as usize).saturating_sub(games.len());
    left.min((games.len() / 2).max(FIRST_ROUND))
}

fn clear_share(clear_win: ClearWin, wins: &[&GameResult]) -> f64 {
    let clear = (wins.iter()).filter(|win| clear_win.is_met(win.margin, win.own_moves));
    clear.count() as f64 / wins.len() as f64
}

fn fitting_clear(kind: ClearWin, wins: &[&GameResult]) -> Option<usize> {
    let just_met = wins.iter().map(|win| match kind {
        ClearWin::By(_) => (win.margin.max(1), ClearWin::By(win.margin.max(1))),
        ClearWin::Within(_) => (win.own_moves, ClearWin::Within(win.own_moves)),
    });
    let miss = |clear_win| (clear_share(clear_win, wins) - FITTING_CLEAR_SHARE).abs();
    let distinct = BTreeMap::from_iter(just_met).into_iter();
    let best = distinct.min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)));
    best.map(|(value, _)| value)
}
