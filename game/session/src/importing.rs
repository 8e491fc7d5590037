//! Merges an export, or a linked device's parcel, with what is here.

use crate::screens::{Job, Matches, Transition};
use crate::{context::Context, notices::Topic, online::PlayerGoal};
use bloom_content::words::Message;
use bloom_storage::budget::Budget;
use bloom_storage::export::{Imported, Importer};

/// What the player is to be told of an import, once the next screen is open.
#[derive(Debug)]
pub(crate) struct ImportReport {
    additions: Vec<Message>,
    faults: Vec<Message>,
}

impl ImportReport {
    pub fn failure(cause: Message) -> Self {
        Self {
            additions: Vec::new(),
            faults: vec![cause],
        }
    }

    /// Faults wait to be dismissed, since the player may have to act on them.
    pub fn tell(self, context: &mut Context) {
        let has_faults = !self.faults.is_empty();
        let text = context.sentences([self.additions, self.faults].concat());
        match has_faults {
            true => context.report(Topic::Opening, text),
            false => context.tip(text),
        }
    }
}

/// An import, which ends on the list of matches.
#[derive(Debug)]
pub(crate) struct ImportJob {
    importer: Importer,
    /// The linking that has brought a parcel. It goes on, so that a stopped import can be begun again.
    linking: Option<PlayerGoal>,
}

impl ImportJob {
    pub fn new(
        bytes: &[u8],
        linking: Option<PlayerGoal>,
        context: &Context,
    ) -> Result<Self, Message> {
        let importer = Importer::new(bytes, context.host.keeps_seats)?;
        Ok(Self { importer, linking })
    }
}

impl Job for ImportJob {
    fn words(&self) -> [&'static str; 2] {
        ["working-import", "working-import-line"]
    }

    fn percent(&self) -> usize {
        self.importer.percent()
    }

    fn advance(&mut self, budget: &mut Budget, context: &mut Context) -> bool {
        context.saves.advance_import(&mut self.importer, budget)
    }

    fn player_goal(&self) -> Option<PlayerGoal> {
        self.linking.clone()
    }

    fn finish(self: Box<Self>, context: &mut Context) -> Option<Transition> {
        let mut report = merge_profile(self.importer.imported, context);
        if self.linking.is_some() {
            report.additions = vec!["link-device-imported".into()];
        }
        Some(Transition::reset(Matches::reporting(report)))
    }
}

/// Merges an import's profile with the player's, and reports on the whole import.
fn merge_profile(imported: Imported, context: &mut Context) -> ImportReport {
    let settings = imported.profile.settings;
    context.change_settings(move |own| own.merge(&settings));
    context.resume_last_choices();
    let has_new_puzzles = context
        .saves
        .merge_puzzle_progress(imported.profile.puzzles);
    let has_new_stars = context
        .saves
        .add_campaign_progress(|own| own.merge(&imported.profile.campaigns));
    // A parcel's online matches come without their tokens, and the key stands in for those.
    context.online.refresh_rosters();

    let counted = |id, what, count: usize| (count > 0).then(|| Message::new(id).with(what, count));
    let additions = [
        Some(Message::new("imported").with("matches", imported.matches)),
        has_new_puzzles.then(|| "imported-puzzles".into()),
        has_new_stars.then(|| "imported-campaigns".into()),
        counted("imported-packs", "packs", imported.packs),
    ];
    let faults = [
        imported
            .pack_refusal
            .is_some()
            .then(|| "imported-pack-refused".into()),
        imported.pack_refusal,
        (imported.seats_left_out > 0).then(|| "online-needs-own-tab".into()),
        imported
            .needs_consent
            .then(|| "imported-pack-needs-consent".into()),
        counted("imported-unreadable", "entries", imported.unreadable),
    ];
    ImportReport {
        additions: additions.into_iter().flatten().collect(),
        faults: faults.into_iter().flatten().collect(),
    }
}
