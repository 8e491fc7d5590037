//! The dial of strengths: how much of the built-in Oracle's effort makes each Elo rating.

use crate::parsed::{self, Parsed};
use bloom_ai::{Strategy, Style};
use bloom_rules::Game;
use serde::{Deserialize, Serialize};
use std::{ops::RangeInclusive, sync::LazyLock};

/// The tier whose judgement every strength has.
const JUDGE: &str = "oracle";

/// For each game, the efforts that have been measured, weakest first. `bloom-cli calibrate` writes
/// them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dial {
    pub bloom: Vec<Notch>,
    pub blocks: Vec<Notch>,
}

/// An effort, and the Elo rating that it was measured at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notch {
    pub elo: i32,
    pub effort: Effort,
}

/// How hard a player with Oracle's judgement tries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    /// The percentage of its moves that the player notices.
    pub notices: u32,
    /// The nodes in which the player looks beyond its own move, or 0 if it doesn't.
    pub nodes: u64,
}

impl Dial {
    /// The rating of the tier `seedling`, from which all others are measured.
    pub const SEEDLING: u32 = 400;
    /// The strengths that the dial has in both games.
    pub const STRENGTHS: RangeInclusive<u32> = Self::SEEDLING..=2400;

    pub fn built_in() -> &'static Dial {
        static DIAL: LazyLock<Dial> =
            LazyLock::new(|| ron::from_str(include_str!("dial.ron")).expect("the dial is valid"));
        &DIAL
    }

    /// The strategy that plays both games at `strength`.
    pub fn strategy(&self, strength: u32) -> Strategy {
        Effort::strategy(Game::ALL.map(|game| self.effort(game, strength)))
    }

    /// The effort for `strength`, on the straight line between the notches around it.
    pub fn effort(&self, game: Game, strength: u32) -> Effort {
        let notches = match game {
            Game::Bloom => &self.bloom,
            Game::Blocks => &self.blocks,
        };
        let above = notches.partition_point(|notch| notch.elo < strength as i32);
        let above = above.clamp(1, notches.len() - 1);
        let (low, high) = (notches[above - 1], notches[above]);
        let span = i64::from(high.elo - low.elo).max(1);
        let way = (i64::from(strength) - i64::from(low.elo)).clamp(0, span);
        let between =
            |low: u64, high: u64| (low as i64 * (span - way) + high as i64 * way + span / 2) / span;
        Effort {
            notices: between(low.effort.notices.into(), high.effort.notices.into()) as u32,
            nodes: between(low.effort.nodes, high.effort.nodes) as u64,
        }
    }
}

impl Effort {
    /// The built-in Oracle with these efforts in [`Game::ALL`]. A user's file can't change it, since
    /// the dial was measured with it.
    pub fn strategy([bloom, blocks]: [Effort; 2]) -> Strategy {
        let judge = parsed::BUILT_IN
            .iter()
            .find_map(|parsed| match &parsed.value {
                Ok(Parsed::Tier(tier)) if parsed.file.id() == JUDGE => Some(&tier.strategy),
                _ => None,
            });
        let judge = judge.expect("Oracle is built in");
        Strategy {
            bloom: bloom.style(judge.bloom.weights),
            blocks: blocks.style(judge.blocks.weights),
            ..judge.clone()
        }
    }

    fn style<Weights: Default>(self, weights: Weights) -> Style<Weights> {
        let usual = Style::default();
        let looks_ahead = self.nodes > 0;
        Style {
            depth: if looks_ahead { usual.depth } else { 1 },
            nodes: if looks_ahead { self.nodes } else { usual.nodes },
            notices: self.notices,
            selective: true,
            weights,
            ..usual
        }
    }
}
