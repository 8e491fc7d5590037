//! Who won, and what comes next.

use super::{Playing, more::More, playing, prelude::*, review::Review};
use bloom_content::{Action, Match, Participant};

widgets! {
    buttons: [Review, Rematch, Send, Menu, Undo, More],
    texts: [Winner, AmberName, AzureName, AmberScore, AzureScore],
    optional: [Send],
}

#[derive(Debug)]
pub(crate) struct MatchResult {
    finished: Match,
}

impl MatchResult {
    pub fn new(finished: Match) -> Self {
        Self { finished }
    }

    /// Whether a friend has yet to see the last move.
    fn ended_here(&self) -> bool {
        let (seats, turn) = (self.finished.seats(), self.finished.position().turn());
        seats[turn] == Participant::Friend
    }

    fn changed(&self, context: &mut Context) {
        playing::tell_host(&self.finished, context);
        context.announce(context.wording(&self.finished).narration(false));
    }
}

impl Controller for MatchResult {
    fn screen(&self) -> Screen {
        Screen::Result
    }

    fn refresh(&mut self, context: &mut Context) {
        if context.store.catch_up(&mut self.finished) {
            self.changed(context);
        }
        context.board.show_match(&self.finished);
    }

    fn advance(&mut self, _: &mut Context) -> Option<Transition> {
        let is_open_again = self.finished.outcome().is_none();
        is_open_again
            .then(|| Transition::Replace(Box::new(Playing::reopened(self.finished.clone()))))
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let wording = context.wording(&self.finished);
        let names = [Text::AmberName, Text::AzureName].map(Into::into);
        let scores = [Text::AmberScore, Text::AzureScore].map(Into::into);
        wording.show_score(panel, [names, scores]);
        let winner = wording.side_in_focus();
        panel.in_focus = Some(winner);
        panel.say(Text::Winner, wording.about("wins", winner));
        if self.ended_here() {
            panel.offer_main(Button::Send, true);
        }
        panel.offer(Button::Rematch, true).is_main = Some(!self.ended_here());
        panel.offer_all([Button::Review, Button::Menu, Button::More]);
        panel.offer(Button::Undo, self.finished.can_undo());
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Review => return Some(Transition::push(Review::new(&self.finished)?)),
            Button::Rematch => return Some(Playing::again(&self.finished, context)),
            Button::Menu => return Some(Transition::HOME),
            Button::More => return Some(Transition::push(More::beside(&self.finished))),
            Button::Send => playing::send(&self.finished, context),
            Button::Undo => {
                if !context.store.catch_up(&mut self.finished) {
                    self.finished.undo();
                    context.keep(&mut self.finished);
                }
                self.changed(context);
            }
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Undo => Some(Button::Undo.into()),
            Action::Restart => Some(Button::Rematch.into()),
            _ => None,
        }
    }
}
