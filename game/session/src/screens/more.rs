//! Sharing a match, opening another, and the actions that the match screen has no room for.

use super::{Playing, packs::Packs, playing, prelude::*, settings::Settings};
use crate::{Output, link};
use bloom_content::{Action, Match};

widgets! {
    buttons: [CopyLink, CopyRecord, SaveRecord, Paste, Open, Packs, Restart, Resign, Mute, Unmute, Settings, Back],
    optional: [Packs, Resign],
}

#[derive(Debug)]
pub(crate) struct More {
    /// What is shared.
    subject: Option<Match>,
    can_restart: bool,
    can_resign: bool,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    BesideAMatch,
    /// That has its own ways to end.
    BesideAnOnlineMatch,
    BesideTheMenu,
    /// It offers nothing but to share.
    Sharing,
}

impl More {
    /// Over the match in play, or its result.
    pub fn beside(open: &Match) -> Self {
        Self {
            subject: Some(open.clone()),
            can_restart: playing::can_restart(open),
            can_resign: playing::resigner(open).is_some(),
            purpose: match open.online() {
                Some(_) => Purpose::BesideAnOnlineMatch,
                None => Purpose::BesideAMatch,
            },
        }
    }

    pub fn beside_the_menu(context: &Context) -> Self {
        Self {
            subject: context.in_hand().cloned(),
            can_restart: false,
            can_resign: false,
            purpose: Purpose::BesideTheMenu,
        }
    }

    pub fn for_sharing(kept: &Match) -> Self {
        Self {
            subject: Some(kept.clone()),
            can_restart: false,
            can_resign: false,
            purpose: Purpose::Sharing,
        }
    }
}

impl Controller for More {
    fn screen(&self) -> Screen {
        Screen::More
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(subject) = &mut self.subject {
            context.catch_up_on(subject);
            context.board.show_match(subject);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        for button in [Button::CopyLink, Button::CopyRecord, Button::SaveRecord] {
            panel.offer(button, self.subject.is_some());
        }
        if self.purpose != Purpose::Sharing {
            let sound = match context.preferences.settings.muted {
                true => Button::Unmute,
                false => Button::Mute,
            };
            panel.offer_all([Button::Paste, Button::Open, sound, Button::Settings]);
        }
        let last = match self.purpose {
            Purpose::BesideTheMenu => Some((Button::Packs, true)),
            Purpose::BesideAMatch => Some((Button::Resign, self.can_resign)),
            Purpose::BesideAnOnlineMatch | Purpose::Sharing => None,
        };
        if let Some((button, is_enabled)) = last {
            panel.offer(Button::Restart, self.can_restart);
            panel.offer(button, is_enabled);
        }
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let subject = self.subject.as_ref();
        let output = match Button::of(control)? {
            Button::CopyLink => Output::CopyLink(link::to(subject?, &context.library)),
            Button::CopyRecord => Output::CopyText(subject?.whole_record().to_string()),
            Button::SaveRecord => {
                context.outputs.push(Output::Export(subject?.record()));
                Output::ExportWhole(subject?.whole_record())
            }
            Button::Paste => Output::Paste,
            Button::Open => Output::Open,
            sound @ (Button::Mute | Button::Unmute) => {
                context.change_settings(move |settings| settings.muted = sound == Button::Mute);
                return None;
            }
            Button::Restart => return Some(Playing::again(subject?, context)),
            Button::Resign => return Some(Playing::resign(subject?.clone(), context)),
            Button::Packs => return Some(Transition::push(Packs::default())),
            Button::Settings => return Some(Transition::push(Settings::default())),
            Button::Back => return Some(Transition::Pop),
        };
        context.outputs.push(output);
        None
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Restart && self.can_restart).then_some(Button::Restart.into())
    }

    fn subject(&self) -> Option<&Match> {
        self.subject.as_ref()
    }
}
