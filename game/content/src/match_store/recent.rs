//! A short list of the unfinished matches, so that finding the latest reads none of the others.
//!
//! The matches' own files are the truth. The list is checked against them, and made again from
//! them when it is missing or runs out.

use super::{MatchStore, Slot};
use crate::{Match, MatchId, Problem};
use serde::{Deserialize, Serialize};

const NAME: &str = "matches.recent";
const LONGEST: usize = 16;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Recent {
    /// The one played last comes first.
    unfinished: Vec<MatchId>,
    /// Whether no unfinished match is left out.
    is_complete: bool,
}

impl Recent {
    fn of(unfinished: impl IntoIterator<Item = MatchId>) -> Self {
        let mut unfinished: Vec<_> = unfinished.into_iter().take(LONGEST + 1).collect();
        let is_complete = unfinished.len() <= LONGEST;
        unfinished.truncate(LONGEST);
        Self {
            unfinished,
            is_complete,
        }
    }
}

impl MatchStore {
    /// The unfinished match that was played last.
    pub fn latest_unfinished(&mut self) -> Option<Match> {
        let is_wanted = |kept: &Match| !kept.is_over();
        let recent = self.recent();
        let mut latest = None;
        for &id in &recent.unfinished {
            match self.slot(id) {
                Ok(Slot::Taken(kept)) if is_wanted(&kept) => {
                    latest = Some(*kept);
                    break;
                }
                Ok(Slot::Damaged(problem)) => {
                    // Off the list, it is told of only once.
                    let held = self.vault.lock(NAME);
                    let _ = held.and_then(|_held| self.note_played(id, false));
                    self.damage.push(problem);
                }
                _ => {}
            }
        }
        if latest.is_none() && !recent.is_complete {
            latest = self.all().matches.into_iter().find(is_wanted);
        }
        let waiting = self.unsaved.values().filter(|kept| is_wanted(kept));
        let latest = latest.iter().chain(waiting);
        latest.max_by_key(|kept| kept.played_at).cloned()
    }

    /// Puts a match at the head of the list, or takes it off. The caller holds the lock.
    pub(super) fn note_played(&mut self, id: MatchId, is_unfinished: bool) -> Result<(), Problem> {
        let old = self.recent();
        let others = old.unfinished.iter().copied().filter(|&other| other != id);
        let mut new = Recent::of(is_unfinished.then_some(id).into_iter().chain(others));
        new.is_complete &= old.is_complete;
        self.replace_recent(&old, &new)
    }

    /// Makes the list again from every match, the one played last first.
    pub(super) fn mend_recent(&mut self, all: &[Match]) {
        // With no match there is nothing to speed up, and a first look leaves no file.
        if all.is_empty() {
            return;
        }
        let unfinished = all.iter().filter(|kept| !kept.is_over());
        let new = Recent::of(unfinished.filter_map(Match::id));
        if let Ok(_held) = self.vault.lock(NAME) {
            // Without the list, a start is only slower.
            let _ = self.replace_recent(&self.recent(), &new);
        }
    }

    fn recent(&self) -> Recent {
        let bytes = self.vault.read(NAME).ok().flatten();
        let read = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        read.unwrap_or_default()
    }

    fn replace_recent(&mut self, old: &Recent, new: &Recent) -> Result<(), Problem> {
        if old == new {
            return Ok(());
        }
        let text = serde_json::to_string(new).expect("it is plain data");
        self.vault.write(NAME, text.as_bytes())
    }
}
