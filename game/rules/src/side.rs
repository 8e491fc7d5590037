//! The two players.

use serde::{Deserialize, Serialize};
use strum_macros::Display;

/// One of the two players.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    /// The side that moves first.
    Amber,
    /// The side that moves second.
    Azure,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const BOTH: [Side; 2] = [Side::Amber, Side::Azure];

    /// The side that wins when the scores end level.
    pub const TAKES_A_TIE: Side = Side::Azure;

    /// Whether this side wins a game that ends with it `margin` ahead.
    pub fn wins_by(self, margin: i32) -> bool {
        margin > 0 || (margin == 0 && self == Side::TAKES_A_TIE)
    }

    pub const fn other(self) -> Side {
        match self {
            Side::Amber => Side::Azure,
            Side::Azure => Side::Amber,
        }
    }

    /// The side's index in arrays: 0 for amber, 1 for azure.
    pub const fn index(self) -> usize {
        self as usize
    }
}
