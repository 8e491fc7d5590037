//! A short list of the unfinished matches, so that finding the latest reads none of the others.
//!
//! The matches' own files are the truth. The list is checked against them, and made again from
//! them when it is missing or runs out.

use super::Summary;
use crate::store::Store;
use bloom_content::diagnostic::Diagnostic;
use bloom_matches::MatchId;
use serde::{Deserialize, Serialize};

const FILE: &str = "matches.recent";
const MAX_LISTED: usize = 16;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recent {
    /// The ids of unfinished matches, the one played last first.
    pub unfinished: Vec<MatchId>,
    /// Whether the list holds every unfinished match.
    pub is_complete: bool,
}

impl Recent {
    fn of(unfinished: impl IntoIterator<Item = MatchId>) -> Self {
        let mut unfinished: Vec<_> = unfinished.into_iter().take(MAX_LISTED + 1).collect();
        let is_complete = unfinished.len() <= MAX_LISTED;
        unfinished.truncate(MAX_LISTED);
        Self {
            unfinished,
            is_complete,
        }
    }

    /// Reads the list. A missing or damaged one is empty and incomplete.
    pub fn read(store: &dyn Store) -> Self {
        let bytes = store.read(FILE).ok().flatten();
        let read = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        read.unwrap_or_default()
    }

    /// Puts a match at the head of the list, or takes it off. The caller holds the lock.
    pub fn note(store: &dyn Store, id: MatchId, is_unfinished: bool) -> Result<(), Diagnostic> {
        let old = Self::read(store);
        let others = old.unfinished.iter().copied().filter(|&other| other != id);
        let mut new = Self::of(is_unfinished.then_some(id).into_iter().chain(others));
        new.is_complete &= old.is_complete;
        new.write_over(&old, store)
    }

    /// Takes a damaged match off the list, so that the player is told of it only once.
    pub fn forget(store: &dyn Store, id: MatchId) {
        let _ = (store.lock(FILE)).and_then(|_lock| Self::note(store, id, false));
    }

    /// Rebuilds the list from all the matches, which come latest first.
    pub fn rebuild(store: &dyn Store, all: &[Summary]) {
        let unfinished = all.iter().filter(|played| !played.is_over());
        let new = Self::of(unfinished.map(|played| played.id));
        // An empty store needs no list, and merely reading it should create no file.
        if !all.is_empty()
            && let Ok(_lock) = store.lock(FILE)
        {
            // Without the list, a start is only slower.
            let _ = new.write_over(&Self::read(store), store);
        }
    }

    fn write_over(&self, old: &Self, store: &dyn Store) -> Result<(), Diagnostic> {
        if self == old {
            return Ok(());
        }
        let text = serde_json::to_string(self).expect("it is plain data");
        store.write(FILE, text.as_bytes())
    }
}
