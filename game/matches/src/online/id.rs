//! A match's id on a server.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A match's id on a server: a random number, written in hexadecimal. Whoever knows it can watch
/// the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct OnlineId(pub(crate) u64);

impl OnlineId {
    /// How many hexadecimal digits an id has.
    pub const DIGITS: usize = 16;
}

impl From<u64> for OnlineId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for OnlineId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<OnlineId> for String {
    fn from(id: OnlineId) -> Self {
        id.to_string()
    }
}

impl FromStr for OnlineId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = u64::from_str_radix(text, 16).ok().map(Self);
        id.filter(|id| id.to_string().eq_ignore_ascii_case(text))
            .ok_or("a match's id is 16 hexadecimal digits")
    }
}

impl TryFrom<String> for OnlineId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
