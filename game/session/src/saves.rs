//! Saves the settings, the matches, the progress in puzzles and campaigns, the keyring and the
//! addons, in step with other windows. A write that fails waits here, and is tried again.

mod keyring;
mod progress;
mod stars;

use crate::notices::Topic;
use bloom_content::library::Library;
use bloom_content::puzzle::{Day, Puzzle};
use bloom_content::{diagnostic::Diagnostic, words::Message};
use bloom_matches::{Match, link, seats::Participant};
use bloom_storage::addons::{Addon, AddonStore};
use bloom_storage::export::{Exporter, Importer};
use bloom_storage::profile::{CAMPAIGNS_FILE, KEYRING_FILE, PUZZLES_FILE, Profile};
use bloom_storage::progress::{PuzzleEvent, PuzzleProgress};
use bloom_storage::stars::CampaignProgress;
use bloom_storage::{Storage, matches::MatchStore, migration, settings::Settings};
use bloom_storage::{budget::Budget, keyring::Keyring, keyring::PlayerKey};
use keyring::PendingKeyring;
use progress::PendingProgress;
use stars::PendingStars;
use std::fmt;

type SettingsChange = Box<dyn Fn(&mut Settings)>;

/// What the player or the host must be told about the store.
#[derive(Debug)]
pub(crate) enum SaveEvent {
    /// A message for the player, with the details for a log.
    Problem(Topic, Message, Diagnostic),
    /// Everything that was waiting has been written.
    Recovered,
    RetryLater,
    AddonsChanged,
}

pub(crate) struct Saves {
    storage: Storage,
    events: Vec<SaveEvent>,
    unsaved_settings: Vec<SettingsChange>,
    progress: PendingProgress,
    stars: PendingStars,
    keyring: PendingKeyring,
    /// The date to give the matches of an old save file, until its migration has succeeded.
    migrate_at: Option<i64>,
    /// The player is told when saving begins to fail, and not at every move.
    is_failing: bool,
    has_asked_for_retry: bool,
    /// The date that a match was last given, so that no two share one.
    last_played_at: i64,
    online_revision: u64,
    /// The match that was last on the board, with its link.
    current: Option<(Match, String)>,
    /// What has been deleted in this run, and can be brought back.
    deleted_matches: Vec<Match>,
    removed_addons: Vec<Addon>,
}

impl fmt::Debug for Saves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saves").finish_non_exhaustive()
    }
}

/// A match in which nothing has been decided yet would only crowd the list, unless it is an
/// invitation.
fn is_worth_saving(played: &Match) -> bool {
    let is_under_way = match played.seats().are_watched() {
        true => !played.moves().is_empty(),
        false => played.can_undo() || played.can_redo(),
    };
    let is_invitation = played.online().is_some() || played.mover() == Some(&Participant::Friend);
    // A hint before the first move costs a stage's star too.
    let has_lost_a_star = played.notes.stage.is_some() && played.notes.assisted;
    is_under_way || played.id.is_some() || is_invitation || has_lost_a_star
}

impl Saves {
    /// Migrates what older releases stored, and reads the profile.
    pub fn load(storage: Storage, now: i64) -> (Self, Settings) {
        let mut damage = migration::migrate_settings(&storage.profile);
        let mut saves = Self {
            storage,
            events: Vec::new(),
            unsaved_settings: Vec::new(),
            progress: PendingProgress::default(),
            stars: PendingStars::default(),
            keyring: PendingKeyring::default(),
            migrate_at: Some(now),
            is_failing: false,
            has_asked_for_retry: false,
            last_played_at: 0,
            online_revision: 0,
            current: None,
            deleted_matches: Vec::new(),
            removed_addons: Vec::new(),
        };
        let settings = saves.storage.profile.settings().unwrap_or_else(|problem| {
            match saves.storage.profile.is_readable() {
                true => damage.push(problem),
                false => saves.note_failure(problem),
            }
            Settings::default()
        });
        for problem in damage {
            saves.note_damage("settings-damaged".into(), problem);
        }
        saves.load_progress();
        saves.load_keyring();
        saves.flush();
        (saves, settings)
    }

    pub fn take_events(&mut self) -> Vec<SaveEvent> {
        std::mem::take(&mut self.events)
    }

    /// Writes a change to the settings file.
    pub fn change_settings(&mut self, change: SettingsChange) {
        self.unsaved_settings.push(change);
        self.flush();
    }

    /// Retries failed writes, and reads what other windows have stored. Returns the settings.
    pub fn reload(&mut self) -> Option<Settings> {
        self.has_asked_for_retry = false;
        self.online_revision += 1;
        if self.is_failing {
            self.flush();
        }
        self.load_progress();
        self.load_keyring();
        let mut settings = self.storage.profile.settings().ok()?;
        for change in &self.unsaved_settings {
            change(&mut settings);
        }
        Some(settings)
    }

    /// Whether something is known only to this run.
    pub fn has_unsaved_changes(&self) -> bool {
        self.is_failing
    }

    pub fn matches(&self) -> &MatchStore {
        &self.storage.matches
    }

    /// A number that changes whenever the stored online matches may have.
    pub fn online_revision(&self) -> u64 {
        self.online_revision
    }

    /// Dates a match as played at `now`, and saves it if anything has happened in it.
    pub fn save_played(&mut self, played: &mut Match, now: i64) {
        self.last_played_at = now.max(self.last_played_at.saturating_add(1));
        played.played_at = self.last_played_at;
        if is_worth_saving(played) {
            self.save_match(played);
        }
    }

    /// Saves a match with the date that it has.
    pub fn save_match(&mut self, saved: &mut Match) {
        self.online_revision += u64::from(saved.online().is_some());
        match self.storage.matches.save(saved) {
            Ok(()) if self.is_failing => self.flush(),
            Ok(()) => {}
            Err(problem) => self.note_failure(problem),
        }
    }

    /// Deletes a match for good.
    pub fn discard_match(&mut self, stored: &mut Match) -> Result<(), Diagnostic> {
        self.online_revision += 1;
        self.storage.matches.delete(stored)
    }

    /// Deletes a match, which [`Self::restore_match`] can bring back.
    pub fn delete_match(&mut self, stored: &mut Match) -> Result<(), Diagnostic> {
        let id = stored.id;
        self.discard_match(stored)?;
        self.current.take_if(|(held, _)| held.id == id);
        if let Some(online) = stored.online() {
            let id = online.id();
            self.change_key(&online.server, move |key| _ = key.deleted.insert(id));
        }
        self.deleted_matches.push(stored.clone());
        // A write that was waiting for room may have it now.
        self.flush();
        Ok(())
    }

    pub fn can_restore_match(&self) -> bool {
        !self.deleted_matches.is_empty()
    }

    /// Brings back the match that was deleted last.
    pub fn restore_match(&mut self) -> Option<Match> {
        let (mut restored, _) = self.storage.matches.reunite(self.deleted_matches.pop()?);
        self.save_match(&mut restored);
        Some(restored)
    }

    /// The match that was last on the board.
    pub fn current(&self) -> Option<&Match> {
        self.current.as_ref().map(|(current, _)| current)
    }

    /// The fragment of a URL that opens the current match.
    pub fn current_link(&self) -> Option<&str> {
        self.current.as_ref().map(|(_, link)| link.as_str())
    }

    pub fn is_current_unfinished(&self) -> bool {
        self.current().is_some_and(|current| !current.is_over())
    }

    /// Makes a match the current one, without saving it.
    pub fn set_current(&mut self, current: Option<Match>, library: &Library) {
        self.current = current.map(|current| {
            let link = link::fragment(&current, library);
            (current, link)
        });
    }

    /// The stored match that is unfinished and was played last.
    pub fn latest_unfinished(&mut self) -> Option<Match> {
        self.storage.matches.latest_unfinished()
    }

    /// The match that Continue opens. One that isn't worth saving yet comes after all that are.
    pub fn match_to_continue(&mut self) -> Option<Match> {
        let stored = self.latest_unfinished();
        self.note_damaged_matches();
        let is_unsaved = |it: &&Match| it.id.is_none() && it.online().is_none() && !it.is_over();
        stored.or_else(|| self.current().filter(is_unsaved).cloned())
    }

    pub fn puzzle_progress(&self) -> &PuzzleProgress {
        self.progress.known()
    }

    /// Saves what has happened in a puzzle: as the daily one of `day`, if one is given.
    pub fn note_puzzle_event(&mut self, puzzle: &Puzzle, day: Option<Day>, event: PuzzleEvent) {
        if self.progress.note(puzzle, day, event) {
            self.flush();
        }
    }

    /// Adds and saves another device's progress. Returns whether any of it is new.
    pub fn merge_puzzle_progress(&mut self, other: PuzzleProgress) -> bool {
        let is_new = self.progress.merge(other);
        if is_new {
            self.flush();
        }
        is_new
    }

    pub fn campaign_progress(&self) -> &CampaignProgress {
        self.stars.known()
    }

    /// Adds to the progress in campaigns, and saves it. Returns whether anything is new.
    pub fn add_campaign_progress(&mut self, add: impl FnOnce(&mut CampaignProgress)) -> bool {
        let is_new = self.stars.change(add);
        if is_new {
            self.flush();
        }
        is_new
    }

    pub fn keyring(&self) -> &Keyring {
        self.keyring.known()
    }

    /// Changes and saves the keyring. `change` must set and never toggle.
    pub fn change_keyring(&mut self, change: impl Fn(&mut Keyring) + 'static) {
        if self.keyring.change(Box::new(change)) {
            self.flush();
        }
    }

    /// Changes and saves the key to a server, if there is one.
    pub fn change_key(&mut self, server: &str, change: impl Fn(&mut PlayerKey) + 'static) {
        let server = server.to_owned();
        self.change_keyring(move |keyring| {
            keyring
                .servers
                .get_mut(&server)
                .into_iter()
                .for_each(&change)
        });
    }

    pub fn addons(&self) -> &AddonStore {
        &self.storage.addons
    }

    /// Changes the addons, and asks the host to read them again.
    pub fn change_addons<T>(
        &mut self,
        change: impl FnOnce(&AddonStore) -> Result<T, Message>,
    ) -> Result<T, Message> {
        change(&self.storage.addons).inspect(|_| self.events.push(SaveEvent::AddonsChanged))
    }

    /// Removes an addon, which [`Self::restore_addon`] can bring back.
    pub fn remove_addon(&mut self, addon: &Addon) -> Result<(), Message> {
        self.change_addons(|addons| addons.remove(addon))?;
        self.removed_addons.push(addon.clone());
        Ok(())
    }

    pub fn can_restore_addon(&self) -> bool {
        !self.removed_addons.is_empty()
    }

    /// Brings back the addon that was removed last, if there is one.
    pub fn restore_addon(&mut self) -> Result<Option<Addon>, Message> {
        if let Some(removed) = self.removed_addons.last().cloned() {
            self.change_addons(|addons| addons.restore(&removed))?;
        }
        Ok(self.removed_addons.pop())
    }

    /// Begins an export of all that the player has, saved or not.
    pub fn begin_export(&mut self, settings: Settings) -> Exporter {
        let profile = self.profile(settings);
        Exporter::new(&self.storage, profile)
    }

    /// Does a slice of an export. Returns whether it is whole.
    pub fn advance_export(&self, exporter: &mut Exporter, budget: &mut Budget) -> bool {
        exporter.advance(&self.storage, budget)
    }

    /// All that the player has besides matches and addons, saved or not.
    pub fn profile(&mut self, settings: Settings) -> Profile {
        self.load_progress();
        Profile {
            settings,
            puzzles: self.puzzle_progress().clone(),
            campaigns: self.campaign_progress().clone(),
        }
    }

    /// Does a slice of an import, whose profile is left for the caller to merge. Returns whether
    /// it has ended.
    pub fn advance_import(&mut self, importer: &mut Importer, budget: &mut Budget) -> bool {
        let addons = |importer: &Importer| importer.imported.designs + importer.imported.packs;
        let addons_before = addons(importer);
        let has_ended = importer.advance(&mut self.storage, budget);
        self.online_revision += 1;
        if addons(importer) > addons_before {
            self.events.push(SaveEvent::AddonsChanged);
        }
        has_ended
    }

    fn load_progress(&mut self) {
        if let Some(problem) = self.progress.load(&self.storage.profile) {
            let message = Message::new("puzzles-damaged").with("file", PUZZLES_FILE);
            self.note_damage(message, problem);
        }
        if let Some(problem) = self.stars.load(&self.storage.profile) {
            let message = Message::new("campaign-damaged").with("file", CAMPAIGNS_FILE);
            self.note_damage(message, problem);
        }
    }

    fn load_keyring(&mut self) {
        if let Some(problem) = self.keyring.load(&self.storage.profile) {
            let message = Message::new("keyring-damaged").with("file", KEYRING_FILE);
            self.note_damage(message, problem);
        }
    }

    /// Writes whatever the store hasn't taken yet.
    fn flush(&mut self) {
        let migrated = self.migrate_save();
        // A damaged save that can't be marked as migrated would be reported at every try.
        if self.is_failing {
            self.storage.matches.take_damage();
        }
        self.note_damaged_matches();
        let written = [
            migrated,
            self.flush_keyring(),
            self.storage.matches.flush(),
            self.flush_progress(),
            self.flush_stars(),
            self.flush_settings(),
        ];
        match written.into_iter().find_map(Result::err) {
            Some(problem) => self.note_failure(problem),
            None if std::mem::take(&mut self.is_failing) => self.events.push(SaveEvent::Recovered),
            None => {}
        }
    }

    fn migrate_save(&mut self) -> Result<(), Diagnostic> {
        if let Some(now) = self.migrate_at {
            migration::migrate_save(&mut self.storage, now)?;
            self.migrate_at = None;
        }
        Ok(())
    }

    fn flush_progress(&mut self) -> Result<(), Diagnostic> {
        if self.progress.is_saved() {
            return Ok(());
        }
        // A write that is the first to meet damage goes through and yet fails, and would be repeated.
        self.load_progress();
        self.progress.save(&self.storage.profile)
    }

    fn flush_stars(&mut self) -> Result<(), Diagnostic> {
        if self.stars.is_saved() {
            return Ok(());
        }
        self.load_progress();
        self.stars.save(&self.storage.profile)
    }

    fn flush_keyring(&mut self) -> Result<(), Diagnostic> {
        match self.keyring.is_saved() {
            true => Ok(()),
            false => self.keyring.save(&self.storage.profile),
        }
    }

    fn flush_settings(&mut self) -> Result<(), Diagnostic> {
        let changes = &mut self.unsaved_settings;
        if !changes.is_empty() {
            let apply = |settings: &mut Settings| changes.iter().for_each(|each| each(settings));
            self.storage.profile.change_settings(apply)?;
            changes.clear();
        }
        Ok(())
    }

    fn note_failure(&mut self, problem: Diagnostic) {
        if !std::mem::replace(&mut self.has_asked_for_retry, true) {
            self.events.push(SaveEvent::RetryLater);
        }
        if !std::mem::replace(&mut self.is_failing, true) {
            let message = Message::new(match self.storage.profile.is_readable() {
                true => "storage-full",
                false => "storage-denied",
            });
            self.events
                .push(SaveEvent::Problem(Topic::Saving, message, problem));
        }
    }

    fn note_damaged_matches(&mut self) {
        for problem in self.storage.matches.take_damage() {
            self.note_damage("match-damaged".into(), problem);
        }
    }

    fn note_damage(&mut self, message: Message, problem: Diagnostic) {
        self.events
            .push(SaveEvent::Problem(Topic::Damage, message, problem));
    }
}
