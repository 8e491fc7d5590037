//! The progress in campaigns, which the store may have yet to take.

use bloom_content::diagnostic::Diagnostic;
use bloom_storage::{profile::ProfileStore, stars::CampaignProgress};

#[derive(Debug, Default)]
pub(super) struct PendingStars {
    /// The stored progress, with all that has been added in this run.
    known: CampaignProgress,
    is_unsaved: bool,
    /// What is wrong with the stored file, once it has been reported.
    damage: Option<Diagnostic>,
}

impl PendingStars {
    pub fn known(&self) -> &CampaignProgress {
        &self.known
    }

    pub fn is_saved(&self) -> bool {
        !self.is_unsaved
    }

    /// Returns whether `change` has added anything.
    pub fn change(&mut self, change: impl FnOnce(&mut CampaignProgress)) -> bool {
        let before = self.known.clone();
        change(&mut self.known);
        let is_new = self.known != before;
        self.is_unsaved |= is_new;
        is_new
    }

    /// Adds the stored progress. Returns any damage that hasn't been returned before.
    pub fn load(&mut self, profile: &ProfileStore) -> Option<Diagnostic> {
        let problem = profile
            .campaign_progress()
            .map(|stored| self.known.merge(&stored))
            .err()?;
        let is_new = profile.is_readable() && self.damage.as_ref() != Some(&problem);
        is_new.then(|| self.damage.insert(problem).clone())
    }

    pub fn save(&mut self, profile: &ProfileStore) -> Result<(), Diagnostic> {
        self.known = profile.merge_campaign_progress(&self.known)?;
        self.is_unsaved = false;
        Ok(())
    }
}
