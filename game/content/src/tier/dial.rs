//! The dial of strengths: how much of the built-in Oracle's effort makes each Elo rating.

use super::TierFile;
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
    /// Each built-in tier's id, with its ratings in Bloom and in Blocky Blocks, from
    /// `bloom-cli calibrate --tier`. Seedling's are fixed, and Oracle's are the ends of the dial.
    pub tiers: Vec<(String, u32, u32)>,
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
    /// The strengths that a tier may have.
    pub const STRENGTHS: RangeInclusive<u32> = Self::SEEDLING..=2100;

    /// The gap between the strengths that are ids of tiers.
    pub const STEP: u32 = 50;

    pub fn built_in() -> &'static Dial {
        static DIAL: LazyLock<Dial> =
            LazyLock::new(|| ron::from_str(include_str!("dial.ron")).expect("the dial is valid"));
        &DIAL
    }

    /// The rating in `game` of the tier with this id, if that is known.
    pub fn rating(&self, id: &str, tier: &TierFile, game: Game) -> Option<u32> {
        if tier.strength > 0 {
            return Some(tier.strength.min(self.strongest(game)));
        }
        let &(_, bloom, blocks) = self.tiers.iter().find(|(known, ..)| known == id)?;
        Some(match game {
            Game::Bloom => bloom,
            Game::Blocks => blocks,
        })
    }

    /// The strength that is an id, and suits a player of this rating in `game` best.
    pub fn nearest(&self, rating: u32, game: Game) -> u32 {
        let rounded = (rating + Self::STEP / 2) / Self::STEP * Self::STEP;
        rounded.clamp(Self::SEEDLING, self.strongest(game))
    }

    /// The strength above which the dial plays `game` no better.
    pub fn strongest(&self, game: Game) -> u32 {
        let last = self
            .notches(game)
            .last()
            .map_or(0, |notch| notch.elo as u32);
        last.next_multiple_of(Self::STEP)
            .min(*Self::STRENGTHS.end())
    }

    /// The efforts that have been measured in `game`, weakest first.
    pub fn notches(&self, game: Game) -> &[Notch] {
        match game {
            Game::Bloom => &self.bloom,
            Game::Blocks => &self.blocks,
        }
    }

    /// The strategy that plays both games at `strength`.
    pub fn strategy(&self, strength: u32) -> Strategy {
        let mut strategy = judge().clone();
        if let Some(effort) = self.effort(Game::Bloom, strength) {
            effort.apply_to(&mut strategy.bloom);
        }
        if let Some(effort) = self.effort(Game::Blocks, strength) {
            effort.apply_to(&mut strategy.blocks);
        }
        strategy
    }

    /// The effort for `strength`, on the straight line between the notches around it. Past the last
    /// notch there is none, and Oracle's own applies.
    fn effort(&self, game: Game, strength: u32) -> Option<Effort> {
        let notches = self.notches(game);
        let above = notches.partition_point(|notch| notch.elo < strength as i32);
        let (low, high) = (notches[above.saturating_sub(1)], *notches.get(above)?);
        // Nothing lies between looking ahead and not doing so.
        if low.effort.nodes == 0 && high.effort.nodes > 0 {
            let is_nearer_low = 2 * strength as i32 <= low.elo + high.elo;
            return Some(if is_nearer_low { low } else { high }.effort);
        }
        let span = i64::from(high.elo - low.elo).max(1);
        let way = (i64::from(strength) - i64::from(low.elo)).clamp(0, span);
        let between =
            |low: u64, high: u64| (low as i64 * (span - way) + high as i64 * way + span / 2) / span;
        Some(Effort {
            notices: between(low.effort.notices.into(), high.effort.notices.into()) as u32,
            nodes: between(low.effort.nodes, high.effort.nodes) as u64,
        })
    }
}

impl Effort {
    /// The strategy that makes this effort in both games.
    pub fn strategy(self) -> Strategy {
        let mut strategy = judge().clone();
        self.apply_to(&mut strategy.bloom);
        self.apply_to(&mut strategy.blocks);
        strategy
    }

    fn apply_to<Weights>(self, style: &mut Style<Weights>) {
        (style.notices, style.exact_from) = (self.notices, 0);
        match self.nodes {
            0 => style.depth = 1,
            nodes => style.nodes = nodes,
        }
    }
}

/// The built-in Oracle's strategy. A user's file can't replace it, as the dial was measured with it.
fn judge() -> &'static Strategy {
    let judge = parsed::BUILT_IN
        .iter()
        .find_map(|parsed| match &parsed.value {
            Ok(Parsed::Tier(tier)) if parsed.file.id() == JUDGE => Some(&tier.strategy),
            _ => None,
        });
    judge.expect("Oracle is built in")
}
