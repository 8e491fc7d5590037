//! What a tier file says about how to play.

use std::ops::RangeInclusive;

use bloom_rules::{Board, Game};
use serde::{Deserialize, Serialize};

use crate::{BlocksWeights, BloomWeights, Network, Patterns};

/// Calls a macro with the range of each setting of a [`Style`], after any tokens given to it.
///
/// An Inspector's attributes take only floating-point literals, so constants would not serve it.
#[macro_export]
macro_rules! with_style_ranges {
    ($callback:ident! { $($first:tt)* }) => {
        $callback! {
            $($first)*
            depth: 1.0..=256.0,
            nodes: 1.0..=1_000_000_000.0,
            exact_from: 0.0..=20.0,
            percent: 0.0..=100.0,
            size: 0.0..=100_000.0,
            // Small enough that no estimate on the largest board comes near the score of a win.
            weight: -1000.0..=1000.0
        }
    };
}

macro_rules! declare_ranges {
    ($($setting:ident: $range:expr),*) => {
        struct Ranges {
            $($setting: RangeInclusive<f64>),*
        }

        const RANGES: Ranges = Ranges { $($setting: $range),* };
    };
}

with_style_ranges!(declare_ranges! {});

/// How a tier plays each game. The default searches 100,000 nodes and only counts cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strategy {
    pub bloom: Style<BloomWeights>,
    pub blocks: Style<BlocksWeights>,
    /// What the tier has learnt. A game's network replaces its weights and patterns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub networks: Vec<Network>,
    /// On a board that they apply to, patterns replace `bloom.weights`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<Patterns>,
}

/// How a tier plays one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style<Weights> {
    /// The most moves that the tier looks ahead, its own first one included.
    pub depth: u32,
    /// The most moves that the tier resolves to choose one. Each costs more on a larger board, so
    /// it gets half of this above 64 cells and a quarter above 128.
    pub nodes: u64,
    /// Once the game must end within this many moves, the tier ignores both limits and plays
    /// perfectly. On a board where ties flip, that begins three moves later.
    pub exact_from: u32,
    /// Whether the tier looks deeper along promising moves and less deep along the others, and
    /// turns to the solver as soon as its nodes may be enough.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub selective: bool,
    /// The percentage of its moves that the tier notices before `exact_from`. They lie together, as
    /// the cells that a person happens to look at do.
    #[serde(default = "all_moves", skip_serializing_if = "is_all_moves")]
    pub notices: u32,
    /// How the tier errs before `exact_from`.
    pub mistakes: Mistakes,
    /// What the tier values in a position.
    pub weights: Weights,
}

fn all_moves() -> u32 {
    100
}

fn is_all_moves(percent: &u32) -> bool {
    *percent == all_moves()
}

/// How often and how badly a tier errs. The default never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistakes {
    /// The percentage of turns on which the tier is careless.
    pub percent: u32,
    /// A careless tier takes any move within this many hundredths of a cell of the best.
    pub size: u32,
}

/// A setting that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} {cause}")]
pub struct StrategyError {
    /// The setting's path within the strategy, as `bloom.mistakes.percent`.
    pub field: String,
    /// What the setting must be, and what it is.
    pub cause: String,
}

impl Strategy {
    /// Checks that every setting is in range.
    pub fn validate(&self) -> Result<(), StrategyError> {
        self.bloom.validate("bloom", &self.bloom.weights.named())?;
        self.blocks
            .validate("blocks", &self.blocks.weights.named())?;
        for (index, patterns) in self.patterns.iter().enumerate() {
            if let Some((field, cause)) = patterns.fault() {
                let field = format!("patterns[{index}].{field}");
                return Err(StrategyError { field, cause });
            }
        }
        validate_networks(&self.networks)
    }

    /// The strategy without other games' networks, which makes a question much shorter.
    #[must_use]
    pub fn only_for(mut self, game: Game) -> Strategy {
        self.networks.retain(|network| network.game == game);
        self
    }

    pub(crate) fn network_for(&self, board: &Board) -> Option<&Network> {
        self.networks
            .iter()
            .find(|network| network.game == board.game())
    }

    pub(crate) fn patterns_for(&self, board: &Board) -> Option<&Patterns> {
        self.patterns
            .iter()
            .find(|patterns| patterns.apply_to(board))
    }
}

pub(crate) fn validate_networks(networks: &[Network]) -> Result<(), StrategyError> {
    for (index, network) in networks.iter().enumerate() {
        if let Some((field, cause)) = network.fault() {
            let field = format!("networks[{index}].{field}");
            return Err(StrategyError { field, cause });
        }
    }
    Ok(())
}

impl<Weights: Default> Default for Style<Weights> {
    fn default() -> Self {
        Style {
            depth: *RANGES.depth.end() as u32,
            nodes: 100_000,
            exact_from: 0,
            selective: false,
            notices: all_moves(),
            mistakes: Mistakes::default(),
            weights: Weights::default(),
        }
    }
}

impl<Weights> Style<Weights> {
    fn validate(&self, game: &str, weights: &[(&str, i32)]) -> Result<(), StrategyError> {
        let check = |field: &str, value: i128, range: RangeInclusive<f64>| {
            let (low, high) = (*range.start() as i128, *range.end() as i128);
            if (low..=high).contains(&value) {
                return Ok(());
            }
            let field = format!("{game}.{field}");
            let cause = format!("must be {low} to {high}, not {value}");
            Err(StrategyError { field, cause })
        };
        check("depth", self.depth.into(), RANGES.depth)?;
        check("nodes", self.nodes.into(), RANGES.nodes)?;
        check("exact_from", self.exact_from.into(), RANGES.exact_from)?;
        check("notices", self.notices.into(), RANGES.percent)?;
        let Mistakes { percent, size } = self.mistakes;
        check("mistakes.percent", percent.into(), RANGES.percent)?;
        check("mistakes.size", size.into(), RANGES.size)?;
        weights.iter().try_for_each(|&(name, value)| {
            check(&format!("weights.{name}"), value.into(), RANGES.weight)
        })
    }
}
