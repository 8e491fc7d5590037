//! What follows when a server refuses a request.

use super::{Followed, Retry};
use crate::{Output, context::Context, notices::Happening};
use bloom_content::{
    Match, Message,
    online::{Act, Id, Refusal, Request, Status},
    printable,
};

/// In seconds: the pause before a missing or damaged match is asked for again, which doubles.
const FIRST_PAUSE: f64 = 5.0;
const LONGEST_PAUSE_ON_VIEW: f64 = 30.0;
const LONGEST_PAUSE: f64 = 600.0;

impl Context {
    pub(super) fn hear_refusal(&mut self, server: &str, request: Request, refusal: &Refusal) {
        self.outputs.push(Output::Log(printable(&refusal.message)));
        match (refusal.status, request) {
            (Status::UNAVAILABLE, _) => {
                // Another instance may take the next socket.
                self.lose_connection(server);
                if let Some(connection) = self.network.connections.get_mut(server) {
                    connection.is_refused = true;
                }
            }
            (status, Request::Make(_)) => {
                let id = match status {
                    Status::TOO_MANY => "online-too-many",
                    _ => "online-not-made",
                };
                self.network.found = Some(Err(Message::new(id)));
            }
            (
                Status::TOO_MANY,
                Request::Act {
                    id,
                    act: Act::Accept(_) | Act::Offer(_),
                    ..
                },
            ) => self.tell_of_refusal(id, "online-too-many"),
            (Status::TOO_MANY, _) | (_, Request::Leave { .. }) => self.lose_connection(server),
            (
                Status::DAMAGED,
                Request::Follow { id, .. } | Request::Join { id, .. } | Request::Act { id, .. },
            ) => self.note_damaged(id),
            (_, Request::Join { id, token, .. }) if self.is_seated_by(id, &token) => {
                self.note_gone(id)
            }
            (status, Request::Join { id, .. }) => self.give_up_joining(id, status),
            (
                status @ (Status::NOT_FOUND | Status::FORBIDDEN),
                Request::Follow { id, .. } | Request::Act { id, .. },
            ) => {
                if status == Status::NOT_FOUND || self.join_again(server, id).is_none() {
                    self.note_gone(id);
                }
            }
            (_, Request::Act { id, act, .. }) => self.note_too_late(id, &act),
            (_, Request::Follow { .. }) => self.lose_connection(server),
        }
    }

    /// The server may be running on the wrong database, so any unsent move is kept.
    fn note_gone(&mut self, id: Id) {
        self.ask_again_later(id, "online-no-such-match");
        if let Some(followed) = self.network.followed.get_mut(&id) {
            followed.present = Some([false; 2]);
            followed.is_damaged = false;
        }
        self.amend_online(id, |online| online.is_gone = true);
    }

    /// That match stays in doubt, and the others go on.
    fn note_damaged(&mut self, id: Id) {
        self.ask_again_later(id, "online-damaged-line");
        if let Some(followed) = self.network.followed.get_mut(&id) {
            followed.present = None;
            followed.is_damaged = true;
        }
    }

    /// A visitor who doesn't know the match is told `why` meanwhile.
    fn ask_again_later(&mut self, id: Id, why: &'static str) {
        let is_on_view = self.network.is_on_view(id);
        if is_on_view && self.online_match(id).is_none() {
            self.network.found = Some(Err(Message::new(why)));
        }
        if let Some(followed) = self.network.followed.get_mut(&id) {
            let pause = followed.retry.map_or(FIRST_PAUSE, |last| 2.0 * last.pause);
            let pause = pause.min(match is_on_view {
                true => LONGEST_PAUSE_ON_VIEW,
                false => LONGEST_PAUSE,
            });
            let at = self.clock.now + pause;
            followed.retry = Some(Retry { at, pause });
        }
    }

    fn is_seated_by(&self, id: Id, token: &str) -> bool {
        let online = self.network.followed.get(&id).and_then(Followed::online);
        online.is_some_and(|online| online.seat.is_some() && online.token.as_deref() == Some(token))
    }

    /// Asks for the player's seat, which a backup from before they joined has free.
    fn join_again(&mut self, server: &str, id: Id) -> Option<()> {
        let followed = self.network.followed.get_mut(&id)?;
        followed.present = None;
        let online = followed.online()?;
        let (invite, token) = (online.invite.clone()?, online.token.clone()?);
        let request = Request::Join { id, invite, token };
        let connection = self.network.connections.get_mut(server)?;
        connection.ask(request, self.clock.now, &mut self.outputs);
        Some(())
    }

    fn note_too_late(&mut self, id: Id, act: &Act) {
        match act {
            Act::Move { .. } | Act::Swap => self.amend_online(id, |online| {
                online.unsent.take_if(|unsent| unsent == act);
            }),
            _ => _ = self.tell(id, vec![(Happening::TooLate, "online-too-late".into())]),
        }
    }

    fn give_up_joining(&mut self, id: Id, status: Status) {
        let Some(mut claimed) = self.online_match(id) else {
            return;
        };
        // Another window here may be the one that has taken the seat.
        let Some(mut online) = claimed.online().filter(|it| it.seat.is_none()).cloned() else {
            return self.see(claimed);
        };
        if let Err(problem) = self.store.delete(&mut claimed) {
            self.outputs.push(Output::Log(problem.to_string()));
        }
        online.token = None;
        online.invite = None;
        Match::from_online(online)
            .into_iter()
            .for_each(|watched| self.see(watched));
        self.network.knows_store = false;
        let message = match status {
            Status::FORBIDDEN => "online-wrong-invite",
            Status::NOT_FOUND => "online-no-such-match",
            _ => "online-seat-taken",
        };
        self.tell_of_refusal(id, message);
    }
}
