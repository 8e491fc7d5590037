//! What comes over a socket, and what follows from it.

use super::{Errand, SocketNews};
use crate::{Output, context::Context, notices::Topic};
use bloom_content::{
    Match, Message,
    online::{Act, Id, Online, Push, Refusal, Reply, Request, Snapshot, Status},
    printable,
};

/// What a server has said can't be right.
struct Nonsense(String);

impl<T: std::error::Error> From<T> for Nonsense {
    fn from(error: T) -> Self {
        Self(error.to_string())
    }
}

fn lacks(what: &str) -> Nonsense {
    Nonsense(format!("its reply lacks {what}"))
}

impl Context {
    pub fn hear_socket(&mut self, news: SocketNews) {
        let (socket, text) = match &news {
            SocketNews::Opened(socket) | SocketNews::Closed(socket) => (*socket, None),
            SocketNews::Text(socket, text) => (*socket, Some(text)),
            SocketNews::NetworkChanged => return self.network.doubt_all(),
        };
        let mut connections = self.network.connections.iter();
        let Some((server, _)) = connections.find(|(_, it)| it.socket() == Some(socket)) else {
            return;
        };
        let server = server.clone();
        let heard = text.map_or(Ok(()), |text| self.hear_text(&server, text));
        if let Err(Nonsense(cause)) = &heard {
            let cause = format!("the server {server} makes no sense: {cause}");
            self.outputs.push(Output::Log(printable(&cause)));
        }
        let connection = self.network.connections.get_mut(&server);
        match connection.filter(|it| it.socket().is_some()) {
            Some(_) if heard.is_err() || news == SocketNews::Closed(socket) => {
                self.lose_connection(&server);
            }
            Some(connection) => connection.note_life(self.clock.now),
            None => {}
        }
    }

    fn hear_text(&mut self, server: &str, text: &str) -> Result<(), Nonsense> {
        let connection = self.network.connections.get_mut(server);
        let connection = connection.ok_or_else(|| lacks("a socket"))?;
        let answer = match serde_json::from_str(text)? {
            Push::Beat => {
                connection.note_beat();
                return Ok(());
            }
            Push::Changed(snapshot) => return self.take_snapshot(server, snapshot, |_| {}),
            Push::Done(reply) => Ok(reply),
            Push::Refused(refusal) => Err(refusal),
        };
        let request = connection
            .asked
            .pop_front()
            .ok_or_else(|| lacks("a request"))?;
        self.network.has_news = true;
        match answer {
            Ok(reply) => self.hear_done(server, request, reply),
            Err(refusal) => {
                self.hear_refusal(server, request, &refusal);
                Ok(())
            }
        }
    }

    fn hear_done(&mut self, server: &str, request: Request, reply: Reply) -> Result<(), Nonsense> {
        let snapshot = reply.snapshot.ok_or_else(|| lacks("the match"));
        match request {
            Request::Leave { .. } => Ok(()),
            Request::Make(terms) => {
                let mut online = Online::new(server.to_owned(), snapshot?.state);
                if self.online_match(online.id()).is_some() {
                    return Err(lacks("a new id"));
                }
                online.seat = Some(terms.side);
                online.token = Some(reply.token.ok_or_else(|| lacks("a token"))?);
                online.invite = reply.invite;
                let server = server.to_owned();
                if self.network.errand == Some(Errand::Make { server, terms }) {
                    self.network.found = Some(Ok(Match::from_online(online)?));
                }
                Ok(())
            }
            Request::Follow { id, .. } => {
                if let Some(followed) = self.network.followed.get_mut(&id) {
                    followed.spare_token = reply.token;
                    followed.present = Some([false; 2]);
                }
                self.take_snapshot(server, snapshot?, |_| {})
            }
            Request::Join { token, .. } => {
                let seat = reply.seat.ok_or_else(|| lacks("a seat"))?;
                self.take_snapshot(server, snapshot?, |online| {
                    online.seat = Some(seat);
                    online.token = Some(token);
                    online.invite = None;
                })
            }
            Request::Act { act, .. } => self.take_snapshot(server, snapshot?, |online| {
                online.unsent.take_if(|unsent| *unsent == act);
            }),
        }
    }

    /// A server has a say only in its own matches.
    fn take_snapshot(
        &mut self,
        server: &str,
        snapshot: Snapshot,
        also: impl FnOnce(&mut Online),
    ) -> Result<(), Nonsense> {
        let id = snapshot.state.id;
        let followed = self.network.followed.get_mut(&id);
        let Some(followed) = followed.filter(|it| it.server == server) else {
            return Ok(());
        };
        followed.present = followed.present.and(Some(snapshot.present));
        followed.clock_ahead = snapshot.now.saturating_sub(self.host.date.unix_millis());
        self.network.has_news = true;
        if self.online_match(id).is_none() {
            let first = Online::new(server.to_owned(), snapshot.state.clone());
            self.see(Match::from_online(first)?);
        }
        Ok(self.change_online(id, |online| {
            online.hear(snapshot);
            also(online);
        })?)
    }

    fn hear_refusal(&mut self, server: &str, request: Request, refusal: &Refusal) {
        let status = refusal.status;
        self.outputs.push(Output::Log(printable(&refusal.message)));
        let is_final = ![Status::TOO_MANY, Status::UNAVAILABLE].contains(&status);
        let is_disowned = [Status::NOT_FOUND, Status::FORBIDDEN].contains(&status);
        match request {
            Request::Make(_) if status != Status::UNAVAILABLE => {
                let id = if is_final {
                    "online-not-made"
                } else {
                    "online-too-many"
                };
                self.network.found = Some(Err(Message::new(id)));
            }
            Request::Act {
                act: Act::Accept(_) | Act::Offer(_),
                ..
            } if status == Status::TOO_MANY => {
                self.report(Topic::Online, self.say("online-too-many"));
            }
            Request::Join { id, .. } if is_final => self.give_up_joining(id, status),
            Request::Follow { id, .. } | Request::Act { id, .. } if is_disowned => {
                self.note_gone(id)
            }
            Request::Act { id, act, .. } if is_final => self.note_too_late(id, &act),
            // That match stays in doubt, and the others go on.
            Request::Follow { .. } if status == Status::DAMAGED => {}
            _ => self.lose_connection(server),
        }
    }

    fn note_gone(&mut self, id: Id) {
        if let Some(followed) = self.network.followed.get_mut(&id) {
            followed.present = Some([false; 2]);
        }
        if self.online_match(id).is_none() && self.network.is_on_view(id) {
            self.network.found = Some(Err(Message::new("online-no-such-match")));
        }
        self.amend_online(id, |online| {
            online.is_gone = true;
            online.unsent = None;
        });
    }

    fn note_too_late(&mut self, id: Id, act: &Act) {
        match act {
            Act::Move { .. } | Act::Swap => self.amend_online(id, |online| {
                online.unsent.take_if(|unsent| unsent == act);
            }),
            _ => {
                self.tip(self.say("online-too-late"));
                self.wake();
            }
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
        self.report(Topic::Online, self.say(message));
    }
}
