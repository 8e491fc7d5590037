//! A match on a server, from its invitation to its result.

mod buttons;
mod header;

use super::{
    playing::{move_made, tell_host},
    prelude::*,
};
use crate::{
    Output,
    board_in_play::{Access, LastMove},
    link::Visit,
    network::{Contact, Errand},
    notices::Topic,
};
use bloom_content::{
    Action, Match, Participant,
    online::{Act, Online},
};
use bloom_rules::Cell;
use std::mem::{Discriminant, discriminant};

widgets! {
    buttons: [
        Invite, Join, Review, Rematch, Menu, Takeback, Swap, Withdraw, Accept, Decline, End, Resign,
        CallOff, PlayOn, Help, More,
    ],
    texts: [
        Turn, AmberName, AzureName, AmberScore, AzureScore, AmberClock, AzureClock, Connected,
        Disconnected, Advice, Question, RematchName,
    ],
}

/// Each has other buttons, and the board glides to the room that they leave.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Inviting,
    Playing,
    Over,
}

#[derive(Clone, Debug)]
pub(crate) struct OnlineMatch {
    open: Match,
    online: Online,
    /// The visit to it, with the invite for as long as that gives a seat.
    errand: Errand,
    phase: Phase,
    /// Whether the board has yet to open on it.
    is_new: bool,
    /// Whether the player is choosing how to end it.
    is_ending: bool,
    /// Whether a rematch has begun while it was open.
    leads_on: bool,
    /// What a screen reader has last heard of the connection.
    told_contact: Option<Discriminant<Contact>>,
}

fn phase_of(online: &Online) -> Phase {
    match online.state.free_seat {
        _ if online.is_over() => Phase::Over,
        Some(_) => Phase::Inviting,
        None => Phase::Playing,
    }
}

/// `invite` is a link's, and the maker's own comes first.
fn errand_to(online: &Online, invite: Option<String>) -> Errand {
    let invite = online.invite.clone().or(invite);
    Errand::Visit(Visit {
        invite: invite.filter(|_| phase_of(online) == Phase::Inviting),
        ..Visit::of(online)
    })
}

impl OnlineMatch {
    /// `invite` is what the link to it has brought.
    pub fn open(kept: Match, invite: Option<String>, context: &mut Context) -> Transition {
        let Some(online) = kept.online().cloned() else {
            return Transition::HOME;
        };
        context.enter_online(kept.clone());
        Transition::Reset(Some(Box::new(Self {
            errand: errand_to(&online, invite),
            phase: phase_of(&online),
            open: kept,
            online,
            is_new: true,
            is_ending: false,
            leads_on: false,
            told_contact: None,
        })))
    }

    fn invitation(&self) -> Option<&Visit> {
        match &self.errand {
            Errand::Visit(visit) if visit.invite.is_some() => Some(visit),
            _ => None,
        }
    }

    fn is_own_turn(&self) -> bool {
        self.open.mover() == Some(&Participant::Local)
    }

    fn open_rematch(&self, context: &mut Context) -> Option<Transition> {
        let next = self.online.rematch()?;
        let next = context
            .online_match(next.id())
            .or_else(|| Match::from_online(next).ok())?;
        Some(Self::open(next, None, context))
    }

    fn open_board(&mut self, context: &mut Context) {
        self.is_new = false;
        context
            .board
            .open(self.open.position(), self.open.last_move());
        if let Some(last) = LastMove::of(&self.open).filter(|_| self.is_own_turn()) {
            context.board.open_and_play(&last);
        }
        tell_host(&self.open, context);
        context.announce(context.wording(&self.open).online_narration(false));
    }

    /// The advice waits for the server's answer, which may change it.
    fn announce_connection(&mut self, context: &mut Context) {
        let contact = context.contact(&self.online);
        let kind = discriminant(&contact);
        if contact != Contact::Connecting && self.told_contact.replace(kind) != Some(kind) {
            let advice = self.advice(context);
            context.announce(context.say(self.contact_line(contact)));
            let advice = advice.map(|advice| context.say(advice));
            context.outputs.extend(advice.map(Output::Announce));
        }
    }

    fn catch_up(&mut self, context: &mut Context) -> Option<()> {
        let latest = context.online_match(self.online.id())?;
        let online = latest
            .online()
            .filter(|&online| *online != self.online)?
            .clone();
        let played = context.board.lead_to(&latest);
        context.outputs.extend(played.as_ref().map(move_made));
        let standing = |it: &Match| (it.moves().to_vec(), it.seats().clone(), it.is_over());
        let has_changed = standing(&latest) != standing(&self.open);
        if has_changed {
            tell_host(&latest, context);
            self.is_ending = false;
        }
        if has_changed || online.is_sending() != self.online.is_sending() {
            context.announce(context.wording(&latest).online_narration(played.is_some()));
        }
        if latest.is_swapped() != self.open.is_swapped() && played.is_none() {
            context.board.reopen();
        }
        self.leads_on |= self.online.state.rematch.is_none() && online.state.rematch.is_some();
        self.errand = errand_to(&online, self.invitation().and_then(|it| it.invite.clone()));
        self.open = latest;
        self.online = online;
        Some(())
    }

    fn act(&mut self, act: Act, context: &mut Context) {
        self.is_ending = false;
        context.notices.clear(Topic::Match(self.online.id()));
        context.notices.news.forget(self.online.id());
        context.act(&self.online, act);
        self.refresh(context);
    }
}

impl Controller for OnlineMatch {
    fn screen(&self) -> Screen {
        Screen::Online
    }

    fn errand(&self) -> Option<&Errand> {
        Some(&self.errand)
    }

    fn refresh(&mut self, context: &mut Context) {
        context.suggest_theme_of(&self.open.board().id);
        if self.is_new {
            self.open_board(context);
        }
        self.catch_up(context);
        self.announce_connection(context);
        let board = &mut context.board;
        board.show_match(&self.open);
        board.marks.answering = LastMove::of(&self.open).filter(|_| self.is_own_turn());
        board.access = match self.online.seat {
            _ if self.is_own_turn() => Access::Open,
            Some(_) if self.phase == Phase::Playing => Access::Waiting,
            _ => Access::Shown,
        };
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        if self.leads_on {
            self.leads_on = false;
            return self.open_rematch(context);
        }
        let phase = phase_of(&self.online);
        if phase == self.phase || context.board.is_busy() {
            return None;
        }
        if phase == Phase::Playing {
            context.board.reopen();
        }
        let next = Self {
            phase,
            ..self.clone()
        };
        Some(Transition::Replace(Box::new(next)))
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        let ply = self.open.moves().len();
        let cell = self.open.position().board().cell_name(cell);
        self.act(Act::Move { ply, cell }, context);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        self.describe_header(panel, context);
        self.describe_buttons(panel, context);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        self.press_button(Button::of(control)?, context)
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Undo && self.offers_takeback()).then_some(Button::Takeback.into())
    }

    fn subject(&self) -> Option<&Match> {
        Some(&self.open)
    }
}
