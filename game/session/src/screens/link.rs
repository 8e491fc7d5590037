//! Linking a device: the code on the first one, the question on the second, and the way there for
//! a player who finds themselves watching.

use super::{Job, Matches, Working, prelude::*};
use crate::online::{Contact, LinkGoal, LinkStatus, PlayerGoal};
use crate::output::{Output, Shared};
use crate::{importing::ImportJob, importing::ImportReport, panel::QrMatrix};
use bloom_content::{site::host_of, words::Message};
use bloom_matches::link::{self, DeviceLink};
use bloom_matches::online::LINK_MINUTES;
use bloom_storage::{budget::Budget, parcel, parcel::Packer};

widgets! {
    buttons: [CopyLink, NewLink, Confirm, Import, Skip, Paste, Done, Back],
    texts: [Headline, Remark],
    optional: [Stage],
}

#[derive(Debug)]
enum Step {
    /// The player is told how to get their seat from another device.
    Explaining,
    /// A link has been opened, and is used only if the player says that it is their own.
    Confirming(DeviceLink),
    /// A link is being offered or used.
    Linking(PlayerGoal),
}

#[derive(Debug)]
pub(crate) struct LinkScreen {
    step: Step,
    /// The link on offer, as a URL and as a picture.
    offered: Option<(String, Option<QrMatrix>)>,
    /// What a screen reader has last been told.
    announced: Option<&'static str>,
}

impl LinkScreen {
    pub fn explaining() -> Self {
        Self::at(Step::Explaining)
    }

    pub fn confirming(link: DeviceLink) -> Self {
        Self::at(Step::Confirming(link))
    }

    /// Packs what the player has, and then offers it on a server.
    pub fn offer(server: String, context: &mut Context) -> Option<Transition> {
        let profile = context.saves.profile(context.settings().clone());
        let packer = Packer::new(&profile, &server);
        Working::begin(OfferJob { server, packer }, context)
    }

    fn at(step: Step) -> Self {
        Self {
            step,
            offered: None,
            announced: None,
        }
    }

    fn server(&self) -> &str {
        match &self.step {
            Step::Explaining => "",
            Step::Confirming(DeviceLink { server, .. })
            | Step::Linking(PlayerGoal { server, .. }) => server,
        }
    }

    fn status<'a>(&self, context: &'a Context) -> Option<LinkStatus<'a>> {
        let Step::Linking(goal) = &self.step else {
            return None;
        };
        Some(
            context
                .online
                .link_status(goal, context.host.date.unix_millis()),
        )
    }

    /// The ids of the headline and the remark, and the buttons with the main one last.
    fn page(&self, context: &Context) -> (&'static str, &'static str, &'static [Button]) {
        use Button::*;
        let Some(status) = self.status(context) else {
            return match self.step {
                Step::Explaining => (
                    "link-device-yours",
                    "link-device-yours-line",
                    &[Back, Paste],
                ),
                _ => ("link-device-ask", "link-device-ask-line", &[Back, Confirm]),
            };
        };
        let is_cut_short = matches!(&self.step, Step::Linking(PlayerGoal { link: Some(LinkGoal::Offer(parcel, _)), .. }) if parcel.is_cut_short);
        match (status, context.online.contact(self.server(), None)) {
            (LinkStatus::Working, Contact::Lost) => {
                ("connecting-lost", "connecting-lost-line", &[Back])
            }
            (LinkStatus::Working, Contact::Failing) => {
                ("connecting-failing", "online-failing-line", &[Back])
            }
            (LinkStatus::Working, _) if context.online.is_key_refused(self.server()) => {
                ("connecting-refused", "link-device-failed", &[Back])
            }
            (LinkStatus::Working, _) => ("online-connecting", "connecting-line", &[Back]),
            (LinkStatus::Offered(_), _) => ("profile-link", "link-device-line", &[Back, CopyLink]),
            (LinkStatus::Expired, _) => ("profile-link", "link-device-expired", &[Back, NewLink]),
            (LinkStatus::Taken, _) if is_cut_short => {
                ("link-device-linked", "link-device-cut-short", &[Done])
            }
            (LinkStatus::Taken, _) => ("link-device-linked", "link-device-taken", &[Done]),
            (LinkStatus::Used([]), _) => ("link-device-linked", "link-device-used", &[Done]),
            (LinkStatus::Used(_), _) => {
                ("link-device-linked", "link-device-offer", &[Skip, Import])
            }
            (LinkStatus::Failed(cause), _) => ("connecting-refused", cause, &[Back]),
        }
    }

    fn remark(&self, id: &'static str) -> Message {
        Message::new(id)
            .with("host", host_of(self.server()))
            .with("minutes", LINK_MINUTES)
    }

    fn import(&self, context: &mut Context) -> Option<Transition> {
        let LinkStatus::Used(parts) = self.status(context)? else {
            return None;
        };
        let export = parcel::unpack(parts).ok_or_else(|| Message::new("link-device-damaged"));
        match export.and_then(|bytes| ImportJob::new(&bytes, self.player_goal(), context)) {
            Ok(job) => Working::begin(job, context),
            Err(cause) => Some(Transition::reset(Matches::reporting(
                ImportReport::failure(cause),
            ))),
        }
    }
}

/// The packing of the parcel that comes before a link is offered.
#[derive(Debug)]
struct OfferJob {
    server: String,
    packer: Packer,
}

impl Job for OfferJob {
    fn words(&self) -> [&'static str; 2] {
        ["profile-link", "working-line"]
    }

    fn percent(&self) -> usize {
        self.packer.percent()
    }

    fn advance(&mut self, budget: &mut Budget, context: &mut Context) -> bool {
        self.packer.advance(context.saves.matches(), budget)
    }

    fn finish(self: Box<Self>, _: &mut Context) -> Option<Transition> {
        let (server, link) = (
            self.server,
            Some(LinkGoal::Offer(self.packer.finish().into(), 0)),
        );
        let step = Step::Linking(PlayerGoal { server, link });
        Some(Transition::push(LinkScreen::at(step)))
    }
}

impl Controller for LinkScreen {
    fn screen(&self) -> Screen {
        Screen::Link
    }

    fn player_goal(&self) -> Option<PlayerGoal> {
        match &self.step {
            Step::Linking(goal) => Some(goal.clone()),
            _ => None,
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.offered = match self.status(context) {
            Some(LinkStatus::Offered(code)) => {
                let (server, code) = (self.server().into(), code.into());
                let url = link::url(&DeviceLink { server, code }.fragment(), &context.library);
                let known = self.offered.take().filter(|(known, _)| *known == url);
                known.or_else(|| Some((url.clone(), QrMatrix::new(&url))))
            }
            _ => None,
        };
        let (_, remark, _) = self.page(context);
        if self
            .announced
            .replace(remark)
            .is_some_and(|last| last != remark)
        {
            context.announce(context.say(self.remark(remark)));
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (headline, remark, buttons) = self.page(context);
        panel.say(Text::Headline, headline);
        panel.say(Text::Remark, self.remark(remark));
        let offered = self
            .offered
            .as_ref()
            .filter(|_| buttons.contains(&Button::CopyLink));
        panel.qr_code = offered.and_then(|(_, matrix)| matrix.clone());
        for button in buttons {
            panel.offer(*button, true).is_main = Some(Some(button) == buttons.last());
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let is_used = matches!(self.status(context), Some(LinkStatus::Used(_)));
        match (Button::of(control)?, &mut self.step) {
            (Button::Confirm, Step::Confirming(DeviceLink { server, code })) => {
                let (server, link) = (server.clone(), Some(LinkGoal::Use(code.clone())));
                self.step = Step::Linking(PlayerGoal { server, link });
            }
            (
                Button::NewLink,
                Step::Linking(PlayerGoal {
                    link: Some(LinkGoal::Offer(_, number)),
                    ..
                }),
            ) => *number += 1,
            (Button::CopyLink, _) => {
                let (url, _) = self.offered.clone()?;
                context.outputs.push(Output::Share(Shared::Link, url));
            }
            (Button::Paste, _) => context.outputs.push(Output::Paste),
            (Button::Import, _) => return self.import(context),
            (Button::Skip | Button::Done, _) if is_used => return Some(Matches::over_the_menu()),
            _ => return Some(Transition::Pop),
        }
        None
    }
}
