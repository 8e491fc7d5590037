//! A small neural network that judges positions and moves on any board.
//!
//! Each cell has a *code* for how it and its neighbours stand. The code selects a few rows of
//! weights. A cell's channels are the sum of its own rows' first halves and its neighbours' second
//! halves, so they depend on every cell within two steps. A move's promise is read from its cell's
//! channels, and the position's worth from their sum over the board and a few totals, through one
//! hidden layer.
//!
//! Nothing depends on where a cell lies, so one network serves every shape.

mod codes;
mod rows;

use bloom_rules::Game;
use serde::{Deserialize, Serialize};

use crate::LearntWeights;
pub use codes::Inputs;
pub(crate) use codes::{BlocksCodes, BloomCodes, Codes, Planes};
pub use rows::CellKind;

/// The numbers that describe one cell.
pub const CHANNELS: usize = 32;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The counts over the whole board that the hidden layer reads beside the channels.
pub const TOTALS: usize = 12;
/// The stages of a game that have biases of their own.
pub const PHASES: usize = 32;
/// What 1 is stored as in [`Network::cells`] and in a channel.
pub const CELL_SCALE: i32 = 64;
/// What 1 is stored as in every other weight.
pub const HEAD_SCALE: i32 = 1024;
/// A channel is clipped to this, so that its sum over the largest board fits in 16 bits.
pub const CHANNEL_MAX: i16 = 127;
/// The hidden layer reads the channels' sums and the totals divided by this.
pub const POOL_DIVISOR: i32 = 8;

/// What a tier has learnt about one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    pub game: Game,
    /// For each row, what it adds to its cell's channels, and then to each neighbour's.
    pub cells: LearntWeights,
    /// What each channel adds to the promise of a move on its cell, in doublings of its odds.
    pub moves: LearntWeights,
    /// For each channel's sum and then each total, its weight in each hidden unit.
    pub hidden: LearntWeights,
    /// For each phase, the bias of each hidden unit.
    pub phases: LearntWeights,
    /// What each hidden unit adds to the worth, in cells.
    pub output: LearntWeights,
}

impl Network {
    /// How many numbers each of [`Network::lists`] has.
    pub fn lengths(game: Game) -> [usize; 5] {
        [
            rows::count(game) * 2 * CHANNELS,
            CHANNELS,
            (CHANNELS + TOTALS) * HIDDEN,
            PHASES * HIDDEN,
            HIDDEN,
        ]
    }

    /// The lists of weights, in the order of their fields.
    pub fn lists(&self) -> [&LearntWeights; 5] {
        [
            &self.cells,
            &self.moves,
            &self.hidden,
            &self.phases,
            &self.output,
        ]
    }

    /// The field that has too few or too many numbers, and what is wrong with it.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        let fields = ["cells", "moves", "hidden", "phases", "output"].into_iter();
        let mut lists = fields.zip(self.lists()).zip(Self::lengths(self.game));
        lists.find_map(|((field, list), wanted)| Some((field, list.fault(wanted)?)))
    }
}

#[cfg(test)]
impl Network {
    /// A network whose weights are anywhere from `-most` to `most`.
    pub(crate) fn at_random(game: Game, most: i16) -> Network {
        let mut rng = fastrand::Rng::with_seed(4);
        let [cells, moves, hidden, phases, output] =
            Self::lengths(game).map(|length| (0..length).map(|_| rng.i16(-most..=most)).collect());
        Network {
            game,
            cells,
            moves,
            hidden,
            phases,
            output,
        }
    }
}
