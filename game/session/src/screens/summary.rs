//! One kept match, and what can be done with it.

use super::{Playing, more::More, prelude::*, review::Review};
use crate::{Output, notices::Topic};
use bloom_content::Match;

widgets! {
    buttons: [Continue, Review, ShowResult, Share, Delete, Back],
    texts: [Players, Status, Date],
}

#[derive(Debug)]
pub(crate) struct Summary {
    kept: Match,
    /// Whether the player has been told that deleting it gives up a seat.
    is_warned: bool,
}

impl Summary {
    pub fn new(kept: Match) -> Self {
        Self {
            kept,
            is_warned: false,
        }
    }

    fn delete(&mut self, context: &mut Context) -> Option<Transition> {
        if self.kept.online().is_some_and(|online| !online.is_over()) && !self.is_warned {
            self.is_warned = true;
            context.report(Topic::Online, context.say("online-delete-warning"));
            return None;
        }
        context.notices.clear(Topic::Online);
        if let Some(online) = self.kept.online() {
            context.notices.news.forget(online.id());
        }
        let is_in_hand = context
            .in_hand()
            .is_some_and(|held| held.id() == self.kept.id());
        if let Err(problem) = context.store.delete(&mut self.kept) {
            context.report(Topic::Opening, context.say("delete-failed"));
            context.outputs.push(Output::Log(problem.to_string()));
            return None;
        }
        if is_in_hand {
            context.hold(None);
        }
        context.network.knows_store = false;
        context.deleted.push(self.kept.clone());
        context.announce(context.say("matches-deleted"));
        // What was waiting for room may have it now.
        context.write_backlog();
        Some(Transition::Pop)
    }
}

impl Controller for Summary {
    fn screen(&self) -> Screen {
        Screen::Summary
    }

    fn refresh(&mut self, context: &mut Context) {
        context.store.catch_up(&mut self.kept);
        if self.kept.is_over() {
            context.notices.clear(Topic::Online);
        }
        context.board.show_match(&self.kept);
        context.suggest_theme_of(&self.kept.board().id);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let wording = context.wording(&self.kept);
        panel.in_focus = Some(wording.side_in_focus());
        panel.write(Text::Players, wording.players());
        panel.write(Text::Status, wording.status());
        panel.write(Text::Date, wording.board_and_date());
        if self.kept.is_over() {
            panel.offer(Button::ShowResult, true);
            panel.offer_main(Button::Review, !self.kept.moves().is_empty());
        } else {
            panel.offer_main(Button::Continue, true);
        }
        panel.offer_all([Button::Back, Button::Share, Button::Delete]);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Continue | Button::ShowResult => {
                Some(Playing::open(self.kept.clone(), context))
            }
            Button::Review => Some(Transition::push(Review::new(&self.kept)?)),
            Button::Share => Some(Transition::push(More::for_sharing(&self.kept))),
            Button::Delete => self.delete(context),
            Button::Back => Some(Transition::Pop),
        }
    }

    fn subject(&self) -> Option<&Match> {
        Some(&self.kept)
    }
}
