//! The player as their friends and their server know them: a name, notifications and devices.

use super::naming::{self, Named};
use super::{LinkScreen, prelude::*};
use crate::online::{Contact, PlayerGoal};
use crate::{host::Notifications, notices::Topic, notifying, output::Output};
use bloom_content::words::Message;

widgets! {
    buttons: [Name, Notify, LinkDevice, Paste, Unlink, Back],
    texts: [OwnName, NotifyLine, DevicesLine],
    optional: [Stage],
}

#[derive(Debug)]
pub(crate) struct Profile {
    /// The server whose notifications and devices are shown. A game with none has only the name.
    server: Option<String>,
    /// Whether the player has been told what unlinking does.
    is_warned: bool,
}

impl Profile {
    /// The profile on this server, or else on the one that the player is most likely to mean.
    pub fn on(server: Option<&str>, context: &Context) -> Self {
        let known = || context.saves.keyring().servers.keys().next().cloned();
        let server = server
            .map(String::from)
            .or_else(|| context.server_for_new_matches())
            .or_else(known);
        Self {
            server: server.filter(|_| context.host.keeps_seats),
            is_warned: false,
        }
    }

    fn unlink(&mut self, context: &mut Context) -> Option<()> {
        self.is_warned ^= true;
        if self.is_warned {
            context.report(Topic::Online, context.say("profile-unlink-warning"));
        } else {
            context.notices.clear(Topic::Online);
            context.online.unlink_others(self.server.as_ref()?);
        }
        Some(())
    }
}

fn describe_notifications(panel: &mut Panel, context: &Context) {
    panel.offer_choice(Button::Notify, notifying::is_on(context));
    let line = match context.host.notifications {
        Notifications::Push => context.notifier.obstacle().unwrap_or("notify-line"),
        _ => "notify-desktop-line",
    };
    panel.say(Text::NotifyLine, line);
}

fn describe_devices(server: &str, panel: &mut Panel, context: &Context) {
    let has_key = context.saves.keyring().key(server).is_some();
    let is_unlinking = context.online.is_unlinking(server, &context.saves);
    let devices = context
        .online
        .roster(server)
        .map(|it| it.devices)
        .filter(|_| !is_unlinking);
    let line = match (devices, context.online.contact(server, None)) {
        _ if !has_key => Message::new("profile-devices").with("devices", 1),
        (_, Contact::Lost) => "online-lost".into(),
        (_, Contact::Failing) => "online-failing".into(),
        (Some(devices), _) => Message::new("profile-devices").with("devices", devices),
        (None, _) => "online-connecting".into(),
    };
    panel.say(Text::DevicesLine, line);
    panel.offer(Button::LinkDevice, !is_unlinking);
    panel.offer(Button::Unlink, devices.is_some());
}

impl Controller for Profile {
    fn screen(&self) -> Screen {
        Screen::Profile
    }

    fn player_goal(&self) -> Option<PlayerGoal> {
        let server = self.server.clone()?;
        Some(PlayerGoal { server, link: None })
    }

    fn refresh(&mut self, context: &mut Context) {
        // The warning goes with any other screen, and must then be given again.
        self.is_warned &= context.notices.has_problem();
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.offer(Button::Name, true);
        panel.write(Text::OwnName, naming::own_name(context));
        if let Some(server) = &self.server {
            if notifying::is_offered(server, context) {
                describe_notifications(panel, context);
            }
            describe_devices(server, panel, context);
        }
        if context.host.keeps_seats {
            panel.offer(Button::Paste, true);
        }
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Name => return naming::ask(Named::Player, context),
            Button::LinkDevice => return LinkScreen::offer(self.server.clone()?, context),
            Button::Back => return Some(Transition::Pop),
            Button::Notify => notifying::toggle(context),
            Button::Paste => context.outputs.push(Output::Paste),
            Button::Unlink => self.unlink(context)?,
        }
        None
    }
}
