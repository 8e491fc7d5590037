//! Choosing a new match: its game, its board and its players.

mod choosing;

pub(super) use choosing::{choose, describe_choices, game_button, game_of, play, show_board};

use super::{fairness::Fairness, prelude::*};
use crate::choices::{Choices, Mode, terms_of};
use bloom_rules::Side;
use bloom_storage::settings::Terms;

widgets! {
    buttons: [
        ChooseBloom, ChooseBlocks, PreviousBoard, NextBoard, VersusComputer, TwoPlayers, Watch,
        PreviousTier, NextTier, PreviousRival, NextRival, TakeAmber, TakeAzure, Fairness, Play, Back,
        Online, ByLink, PreviousClock, NextClock,
    ],
    texts: [SetupName, BoardName, BoardLine, TierName, TierLine, RivalName, RivalLine, ModeLine, ClockName, ClockLine],
    optional: [Fairness, Online, ByLink, PreviousClock, NextClock, ClockName, ClockLine],
}

#[derive(Debug)]
pub(crate) struct Setup {
    choices: Choices,
}

impl Setup {
    /// The setup whose choices also become the menu's.
    pub fn usual(context: &Context) -> Self {
        let choices = context.choices.clone();
        Self { choices }
    }

    /// The setup for a match with a friend, which leaves the menu's choices alone.
    pub fn with_a_friend(context: &Context) -> Self {
        let mut choices = context.choices.clone();
        choices.mode = context
            .server_for_new_matches()
            .map_or(Mode::ByLink, |_| Mode::Online(None));
        choices.side = Side::Amber;
        Self { choices }
    }
}

impl Controller for Setup {
    fn screen(&self) -> Screen {
        Screen::Setup
    }

    fn refresh(&mut self, context: &mut Context) {
        self.choices.terms = context.choices.terms;
        self.choices.is_fresh |= context.choices.is_fresh;
        show_board(&self.choices, context);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let name = match self.choices.mode {
            Mode::ByLink if context.server_for_new_matches().is_none() => "setup-by-link",
            Mode::ByLink | Mode::Online(_) => "menu-friend",
            _ => "setup-new-match",
        };
        panel.say(Text::SetupName, name);
        describe_choices(&self.choices, panel, context);
        let next = self.choices.to_match(&context.library, 0);
        panel.offer_choice(Button::Fairness, terms_of(&next) != Terms::default());
        panel.offer(Button::Back, true);
        panel.offer_main(Button::Play, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Play => return Some(play(&self.choices, context)),
            Button::Fairness => return Some(Transition::push(Fairness::of(self.choices.clone()))),
            Button::Back => return Some(Transition::Pop),
            _ => choose(control, &mut self.choices, &context.library),
        }
        if !self.choices.mode.is_with_a_friend() {
            context.choices = self.choices.clone();
        }
        self.refresh(context);
        None
    }
}
