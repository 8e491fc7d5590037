//! What can be done in an online match. Choices take each other's places in the strip, so that an
//! offer which arrives doesn't move the board under a finger.

use super::{Button, OnlineMatch, Phase, Text};
use crate::{
    Output, Panel,
    context::Context,
    network::Contact,
    screens::{Help, Transition, more::More, review::Review},
};
use bloom_content::online::{Act, Proposal};

impl OnlineMatch {
    fn may_offer(&self, kind: Proposal) -> bool {
        let state = &self.online.state;
        let seat = self.online.seat.filter(|_| !self.online.is_gone);
        seat.is_some_and(|seat| state.may_offer(seat, kind).is_ok())
    }

    /// Whether the open offer is the opponent's.
    pub(super) fn is_asked(&self) -> bool {
        let offer = self.online.state.offer.filter(|_| !self.online.is_gone);
        offer
            .zip(self.online.seat)
            .is_some_and(|(offer, own)| offer.by != own)
    }

    pub(super) fn can_swap(&self) -> bool {
        self.open.can_swap() && self.is_own_turn()
    }

    pub(super) fn offers_takeback(&self) -> bool {
        !self.is_ending && self.may_offer(Proposal::Takeback)
    }

    pub(super) fn describe_buttons(&self, panel: &mut Panel, context: &Context) {
        let online = &self.online;
        // An offer or an answer is about the board on show, so the server must have that too.
        let is_current = matches!(context.contact(online), Contact::Current(_));
        let can_send = is_current && online.unsent.is_none();
        let has_offered = online.seat.is_some() && online.state.offer.is_some() && !self.is_asked();
        panel.offer(Button::Menu, true);
        match self.phase {
            Phase::Inviting if self.invitation().is_none() => {}
            Phase::Inviting if online.seat.is_some() => panel.offer_main(Button::Invite, true),
            Phase::Inviting => panel.offer_main(Button::Join, can_send && online.token.is_none()),
            Phase::Playing => {}
            Phase::Over => self.describe_result_buttons(panel, can_send),
        }
        if self.is_ending {
            panel.offer(Button::Resign, can_send && online.state.free_seat.is_none());
            panel.offer(
                Button::CallOff,
                can_send && self.may_offer(Proposal::CallOff),
            );
            panel.offer(Button::PlayOn, true);
            return;
        }
        let is_playing = online.seat.is_some() && self.phase != Phase::Over;
        if self.is_asked() {
            if is_playing {
                panel.offer(Button::Accept, can_send);
            }
            panel.offer(Button::Decline, can_send);
        } else if has_offered {
            panel.offer(Button::Withdraw, can_send);
        } else if self.can_swap() {
            panel.offer(Button::Swap, true);
        } else if is_playing {
            panel.offer(Button::Takeback, can_send && self.offers_takeback());
        }
        if is_playing && !self.is_asked() {
            panel.offer(Button::End, !self.open.is_over());
        }
        panel.offer_all([Button::Help, Button::More]);
    }

    fn describe_result_buttons(&self, panel: &mut Panel, can_send: bool) {
        panel.offer(Button::Review, !self.open.moves().is_empty());
        let state = &self.online.state;
        let (name, is_enabled) = match state.rematch {
            Some(_) => ("online-to-rematch", true),
            None if self.online.seat.is_none() || state.free_seat.is_some() => return,
            None if self.is_asked() => ("online-accept-rematch", can_send),
            None => (
                "result-rematch",
                can_send && self.may_offer(Proposal::Rematch),
            ),
        };
        panel.offer_main(Button::Rematch, is_enabled);
        panel.say(Text::RematchName, name);
    }

    pub(super) fn press_button(
        &mut self,
        button: Button,
        context: &mut Context,
    ) -> Option<Transition> {
        let open_offer = self.online.state.offer.map(|offer| offer.kind);
        match button {
            Button::Menu => return Some(Transition::HOME),
            Button::Help => return Some(Transition::push(Help::new(context)?)),
            Button::More => return Some(Transition::push(More::beside(&self.open))),
            Button::Review => return Some(Transition::push(Review::new(&self.open)?)),
            Button::Rematch if self.online.state.rematch.is_some() => {
                return self.open_rematch(context);
            }
            Button::Invite => context.outputs.push(Output::SendLink {
                fragment: self.invitation()?.fragment(None),
                greeting: context.say("online-greeting"),
            }),
            Button::Join => context.join(self.online.id(), self.invitation()?.invite.as_ref()?),
            Button::End | Button::PlayOn => {
                self.is_ending = button == Button::End;
                context.announce(context.say(self.advice(context).filter(|_| self.is_ending)?));
            }
            Button::Swap => self.act(Act::Swap, context),
            Button::Resign => self.act(Act::Resign, context),
            Button::Takeback => self.act(Act::Offer(Proposal::Takeback), context),
            Button::CallOff => self.act(Act::Offer(Proposal::CallOff), context),
            Button::Rematch if !self.is_asked() => self.act(Act::Offer(Proposal::Rematch), context),
            Button::Accept | Button::Rematch => self.act(Act::Accept(open_offer?), context),
            Button::Decline | Button::Withdraw => self.act(Act::Decline(open_offer?), context),
        }
        None
    }
}
