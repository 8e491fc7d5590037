//! What a stored match is called.

use super::Match;
use crate::{BoardFile, online};
use bloom_rules::Grid;
use serde::{Deserialize, Serialize};
use std::{fmt, hash::Hasher};

const EXTENSION: &str = ".match";

/// A match's name in a store. It follows from the board, seats and seed, so that a link finds its
/// match without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchId {
    start: u64,
    /// Tells apart the matches that have gone different ways from one start. It is 0 for a match
    /// on a server, whose `start` is its id there.
    branch: u32,
}

/// A hash that is the same in every release and on every platform.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

impl MatchId {
    /// The store's folder of matches.
    pub(crate) const FOLDER: &str = "matches";

    /// That of the online ones, which are all read at a start.
    pub(crate) const ONLINE_FOLDER: &str = "online";

    pub(crate) fn online(id: online::Id) -> Self {
        Self {
            start: id.0,
            branch: 0,
        }
    }

    pub(crate) fn on_server(self) -> Option<online::Id> {
        (self.branch == 0).then_some(self.start.into())
    }

    /// Every id that a match with this one's start can have, in order.
    pub(crate) fn candidates(like: &Match) -> impl Iterator<Item = Self> + use<> {
        let BoardFile {
            game,
            grid,
            margin,
            rows,
            ..
        } = BoardFile::from(&like.board.value);
        let [amber, azure] = like.first_seats().recorded();
        let (game, is_hex, rows) = (game.id(), grid == Grid::Hex, rows.join("/"));
        let seed = like.options.seed;
        let start = format!("{game} {is_hex} {margin} {rows} {amber} {azure} {seed}");
        let start = fingerprint(start.as_bytes());
        (1..=u32::MAX).map(move |branch| Self { start, branch })
    }

    pub(crate) fn file_name(self) -> String {
        let folder = self
            .on_server()
            .map_or(Self::FOLDER, |_| Self::ONLINE_FOLDER);
        format!("{folder}/{self}{EXTENSION}")
    }

    pub(crate) fn from_file_name(name: &str) -> Option<Self> {
        let stem = name.rsplit('/').next()?.strip_suffix(EXTENSION)?;
        Self::try_from(stem.to_owned()).ok()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}-{}", self.start, self.branch)
    }
}

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for MatchId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = text.split_once('-').and_then(|(start, branch)| {
            Some(Self {
                start: u64::from_str_radix(start, 16).ok()?,
                branch: branch.parse().ok()?,
            })
        });
        id.filter(|id| id.to_string() == text)
            .ok_or("this is not a match's id")
    }
}
