//! The wait for a server to make a match, or to show one for the first time.

use super::{Playing, online::OnlineMatch, prelude::*};
use crate::{
    link::Visit,
    network::{Contact, Errand},
};
use bloom_content::{
    Match, Message,
    online::{Clock, Terms},
};

widgets! {
    buttons: [ByLink, Back],
    texts: [Headline, Remark],
    optional: [Stage],
}

#[derive(Debug)]
pub(crate) struct Connecting {
    errand: Errand,
    /// The new match, as it can be played with no server.
    by_link: Option<Match>,
}

impl Connecting {
    pub fn make(server: String, by_link: Match, clock: Option<Clock>) -> Transition {
        let terms = Terms::of(&by_link, clock);
        Transition::push(Self {
            errand: Errand::Make { server, terms },
            by_link: Some(by_link),
        })
    }

    /// A match that is known here opens at once.
    pub fn visit(visit: Visit, context: &mut Context) -> Transition {
        match context.online_match(visit.id) {
            Some(known) => OnlineMatch::open(known, visit.invite, context),
            None => Transition::Reset(Some(Box::new(Self {
                errand: Errand::Visit(visit),
                by_link: None,
            }))),
        }
    }
}

impl Controller for Connecting {
    fn screen(&self) -> Screen {
        Screen::Connecting
    }

    fn errand(&self) -> Option<&Errand> {
        Some(&self.errand)
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        let (found, invite) = match &self.errand {
            Errand::Visit(visit) => (context.online_match(visit.id)?, visit.invite.clone()),
            Errand::Make { .. } => (context.network.found.clone()?.ok()?, None),
        };
        Some(OnlineMatch::open(found, invite, context))
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let server = self.errand.server();
        let host = server.split('/').nth(2).unwrap_or_default();
        let contact = context.network.contact(server, None);
        let (headline, remark) = match &context.network.found {
            Some(Err(cause)) => ("connecting-refused", cause.clone()),
            _ if contact == Contact::Failing => {
                ("connecting-failing", Message::new("online-failing-line"))
            }
            _ if contact == Contact::Lost => {
                ("connecting-lost", Message::new("connecting-lost-line"))
            }
            _ => ("online-connecting", Message::new("connecting-line")),
        };
        panel.say(Text::Headline, headline);
        panel.say(Text::Remark, remark.with("host", host));
        if self.by_link.is_some() && headline != "online-connecting" {
            panel.offer(Button::ByLink, true);
        }
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        Some(match Button::of(control)? {
            Button::ByLink => Playing::start(self.by_link.clone()?, context),
            Button::Back => Transition::Pop,
        })
    }
}
