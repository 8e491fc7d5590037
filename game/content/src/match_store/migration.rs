//! Takes in the one or two matches of a `match.save`, which is left as it is.

use super::MatchStore;
use crate::matches::{Step, fingerprint};
use crate::{Match, Problem, Save, Vault};

/// Holds the fingerprint of the save that has been taken in, so that a deleted match stays deleted.
const DONE: &str = "match.save.migrated";

impl MatchStore {
    /// Adds the matches of the store's [`Vault::MATCH`], once, as if they were played at `now`.
    pub fn migrate(&mut self, now: i64) -> Result<(), Problem> {
        let Some(bytes) = self.vault.read(Vault::MATCH)? else {
            return Ok(());
        };
        let mark = format!("{:016x}", fingerprint(&bytes));
        if self.vault.read(DONE)?.as_deref() == Some(mark.as_bytes()) {
            return Ok(());
        }
        let save = self.vault.load_match().unwrap_or_else(|problem| {
            self.damage.push(problem);
            None
        });
        let mut outcome = Ok(());
        for old in save.into_iter().flat_map(|save| matches_in(save, now)) {
            let (mut kept, _) = self.recognise(old);
            outcome = outcome.and(self.save(&mut kept));
        }
        outcome?;
        let _held = self.vault.lock(DONE)?;
        self.vault.write(DONE, mark.as_bytes())
    }
}

/// The earlier one first. A result that the settings' tally already holds must not count again.
fn matches_in(save: Save, now: i64) -> impl Iterator<Item = Match> {
    let replaced = save.replaced.and_then(|record| {
        let mut replaced = Match::from_record(record, None).ok()?;
        replaced.options.is_rated = replaced.outcome().is_none();
        replaced.played_at = now.saturating_sub(1);
        Some(replaced)
    });
    let current = Match::from_record(save.record, None).map(|mut current| {
        current.line.extend(save.undone.into_iter().map(Step::Move));
        current.options.is_rated = !save.tallied;
        current.played_at = now;
        current
    });
    replaced.into_iter().chain(current)
}
