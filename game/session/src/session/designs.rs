//! Boards, themes and tiers that change while the game runs.

use super::Session;
use crate::table::History;
use bloom_content::{
    DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, DataFile, Library, Schema, Theme, UnknownId,
};

/// A library can be played from if it has the files that the defaults name.
pub(super) fn check(library: &Library) -> Result<(), UnknownId> {
    library.board(DEFAULT_BOARD)?;
    library.tier(DEFAULT_TIER)?;
    library.theme(DEFAULT_THEME).map(drop)
}

impl Session {
    /// Takes up edited files. A match whose board has changed starts again, and Undo brings it back.
    pub fn reload(&mut self, library: Library) {
        if let Err(error) = check(&library) {
            return self.report(error);
        }
        let old = std::mem::replace(&mut self.library, library);
        self.menu.carry_over(&old, &self.library);
        self.menu_playback.skip();
        self.retune();
        if let Some(record) = self.table.as_ref().map(|table| table.history().record())
            && let Ok(board) = self.library.board(&record.id)
            && !self.in_menu
            && board.value.board != record.board.board
            && old
                .board(&record.id)
                .is_ok_and(|old| old.value.board != board.value.board)
        {
            self.start(History::new(
                board.clone(),
                record.seats.clone(),
                record.seed,
            ));
        }
        self.wake();
        self.settle();
    }

    /// Shows off a design that has just come into the library from this file.
    pub fn present(&mut self, file: &DataFile) {
        let (id, kind) = (file.id(), file.extension());
        if kind != Theme::EXTENSION {
            self.menu.select(&kind, &id, &self.library);
            self.in_menu = true;
            self.set_sheet(None);
        } else {
            let change = self.preferences.choose_theme(&id);
            self.change_settings(change);
        }
        self.tip(&format!("The {kind} {id} is yours to keep."));
        self.settle();
    }
}
