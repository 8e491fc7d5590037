//! What stands above an online board: the score, the clocks, who is connected, and a line of advice.

use super::{OnlineMatch, Phase, Text};
use crate::{
    Panel,
    context::Context,
    network::{Contact, about_offer},
    wording::{clock_name, time_left},
};
use bloom_content::Message;
use bloom_rules::Side;

impl OnlineMatch {
    pub(super) fn describe_header(&self, panel: &mut Panel, context: &Context) {
        let (wording, state) = (context.wording(&self.open), &self.online.state);
        let names = [Text::AmberName, Text::AzureName].map(Into::into);
        let scores = [Text::AmberScore, Text::AzureScore].map(Into::into);
        wording.show_score(panel, [names, scores]);
        let (now, contact) = (context.server_time(state.id), context.contact(&self.online));
        // A server that can't take a move stops the clocks, at a time that only it knows.
        let are_clocks_known =
            !self.online.is_gone && !matches!(contact, Contact::Failing | Contact::Damaged);
        for (side, text) in Side::BOTH
            .into_iter()
            .zip([Text::AmberClock, Text::AzureClock])
        {
            let left = state.time_left_at(state.seat_of(side), now);
            if let Some(left) = left.filter(|_| are_clocks_known) {
                panel.say(text, time_left(left));
            }
        }
        let (side, headline) = self.headline(context);
        panel.in_focus = side;
        panel.say(Text::Turn, headline);
        match contact {
            Contact::Current(_) => panel.say(Text::Connected, self.contact_line(contact)),
            _ => panel.say(Text::Disconnected, self.contact_line(contact)),
        }
        let wants_answer = (self.is_asked() || self.is_ending) && !self.may_be_stale(context);
        let line = if wants_answer {
            Text::Question
        } else {
            Text::Advice
        };
        panel.write(line, context.sentences(self.advice(context)));
    }

    /// The match may have moved on from the board on show.
    fn may_be_stale(&self, context: &Context) -> bool {
        !self.online.is_over() && !matches!(context.contact(&self.online), Contact::Current(_))
    }

    fn headline(&self, context: &Context) -> (Option<Side>, Message) {
        let wording = context.wording(&self.open);
        let is_invited = self.invitation().is_some() && self.online.seat.is_none();
        let id = match self.phase {
            _ if self.may_be_stale(context) && self.online.is_sending() => "online-not-sent",
            _ if self.may_be_stale(context) => "online-last-seen",
            _ if self.online.is_sending() => "online-sending",
            _ if self.open.is_over() && self.open.outcome().is_none() => wording.why_no_result(),
            Phase::Inviting if is_invited => "online-invited",
            Phase::Inviting if !self.is_own_turn() => "online-waiting",
            _ => {
                let (side, headline) = wording.headline();
                return (Some(side), headline);
            }
        };
        (None, Message::new(id))
    }

    pub(super) fn contact_line(&self, contact: Contact) -> Message {
        Message::new(match contact {
            Contact::Current(present) => return self.company(present),
            Contact::Connecting => "online-connecting",
            Contact::Lost => "online-lost",
            Contact::Failing => "online-failing",
            Contact::Damaged => "online-damaged",
        })
    }

    fn company(&self, present: [bool; 2]) -> Message {
        match (self.online.seat, self.online.state.free_seat) {
            _ if self.online.is_gone => Message::new("online-connected"),
            (Some(_), Some(_)) => Message::new("online-alone"),
            (Some(own), None) if present[own.other().index()] => Message::new("online-friend-here"),
            (Some(_), None) => Message::new("online-friend-away"),
            (None, Some(free)) if self.invitation().is_some() => {
                match present[free.other().index()] {
                    true => Message::new("online-friend-here"),
                    false => Message::new("online-friend-away"),
                }
            }
            (None, _) => {
                let players = present.into_iter().filter(|&is_here| is_here).count();
                Message::new("online-watching").with("players", players)
            }
        }
    }

    pub(super) fn advice(&self, context: &Context) -> Option<Message> {
        let (wording, online, state) = (
            context.wording(&self.open),
            &self.online,
            &self.online.state,
        );
        let offer = state
            .offer
            .filter(|_| online.seat.is_some() && !online.is_gone);
        let contact = context.contact(online);
        let id = match self.phase {
            _ if self.may_be_stale(context) && contact == Contact::Damaged => "online-damaged-line",
            _ if self.may_be_stale(context) && online.is_sending() => "online-unsent",
            _ if self.may_be_stale(context) && contact == Contact::Failing => "online-failing-line",
            _ if self.may_be_stale(context) => "online-stale",
            Phase::Inviting if self.is_ending => "online-ending-alone",
            _ if self.is_ending => "online-ending",
            _ if self.is_asked() => return Some(about_offer("online-offered", offer?)),
            _ if offer.is_some() => return Some(about_offer("online-offering", offer?)),
            Phase::Over if online.is_gone && state.ending.is_none() => "online-no-such-match",
            Phase::Over => {
                return wording
                    .early_end()
                    .or(wording.head_start("result-head-start"));
            }
            Phase::Inviting if self.invitation().is_none() => "online-needs-invite",
            Phase::Inviting if online.seat.is_none() => return self.terms_on_offer(context),
            Phase::Inviting if !self.open.awaits_even_opening() || !self.is_own_turn() => {
                "online-invite-line"
            }
            _ => return wording.remark().or_else(|| self.own_side(context)),
        };
        Some(Message::new(id))
    }

    fn terms_on_offer(&self, context: &Context) -> Option<Message> {
        let state = &self.online.state;
        let side = context.naming_side("online-terms", state.side_of(state.free_seat?));
        let side = side.with("board", context.wording(&self.open).board());
        Some(side.with("clock", clock_name(state.clock, context)))
    }

    fn own_side(&self, context: &Context) -> Option<Message> {
        let state = &self.online.state;
        let id = match state.clock {
            Some(_) if state.turns() < 2 => "online-clock-waits",
            _ => "by-link-side",
        };
        Some(context.naming_side(id, self.open.seats().own_side()?))
    }
}
