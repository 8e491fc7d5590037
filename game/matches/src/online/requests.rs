//! Every request that a server takes, and the one function that answers them.
//!
//! A new request is a variant of [`Request`] and an arm of [`handle_request`]. All I/O is behind
//! [`Backend`], which `bloom-server` and [`MemoryServer`](super::MemoryServer) implement.

use super::{Act, ActEffect, MatchState, NewMatch, OnlineId, Referee, Refusal, Reply, Seat};
use super::{Snapshot, Status, new_match};
use serde::{Deserialize, Serialize};

/// What a client asks. On a socket, each gets one [`Done`](super::Push::Done) or
/// [`Refused`](super::Push::Refused), in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Makes a match.
    Make(NewMatch),
    /// Asks for a match as it stands, and on a socket for each change too.
    Follow {
        id: OnlineId,
        /// With a seat's token, that player counts as present.
        token: Option<String>,
    },
    /// Stops following a match.
    Leave { id: OnlineId },
    /// Takes the free seat. The game stores the token first, so it can ask again after a lost reply.
    Join {
        id: OnlineId,
        /// The secret in the invitation.
        invite: String,
        /// The [`Reply::token`] that following the match has given.
        token: String,
    },
    /// Plays, or makes or answers an offer, for the token's seat.
    Act {
        id: OnlineId,
        token: String,
        act: Act,
    },
}

/// Carries out one client's request.
pub async fn handle_request<B: Backend>(
    backend: &mut B,
    request: Request,
) -> Result<Reply, Refusal> {
    let mut reply = Reply::default();
    let state = match request {
        Request::Make(new) => {
            let (token, invite) = (backend.new_token(), backend.new_invite());
            let hosted = HostedMatch {
                state: new.start(backend.new_id(), backend.now())?,
                invite_hash: Some(B::hash(&invite)),
                token_hashes: Seat::BOTH.map(|seat| (seat == new.side).then(|| B::hash(&token))),
            };
            backend.insert(&hosted).await?;
            (reply.seat, reply.token, reply.invite) = (Some(new.side), Some(token), Some(invite));
            hosted.state
        }
        Request::Follow { id, token } => {
            let hash = token.as_deref().map(B::hash);
            let seat =
                |hosted: &HostedMatch| hash.as_ref().map(|it| hosted.seat_of(it)).transpose();
            let state = backend.follow(id, seat).await?;
            let may_join = token.is_none() && state.free_seat.is_some();
            reply.token = may_join.then(|| backend.new_token());
            state
        }
        Request::Leave { id } => {
            backend.leave(id);
            return Ok(reply);
        }
        Request::Join { id, invite, token } => {
            if !B::is_token(&token) {
                return Err(Refusal::invalid("that is no token"));
            }
            let (invite_hash, hash) = (B::hash(invite.trim()), B::hash(&token));
            let joined = backend.update(id, move |hosted: &mut HostedMatch, now| {
                hosted.join(&invite_hash, &hash, now).map(|()| None)
            });
            let hosted = joined.await?;
            reply.seat = Some(hosted.seat_of(&B::hash(&token))?);
            hosted.state
        }
        Request::Act { id, token, act } => {
            let (hash, rematch_id) = (B::hash(&token), backend.new_id());
            let acted = backend.update(id, move |hosted: &mut HostedMatch, now| {
                let seat = hosted.seat_of(&hash)?;
                match Referee::new(&mut hosted.state)?.act(seat, &act, now)? {
                    ActEffect::Rematch => hosted.begin_rematch(rematch_id).map(Some),
                    ActEffect::Changed | ActEffect::Unchanged => Ok(None),
                }
            });
            acted.await?.state
        }
    };
    reply.snapshot = Some(backend.snapshot(state));
    Ok(reply)
}

/// What [`handle_request`] needs of a server, on behalf of one client: the time, secrets, storage
/// and subscriptions. A backend also applies its own limits, and refuses when it has failed.
pub trait Backend {
    /// The time, in milliseconds since 1970.
    fn now(&self) -> i64;

    fn new_id(&mut self) -> OnlineId;

    fn new_token(&mut self) -> String;

    fn new_invite(&mut self) -> String;

    /// Whether a text has the form of the tokens that this backend makes.
    fn is_token(text: &str) -> bool;

    /// The form in which a token or an invite is stored.
    fn hash(secret: &str) -> String;

    /// Stores a new match.
    fn insert(&mut self, new: &HostedMatch) -> impl Future<Output = Result<(), Refusal>> + Send;

    /// Applies a change to a match, stores the result with any rematch, and returns the match. A
    /// refusal stores nothing.
    fn update(
        &mut self,
        id: OnlineId,
        change: impl Change,
    ) -> impl Future<Output = Result<HostedMatch, Refusal>> + Send;

    /// Reads a match, ends it if its time has run out, and subscribes the client to its changes.
    /// `seat` tells which player the client then shows as present, or refuses.
    fn follow(
        &mut self,
        id: OnlineId,
        seat: impl FnOnce(&HostedMatch) -> Result<Option<Seat>, Refusal> + Send,
    ) -> impl Future<Output = Result<MatchState, Refusal>> + Send;

    /// Unsubscribes the client from a match.
    fn leave(&mut self, id: OnlineId);

    /// Adds the time and the players' presence to a state that the client is about to be sent.
    fn snapshot(&mut self, state: MatchState) -> Snapshot;
}

/// Changes a match at a given time, and returns the rematch that this begins, if any. It is run
/// again on the newer match if another writer gets in first.
pub trait Change:
    Fn(&mut HostedMatch, i64) -> Result<Option<HostedMatch>, Refusal> + Send + Sync + 'static
{
}

impl<F> Change for F where
    F: Fn(&mut HostedMatch, i64) -> Result<Option<HostedMatch>, Refusal> + Send + Sync + 'static
{
}

/// A match as a server stores it: its state, and the hashes of its secrets.
#[derive(Clone, Debug)]
pub struct HostedMatch {
    pub state: MatchState,
    /// A rematch has no invite.
    pub invite_hash: Option<String>,
    /// By seat. The free seat has no token yet.
    pub token_hashes: [Option<String>; 2],
}

impl HostedMatch {
    fn seat_of(&self, token_hash: &str) -> Result<Seat, Refusal> {
        let mut seats = Seat::BOTH.into_iter();
        let seat =
            seats.find(|seat| self.token_hashes[seat.index()].as_deref() == Some(token_hash));
        seat.ok_or_else(|| {
            Refusal::new(Status::FORBIDDEN, "that token holds no seat in this match")
        })
    }

    /// Gives the free seat to a token. Asking again with the same token changes nothing.
    fn join(&mut self, invite_hash: &str, token_hash: &str, now: i64) -> Result<(), Refusal> {
        if self.invite_hash.as_deref() != Some(invite_hash) {
            let message = "that is not this match's invite";
            return Err(Refusal::new(Status::FORBIDDEN, message));
        }
        if self.seat_of(token_hash).is_err() {
            let seat = Referee::new(&mut self.state)?.join(now)?;
            self.token_hashes[seat.index()] = Some(token_hash.to_owned());
        }
        Ok(())
    }

    /// Names the next match in this one, and returns it. The same tokens hold the other seats there.
    fn begin_rematch(&mut self, id: OnlineId) -> Result<Self, Refusal> {
        self.state.rematch = Some(id);
        let [amber, azure] = self.token_hashes.clone();
        Ok(Self {
            state: new_match::rematch(&self.state, id)?,
            invite_hash: None,
            token_hashes: [azure, amber],
        })
    }
}
