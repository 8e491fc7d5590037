//! The matches and the settings, kept from one run to the next and in step with other windows.

use super::Context;
use crate::{Output, choices::tier_or_usual, notices::Topic, preferences::Change};
use bloom_content::{
    Entry, Library, Match, Message, Participant, Problem, Profile, Settings, TierFile,
};
use std::fmt;

/// What the store has yet to take.
#[derive(Default)]
pub(super) struct Backlog {
    changes: Vec<Change>,
    /// The player is told when this begins, and not at every move.
    is_failing: bool,
    is_retry_asked_for: bool,
    /// The time that a match was last given, so that no two share one.
    last_stamp: i64,
}

impl fmt::Debug for Backlog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Backlog({} changes)", self.changes.len())
    }
}

/// A match in which nothing has been decided yet would only crowd the list, unless it is an
/// invitation.
fn is_worth_storing(played: &Match) -> bool {
    let is_under_way = match played.seats().are_watched() {
        true => !played.moves().is_empty(),
        false => played.can_undo() || played.can_redo(),
    };
    let is_invitation = played.online().is_some() || played.mover() == Some(&Participant::Friend);
    is_under_way || played.id().is_some() || is_invitation
}

impl Context {
    /// Takes up what an earlier run left.
    pub(super) fn restore(&mut self) {
        let mut damage = self.store.vault().migrate_settings();
        let settings = self.store.vault().load_settings();
        self.preferences.settings = settings.clone().unwrap_or_default();
        // The language comes first, since any problem is told in it.
        self.follow_settings();
        match settings {
            Ok(_) => {}
            Err(problem) if self.store.vault().is_readable() => damage.push(problem),
            Err(problem) => self.note_failure(&problem),
        }
        for problem in &damage {
            self.report_damage("settings-damaged", problem);
        }
        self.load_puzzle_progress();
        self.resume_last_choices();
        self.write_backlog();
    }

    /// Brings the words, the theme and the next match's terms into line with the settings.
    fn follow_settings(&mut self) {
        self.follow_language();
        self.retune();
        self.choices.terms = self.preferences.settings.terms;
    }

    /// Has the next match be like the last, unless the player has just chosen another.
    fn resume_last_choices(&mut self) {
        if let Some(last) = &self.preferences.settings.last
            && !self.choices.is_fresh
        {
            self.choices.resume(last, &self.library);
        }
    }

    /// Takes up the settings of an export. Whatever has been chosen here stays.
    pub fn absorb_settings(&mut self, other: Settings) {
        self.change_settings(move |own| own.absorb(&other));
        self.resume_last_choices();
    }

    /// Dates a match as played now, and stores it.
    pub fn keep(&mut self, played: &mut Match) {
        let now = self.host.date.unix_millis();
        self.backlog.last_stamp = now.max(self.backlog.last_stamp.saturating_add(1));
        played.played_at = self.backlog.last_stamp;
        played.name_tiers(|id| self.library.tier(id).ok());
        if is_worth_storing(played) {
            self.store_as_it_is(played);
        }
    }

    /// As [`Self::keep`], after a step that was taken here, where a missing tier has a stand-in.
    pub fn keep_after_step(&mut self, played: &mut Match) {
        played.name_tiers(|id| Some(tier_or_usual(&self.library, id)));
        self.keep(played);
    }

    /// Gives their names to the finished matches that were stored without, if a change from this
    /// library to the `next` would take one away.
    pub fn keep_tier_names(&mut self, next: &Library) {
        let stays = |tier: &Entry<TierFile>| {
            (next.tier(&tier.id)).is_ok_and(|new| new.value.name == tier.value.name)
        };
        if self.library.tiers().iter().all(stays) {
            return;
        }
        for mut kept in self.store.all().matches {
            if kept.name_tiers(|id| self.library.tier(id).ok().filter(|tier| !stays(tier))) {
                self.store_as_it_is(&mut kept);
            }
        }
    }

    pub fn store_as_it_is(&mut self, kept: &mut Match) {
        self.network.knows_store &= kept.online().is_none();
        match self.store.save(kept) {
            Ok(()) if self.backlog.is_failing => self.write_backlog(),
            Ok(()) => {}
            Err(problem) => self.note_failure(&problem),
        }
    }

    /// Changes this run's settings, and the stored ones, which another window may have changed too.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.preferences.settings);
        self.follow_settings();
        self.backlog.changes.push(Box::new(change));
        self.write_backlog();
    }

    /// Writes what is waiting, and takes up another window's settings. Returns whether they differ.
    pub fn catch_up(&mut self) -> bool {
        self.backlog.is_retry_asked_for = false;
        self.network.knows_store = false;
        if self.backlog.is_failing {
            self.write_backlog();
        }
        self.load_puzzle_progress();
        let Ok(mut settings) = self.store.vault().load_settings() else {
            return false;
        };
        for change in &self.backlog.changes {
            change(&mut settings);
        }
        // One window filling the screen is no reason for another to.
        settings.full_screen = self.preferences.settings.full_screen;
        let has_changed = settings != self.preferences.settings;
        self.preferences.settings = settings;
        self.follow_settings();
        has_changed
    }

    /// All that the player has, saved or not, as the text of one file.
    pub fn export(&mut self) -> Result<String, Message> {
        self.load_puzzle_progress();
        let profile = Profile {
            settings: self.preferences.settings.clone(),
            puzzles: self.puzzle_progress().clone(),
        };
        let mut archive = self.store.export(profile)?;
        if !self.store.vault().export_packs(&mut archive) {
            self.report(Topic::Opening, self.say("export-lacks-packs"));
        }
        Ok(archive)
    }

    /// Whether something is known only to this run.
    pub fn has_unsaved_changes(&self) -> bool {
        self.backlog.is_failing
    }

    /// Writes whatever the store hasn't taken yet.
    pub fn write_backlog(&mut self) {
        let migrated = self.store.migrate(self.host.date.unix_millis());
        // A damaged save that can't be marked as seen would be told of at every try.
        if self.backlog.is_failing {
            self.store.take_damage();
        }
        self.report_damaged_matches();
        let flushed = self.store.flush();
        let noted = self.write_deeds();
        match migrated.and(flushed).and(noted).and(self.write_changes()) {
            Ok(()) if self.backlog.is_failing => {
                self.backlog.is_failing = false;
                self.notices.clear(Topic::Saving);
                self.wake();
            }
            Ok(()) => {}
            Err(problem) => self.note_failure(&problem),
        }
    }

    fn write_changes(&mut self) -> Result<(), Problem> {
        let changes = &mut self.backlog.changes;
        if !changes.is_empty() {
            let apply =
                |settings: &mut Settings| changes.iter().for_each(|change| change(settings));
            self.store.vault().change_settings(apply)?;
            changes.clear();
        }
        Ok(())
    }

    fn note_failure(&mut self, problem: &Problem) {
        if !self.backlog.is_retry_asked_for {
            self.backlog.is_retry_asked_for = true;
            self.outputs.push(Output::RetryLater);
        }
        if !self.backlog.is_failing {
            self.backlog.is_failing = true;
            let message = match self.store.vault().is_readable() {
                true => "storage-full",
                false => "storage-denied",
            };
            self.report(Topic::Saving, self.say(message));
            self.outputs.push(Output::Log(problem.to_string()));
        }
    }

    pub(super) fn report_damaged_matches(&mut self) {
        for problem in self.store.take_damage() {
            self.report_damage("match-damaged", &problem);
        }
    }

    fn report_damage(&mut self, message: &'static str, problem: &Problem) {
        self.report(Topic::Damage, self.say(message));
        self.outputs.push(Output::Log(problem.to_string()));
    }
}
