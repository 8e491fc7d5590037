//! Measures the dial of strengths, by matches between each effort and the next.

use crate::campaign::{MatchTrial, Measuring};
use crate::{duel::play_pairs, monitor::Monitor};
use bloom_ai::{Player, Strategy};
use bloom_content::campaign::ClearWin;
use bloom_content::tier::{Dial, Effort, Notch};
use bloom_rules::{Board, Side};

/// The percentages of the moves that the efforts notice, before any looks further ahead.
const NOTICES: [u32; 10] = [8, 13, 18, 24, 31, 40, 50, 63, 80, 100];
/// The nodes of the first efforts that look ahead, where a few more count for much. Each later effort
/// doubles them.
const FEW_NODES: [u64; 5] = [20, 30, 45, 70, 100];
/// Efforts with more nodes than this play fewer games, by the square root of their excess.
const FULL_GAMES_NODES: u64 = 400;

/// How much to play.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The games between two light efforts.
    pub games: u32,
    /// The nodes of the greatest effort to measure, at most.
    pub most_nodes: u64,
    pub seed: u64,
}

impl Calibration {
    /// Rates every effort on `board`, where `seedling` is rated [`Dial::SEEDLING`].
    pub fn measure(
        self,
        board: &Board,
        seedling: &Strategy,
        monitor: &Monitor,
    ) -> Option<Vec<Notch>> {
        let efforts = self.efforts();
        monitor.begin(efforts.iter().map(|&it| self.games_for(it) as usize).sum());
        let (mut below, mut elo) = (Player::Tier(seedling.clone()), f64::from(Dial::SEEDLING));
        let mut notches: Vec<Notch> = Vec::new();
        for (effort, seed) in efforts.into_iter().zip(self.seed..) {
            let (player, games) = (Player::Tier(effort.strategy()), self.games_for(effort));
            let wins = play_pairs(board, [&player, &below], games, seed, monitor)?.wins;
            elo += elo_gap(wins, games);
            // An effort that measured no stronger than a lighter one is of no use on the dial.
            if notches
                .last()
                .is_none_or(|last| elo.round() as i32 > last.elo)
            {
                notches.push(Notch {
                    elo: elo.round() as i32,
                    effort,
                });
            }
            below = player;
        }
        Some(notches)
    }

    /// Rates each of `tiers` against the built-in dial: the mean of the ratings at which a player
    /// wins half its matches on `board` as amber, and as azure.
    pub fn rate_tiers(
        self,
        board: &Board,
        tiers: &[Strategy],
        monitor: &Monitor,
    ) -> Option<Vec<i32>> {
        let measuring = Measuring {
            games: self.games,
            seed: self.seed,
            ..Measuring::default()
        };
        monitor.begin(Side::BOTH.len() * tiers.len() * self.games as usize);
        let rate = |tier: &Strategy| {
            let [amber, azure] = Side::BOTH.map(|side| {
                let trial = MatchTrial {
                    board: board.clone(),
                    opponent: tier.clone(),
                    side,
                    has_swap_rule: false,
                    clear_win: ClearWin::usual(board),
                };
                Some(trial.measure(measuring, monitor)?.rating.elo)
            });
            Some(amber?.midpoint(azure?))
        };
        tiers.iter().map(rate).collect()
    }

    fn efforts(self) -> Vec<Effort> {
        let glancing = NOTICES.map(|notices| Effort { notices, nodes: 0 });
        let doubled = (1..).map(|doublings| FEW_NODES[FEW_NODES.len() - 1] << doublings);
        let nodes = FEW_NODES
            .into_iter()
            .chain(doubled)
            .take_while(|&nodes| nodes <= self.most_nodes);
        (glancing.into_iter())
            .chain(nodes.map(|nodes| Effort {
                notices: 100,
                nodes,
            }))
            .collect()
    }

    fn games_for(self, effort: Effort) -> u32 {
        let excess = (effort.nodes as f64 / FULL_GAMES_NODES as f64).max(1.0);
        2 * (f64::from(self.games) / excess.sqrt() / 2.0).ceil() as u32
    }
}

/// The difference in rating that `wins` of `games` stand for. Half a game is added to each side, so
/// that a clean sweep has one.
fn elo_gap(wins: u32, games: u32) -> f64 {
    400.0 * ((f64::from(wins) + 0.5) / (f64::from(games - wins) + 0.5)).log10()
}
