//! What comes over a socket, and what follows from it.

use super::{Errand, SocketNews};
use crate::{Output, context::Context};
use bloom_content::{
    Match,
    online::{Id, Online, Push, Reply, Request, Snapshot},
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
        connection.is_refused = false;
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
            Request::Follow { id, .. } => self.hear_followed(server, id, snapshot?, reply.token),
            Request::Join { id, token, .. } => {
                let seat = reply.seat.ok_or_else(|| lacks("a seat"))?;
                if let Some(followed) = self.network.followed.get_mut(&id) {
                    followed.asked_as_present = None;
                }
                self.take_snapshot(server, snapshot?, |online| {
                    online.seat = Some(seat);
                    online.token = Some(token);
                })
            }
            Request::Act { act, .. } => self.take_snapshot(server, snapshot?, |online| {
                online.unsent.take_if(|unsent| *unsent == act);
            }),
        }
    }

    fn hear_followed(
        &mut self,
        server: &str,
        id: Id,
        snapshot: Snapshot,
        spare_token: Option<String>,
    ) -> Result<(), Nonsense> {
        let is_for_it = |it: &Request| matches!(it, Request::Follow { id: its, .. } if *its == id);
        let connection = self.network.connections.get(server);
        let is_asked_again = connection.is_some_and(|it| it.asked.iter().any(is_for_it));
        let Some(followed) = self.network.followed.get_mut(&id) else {
            return Ok(());
        };
        followed.spare_token = spare_token;
        followed.present = Some([false; 2]);
        followed.retry = None;
        followed.is_damaged = false;
        let known = followed.version_when_asked.filter(|_| !is_asked_again);
        let state = snapshot.state.clone();
        self.take_snapshot(server, snapshot, |online| {
            online.is_gone = false;
            // The answer is later than all that was known at the asking, even after a restore.
            if known == Some(online.state.version) {
                online.adopt(state);
            }
        })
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
}
