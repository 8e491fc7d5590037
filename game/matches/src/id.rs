//! A match's id in a store.

use crate::{Match, online::OnlineId};
use bloom_content::{board::BoardFile, text::fingerprint};
use bloom_rules::Grid;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A match's id in a store. It is derived from the board, seats and seed, so that a link finds its
/// match without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchId {
    start: u64,
    /// Tells apart the matches that have gone different ways from one start. It is 0 for a match
    /// on a server, whose `start` is its id there.
    branch: u32,
}

impl MatchId {
    /// The id under which a server's match is stored.
    pub fn online(id: OnlineId) -> Self {
        Self {
            start: id.0,
            branch: 0,
        }
    }

    /// The match's id on its server, if it is an online match.
    pub fn on_server(self) -> Option<OnlineId> {
        (self.branch == 0).then_some(self.start.into())
    }

    /// Every id that a match with the start of `like` can have, in order. Stored files are named
    /// by these, so the hashed text must never change.
    pub fn candidates(like: &Match) -> impl Iterator<Item = Self> + use<> {
        let file = BoardFile::from(&like.board().value);
        let (game, is_hex, margin) = (file.game.id(), file.grid == Grid::Hex, file.margin);
        let (rows, seed) = (
            [file.rows, file.terrain].concat().join("/"),
            like.options.seed,
        );
        let [amber, azure] = like.first_seats().recorded();
        let start = format!("{game} {is_hex} {margin} {rows} {amber} {azure} {seed}");
        let start = fingerprint(start.as_bytes());
        (1..=u32::MAX).map(move |branch| Self { start, branch })
    }

    /// The next of the [`Self::candidates`] after this one.
    #[must_use]
    pub fn following(self) -> Self {
        let branch = self.branch.saturating_add(1);
        Self { branch, ..self }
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
