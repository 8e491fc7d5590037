//! How an online match stands for the player at this device, which decides what its screen offers.

use crate::screens::largest_cascade::LargestCascade;
use bloom_matches::online::{OnlineCopy, Proposal, may_offer};
use bloom_matches::{Match, link::OnlineLink, seats::Participant};

/// Each phase has other buttons, and the board glides to the room that they leave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MatchPhase {
    Inviting,
    Playing,
    Over,
}

impl MatchPhase {
    pub fn of(online: &OnlineCopy) -> Self {
        match online.state.free_seat {
            _ if online.is_over() => Self::Over,
            Some(_) => Self::Inviting,
            None => Self::Playing,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Standing {
    pub open: Match,
    pub online: OnlineCopy,
    /// The link to the match, with the invite for as long as that gives a seat.
    pub link: OnlineLink,
    /// The phase on show, which follows the match's once the board is still.
    pub phase: MatchPhase,
    /// Whether the player is choosing how to end the match.
    pub is_ending: bool,
    /// The largest cascade of a match that is over.
    pub cascade: Option<LargestCascade>,
}

impl Standing {
    /// `invite` is a link's, and the maker's own comes first. Fails for a match that isn't online.
    pub fn new(open: Match, invite: Option<String>) -> Option<Self> {
        let online = open.online()?.clone();
        let (phase, invite) = (MatchPhase::of(&online), online.invite.clone().or(invite));
        Some(Self {
            link: OnlineLink {
                invite: invite.filter(|_| phase == MatchPhase::Inviting),
                ..OnlineLink::of(&online)
            },
            cascade: online
                .is_over()
                .then(|| LargestCascade::of(&open))
                .flatten(),
            open,
            online,
            phase,
            is_ending: false,
        })
    }

    pub fn has_invite(&self) -> bool {
        self.link.invite.is_some()
    }

    pub fn is_own_turn(&self) -> bool {
        self.open.mover() == Some(&Participant::Local)
    }

    pub fn may_offer(&self, kind: Proposal) -> bool {
        let seat = self.online.seat.filter(|_| !self.online.is_gone);
        seat.is_some_and(|seat| may_offer(&self.online.state, seat, kind).is_ok())
    }

    /// Whether the open offer is the opponent's.
    pub fn is_asked(&self) -> bool {
        let offer = self.online.state.offer.filter(|_| !self.online.is_gone);
        offer
            .zip(self.online.seat)
            .is_some_and(|(offer, own)| offer.by != own)
    }

    pub fn offers_takeback(&self) -> bool {
        !self.is_ending && self.may_offer(Proposal::Takeback)
    }
}
