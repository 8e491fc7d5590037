//! Boards, themes and tiers that change while the game runs.

use super::Session;
use crate::{
    Screen,
    choices::{Mode, new_match, terms_of},
    screens::{Packs, Playing, Transition},
};
use bloom_content::{
    BoardFile, DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, DataFile, Library, Match, Message,
    Schema, Theme, UnknownId,
};

/// A library can be played from if it has the files that the defaults name.
pub(super) fn check(library: &Library) -> Result<(), UnknownId> {
    library.board(DEFAULT_BOARD)?;
    library.tier(DEFAULT_TIER)?;
    library.theme(DEFAULT_THEME).map(drop)
}

impl Session {
    /// Takes up edited files. A match whose board a designer has edited is kept, and a new one starts on that.
    pub fn reload(&mut self, library: Library) {
        if let Err(error) = check(&library) {
            return self.report(error);
        }
        let restarted = self.on_edited_board(&library);
        self.context.keep_tier_names(&library);
        self.context.library = library;
        self.context.follow_language();
        self.context.retune();
        // Its link depends on whether its board is still the shipped one.
        self.context.hold(self.context.in_hand().cloned());
        match restarted {
            Some(new) => {
                let transition = Playing::start(new, &mut self.context);
                self.go(transition);
            }
            None => self.refresh(),
        }
        self.context.wake();
        self.settle();
    }

    /// The match that takes the open one's place. One by link is the friend's too, and always stays.
    fn on_edited_board(&mut self, new: &Library) -> Option<Match> {
        let is_playing = matches!(self.screen(), Screen::Match | Screen::Result);
        let is_own = |open: &&Match| is_playing && open.seats().friend().is_none();
        let open = self.context.in_hand().filter(is_own)?.clone();
        let id = &open.board().id;
        let (before, edited) = (self.context.library.board(id).ok()?, new.board(id).ok()?);
        let has_changed = [before, open.board()]
            .iter()
            .all(|old| old.value.board.without_head_start() != edited.value.board);
        // A pack that comes, goes or is updated is nobody's edit here, so a match under way stays.
        let mut is_from_a_pack = || {
            let of_packs = self.context.store.vault().library_of_packs();
            of_packs.board(id) == Ok(edited)
        };
        if !has_changed || open.id().is_some() && is_from_a_pack() {
            return None;
        }
        let (seats, seed) = (open.first_seats(), open.options().seed);
        Some(new_match(edited, seats, terms_of(&open), seed))
    }

    /// Says that the packs are left out since the last run stopped, and opens their list.
    pub fn offer_to_remove_packs(&mut self) {
        let transition = Packs::after_a_stop(&mut self.context);
        self.go(transition);
        self.settle();
    }

    /// Shows off a design that has just come into the library from this file.
    pub fn present(&mut self, file: &DataFile) {
        let (id, kind) = (file.id(), file.extension());
        if kind == Theme::EXTENSION {
            self.context.preferences.has_declined_suggestions = true;
            self.context.choose_theme(&id);
        } else {
            let choices = &mut self.context.choices;
            if kind == BoardFile::EXTENSION {
                choices.pick_board(&id, &self.context.library);
            } else {
                choices.mode = Mode::VersusComputer;
                choices.choose_tier(0, id.clone());
            }
            choices.is_fresh = true;
            self.go(Transition::HOME);
        }
        let kept = Message::new("added-design")
            .with("kind", kind)
            .with("id", id);
        self.context.tip(self.context.say(kept));
        self.context.wake();
        self.settle();
    }
}
