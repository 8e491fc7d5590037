//! Sharing a match, opening another, and the actions that the match screen has no room for.

use super::{enter_match, packs::Packs, playing, prelude::*, settings::SettingsScreen};
use crate::output::{Output, Shared};
use bloom_content::keys::Action;
use bloom_matches::Match;

widgets! {
    buttons: [CopyLink, CopyRecord, SaveRecord, Paste, Open, Packs, Restart, Resign, Mute, Unmute, Settings, Back],
    optional: [Packs, Resign],
}

#[derive(Debug)]
pub(crate) struct More {
    subject: Option<Match>,
    can_restart: bool,
    can_resign: bool,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    BesideAMatch,
    /// An online match has its own ways to end.
    BesideAnOnlineMatch,
    BesideTheMenu,
    /// The screen offers only the ways to share.
    Sharing,
}

impl More {
    /// The screen over the match in play, or over its result.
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
            subject: context.saves.current().cloned(),
            can_restart: false,
            can_resign: false,
            purpose: Purpose::BesideTheMenu,
        }
    }

    pub fn for_sharing(stored: &Match) -> Self {
        Self {
            subject: Some(stored.clone()),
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
            // A watched online match is in no store, and only the client knows it.
            let id = subject.online().map(|online| online.id());
            match id.and_then(|id| context.online.matches().latest(id, &context.saves)) {
                Some(latest) => *subject = latest,
                None => _ = context.saves.matches().catch_up(subject),
            }
            context.board.show_match(subject);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        for button in [Button::CopyLink, Button::CopyRecord, Button::SaveRecord] {
            panel.offer(button, self.subject.is_some());
        }
        if self.purpose != Purpose::Sharing {
            let sound = match context.settings().muted {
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
            Button::CopyLink => Output::share_link(Shared::Link, subject?, &context.library),
            Button::CopyRecord => Output::Share(Shared::Record, subject?.record().to_string()),
            Button::SaveRecord => Output::save_record(&subject?.record()),
            Button::Paste => Output::Paste,
            Button::Open => Output::Open,
            sound @ (Button::Mute | Button::Unmute) => {
                context.change_settings(move |settings| settings.muted = sound == Button::Mute);
                return None;
            }
            Button::Restart => return Some(enter_match::again(subject?, context)),
            Button::Resign => return Some(enter_match::resign(subject?.clone(), context)),
            Button::Packs => return Some(Transition::push(Packs::default())),
            Button::Settings => return Some(Transition::push(SettingsScreen::default())),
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
