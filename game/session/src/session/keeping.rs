//! The match and the settings, kept from one run to the next.

use super::Session;
use crate::{
    Event, Output,
    preferences::Change,
    table::{History, Table},
};
use bloom_content::{Choices, DEFAULT_THEME, Problem, Seat};
use bloom_rules::{Game, Side};

impl Session {
    /// Takes up what an earlier run left, behind the menu's Continue.
    pub(super) fn restore(&mut self) {
        match self.vault.load_settings() {
            Ok(settings) => self.preferences.settings = settings,
            Err(problem) => self.report(problem),
        }
        self.retune();
        if let Some(Choices { board, seats }) = &self.preferences.settings.last {
            self.menu.adopt(board, seats, &self.library);
        }
        match self.vault.load_match() {
            Ok(save) => self.table = save.and_then(Table::resumed),
            Err(problem) => self.report(problem),
        }
    }

    /// Saves the match if it has changed since the output at `first`.
    pub(super) fn keep(&mut self, first: usize) {
        let news = &self.outputs[first..];
        if !news.iter().any(|output| matches!(output, Output::Save(_))) {
            return;
        }
        let has_moved = news
            .iter()
            .any(|output| matches!(output, Output::Event(Event::MoveMade(..))));
        if let Some(history) = self
            .table
            .as_mut()
            .filter(|_| has_moved)
            .and_then(Table::take_result)
            .cloned()
        {
            self.tally(&history);
        }
        if let Some(table) = &self.table {
            let outcome = self.vault.save_match(&table.save());
            self.note_storage(outcome);
        }
    }

    fn tally(&mut self, history: &History) {
        self.stop_offering_lessons(history.position().board().game());
        for side in Side::BOTH {
            if let (Seat::Human, Seat::Tier(id)) =
                (history.seat(side), history.seat(side.other()).clone())
            {
                let has_won = history.position().winner() == Some(side);
                self.change_settings(Box::new(move |settings| {
                    let tally = settings.tally.entry(id.clone()).or_default();
                    let count = if has_won {
                        &mut tally.wins
                    } else {
                        &mut tally.losses
                    };
                    *count = count.saturating_add(1);
                }));
            }
        }
    }

    pub(super) fn stop_offering_lessons(&mut self, game: Game) {
        self.change_settings(Box::new(move |settings| {
            if !settings.offered_lessons.contains(&game) {
                settings.offered_lessons.push(game);
            }
        }));
    }

    /// Changes this run's settings, and the stored ones, which another window may have changed too.
    pub(super) fn change_settings(&mut self, change: Change) {
        change(&mut self.preferences.settings);
        let outcome = self.vault.change_settings(change);
        if let (Ok(()), Ok(stored)) = (&outcome, self.vault.load_settings()) {
            self.preferences.settings.tally = stored.tally;
        }
        self.note_storage(outcome);
        self.retune();
    }

    /// Storage that keeps failing is reported once, not at every move.
    fn note_storage(&mut self, outcome: Result<(), Problem>) {
        if let Err(problem) = outcome
            && !self.storage_problems.contains(&problem)
        {
            self.report(&problem);
            self.storage_problems.push(problem);
        }
    }

    /// A chosen theme whose file is gone stays chosen, in case it comes back.
    pub(super) fn retune(&mut self) {
        let chosen = self.library.theme(self.preferences.theme_id());
        if let Ok(theme) = chosen.or_else(|_| self.library.theme(DEFAULT_THEME)) {
            self.theme = self.preferences.tune(theme.value.clone());
        }
    }
}
