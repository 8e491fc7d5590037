//! Who won, and what comes next.

use super::{
    Playing,
    ladder::{self, Ladder},
    more::More,
    playing,
    prelude::*,
    review::Review,
};
use crate::wording::tier_name;
use bloom_content::{Action, Match, Message, Participant};

widgets! {
    buttons: [Review, Rematch, Send, Menu, Undo, More, NextTier, Ladder],
    texts: [Winner, Remark, NextTierName, AmberName, AzureName, AmberScore, AzureScore],
    optional: [Send, NextTier, Ladder, Remark, NextTierName],
}

#[derive(Debug)]
pub(crate) struct MatchResult {
    finished: Match,
    /// How far up the ladder the player is, after a win against the computer.
    climbed: Option<Message>,
}

impl MatchResult {
    pub fn new(finished: Match) -> Self {
        Self {
            finished,
            climbed: None,
        }
    }

    /// Whether a friend has yet to see the last move.
    fn ended_here(&self) -> bool {
        self.finished.seats().friend().is_some()
            && self.finished.last_author() == Some(&Participant::Local)
    }

    pub fn tell_of_change(&self, context: &mut Context) {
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
            self.tell_of_change(context);
        }
        context.board.show_match(&self.finished);
        self.climbed = ladder::climbed_by(&self.finished, context);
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
        let remark = wording
            .early_end()
            .or(wording.head_start("result-head-start"));
        if let Some(remark) = remark.or(self.climbed.clone()) {
            panel.say(Text::Remark, remark);
        }
        let next_tier = ladder::next_after(&self.finished, &context.library);
        if let Some(id) = next_tier {
            let name = tier_name(id, &context.library);
            panel.offer_main(Button::NextTier, true);
            panel.say(
                Text::NextTierName,
                Message::new("result-next-tier").with("name", name),
            );
        }
        panel.offer(Button::Rematch, true).is_main =
            Some(!self.ended_here() && next_tier.is_none());
        panel.offer(Button::Review, !self.finished.moves().is_empty());
        panel.offer_all([Button::Menu, Button::More]);
        if ladder::opponent(&self.finished).is_some() {
            panel.offer(Button::Ladder, true);
        }
        panel.offer(Button::Undo, self.finished.can_undo());
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Review => return Some(Transition::push(Review::new(&self.finished)?)),
            Button::Rematch => return Some(Playing::again(&self.finished, context)),
            Button::NextTier => {
                let tier = ladder::next_after(&self.finished, &context.library)?.to_owned();
                return Some(Playing::against(&tier, &self.finished, context));
            }
            Button::Ladder => {
                return Some(Transition::push(Ladder::of(
                    self.finished.position().board().game(),
                )));
            }
            Button::Menu => return Some(Transition::HOME),
            Button::More => return Some(Transition::push(More::beside(&self.finished))),
            Button::Send => playing::send(&self.finished, context),
            Button::Undo => {
                if !context.store.catch_up(&mut self.finished) {
                    self.finished.undo();
                    context.keep(&mut self.finished);
                }
                self.tell_of_change(context);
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
