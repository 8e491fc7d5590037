//! Boards, themes and tiers that change while the game runs.

use super::Session;
use crate::{
    Screen,
    choices::Mode,
    notices::Topic,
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
    /// Takes up edited files. A match whose board has changed is kept, and a new one starts on that.
    pub fn reload(&mut self, library: Library) {
        if let Err(error) = check(&library) {
            return self.report(error);
        }
        let restarted = self.on_edited_board(&library);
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

    fn on_edited_board(&self, new: &Library) -> Option<Match> {
        let is_playing = matches!(self.screen(), Screen::Match | Screen::Result);
        let open = self.context.in_hand().filter(|_| is_playing)?;
        let id = &open.board().id;
        let (before, edited) = (self.context.library.board(id).ok()?, new.board(id).ok()?);
        let has_changed = [before, open.board()]
            .iter()
            .all(|old| old.value.board != edited.value.board);
        has_changed.then(|| Match::new(edited.clone(), open.seats().clone(), open.options().seed))
    }

    /// Says that the packs are left out since the last run stopped, and opens their list.
    pub fn offer_to_remove_packs(&mut self) {
        self.go(Transition::push(Packs::default()));
        let told = self.context.say("packs-after-a-stop");
        self.context.report(Topic::Opening, told);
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
