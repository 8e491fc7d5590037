//! One WebSocket: its requests, and the changes of the matches that it follows.

use crate::{
    Server,
    api::{Caller, LARGEST_BODY, Refused},
    gate::Pass,
    listener::Connection,
    matches::now,
    rooms::{Follower, View},
    secret,
};
use axum::{
    Extension,
    extract::{
        State as Shared, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code, rejection::WebSocketUpgradeRejection},
    },
    http::StatusCode,
    response::Response,
};
use bloom_content::online::{
    BEAT_SECONDS, Id, MOST_FOLLOWED, Push, Refusal, Reply, Request, Snapshot, State, Status,
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::{collections::BTreeMap, net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::{StreamExt, StreamMap, wrappers::WatchStream};

const BEAT: Duration = Duration::from_secs(BEAT_SECONDS);
/// A socket that answers no ping for this long, or takes nothing, is closed.
const SILENCE: Duration = BEAT.saturating_mul(3);
const REQUESTS: Quota = Quota::per_second(NonZeroU32::new(20).unwrap())
    .allow_burst(NonZeroU32::new(3 * MOST_FOLLOWED as u32).unwrap());
/// The usual buffers would take 256 kB for each player.
const READ_BUFFER: usize = 1024;

/// Any page may open one: no cookie comes with it, so a token is all the authority that there is.
pub async fn open(
    Shared(server): Shared<Arc<Server>>,
    Extension(Connection { pass, .. }): Extension<Connection>,
    Caller(caller): Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refused> {
    let upgrade = upgrade.map_err(|it| Refused::new(it.status(), it.body_text()))?;
    if !pass.come_from(caller) {
        let message = "this address has too many connections";
        return Err(Refused::new(StatusCode::TOO_MANY_REQUESTS, message));
    }
    let client = Client {
        server: server.clone(),
        pass,
        address: caller,
        requests: RateLimiter::direct(REQUESTS),
        followed: BTreeMap::new(),
        views: StreamMap::new(),
    };
    Ok(upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_BODY)
        .max_message_size(LARGEST_BODY)
        .on_upgrade(move |socket| server.tasks.track_future(client.run(socket))))
}

struct Client {
    server: Arc<Server>,
    pass: Arc<Pass>,
    address: IpAddr,
    requests: DefaultDirectRateLimiter,
    followed: BTreeMap<Id, Followed>,
    views: StreamMap<Id, WatchStream<View>>,
}

struct Followed {
    follower: Follower,
    /// The version and the presence that were last sent.
    told: (u64, [bool; 2]),
}

impl Client {
    async fn run(mut self, mut socket: WebSocket) {
        let (stopping, evicted) = (self.server.stopping.clone(), self.pass.evicted.clone());
        let mut is_up = self.server.matches.database.watch();
        let mut was_up = *is_up.borrow_and_update();
        let mut beats = interval_at(Instant::now() + BEAT, BEAT);
        let mut last_heard = Instant::now();
        loop {
            let push = tokio::select! {
                message = socket.recv() => {
                    last_heard = Instant::now();
                    match message {
                        // Boxed, or every idle socket would hold the room for a query.
                        Some(Ok(Message::Text(text))) => Some(Box::pin(self.answer(&text)).await),
                        Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => None,
                        _ => return,
                    }
                }
                Some((_, view)) = self.views.next() => self.news(view),
                _ = beats.tick() => {
                    let ping = Message::Ping(Default::default());
                    if last_heard.elapsed() > SILENCE || !self.send(&mut socket, ping).await {
                        return;
                    }
                    Some(Push::Beat)
                }
                () = evicted.cancelled() => return,
                () = stopping.cancelled() => break,
                // After a failure a change may have been missed, and nobody is left with an old board.
                _ = is_up.changed() => {
                    if was_up || !*is_up.borrow_and_update() {
                        break;
                    }
                    was_up = true;
                    None
                }
            };
            if let Some(push) = push {
                let text = serde_json::to_string(&push).expect("it is plain data");
                if !self.send(&mut socket, text.into()).await {
                    return;
                }
            }
        }
        let (code, reason) = (close_code::RESTART, "come back in a moment".into());
        let farewell = Message::Close(Some(CloseFrame { code, reason }));
        self.send(&mut socket, farewell).await;
    }

    /// Returns whether the socket took it.
    async fn send(&self, socket: &mut WebSocket, message: Message) -> bool {
        let sending = timeout(SILENCE, socket.send(message));
        let sent = self.pass.evicted.run_until_cancelled(sending).await;
        matches!(sent, Some(Ok(Ok(()))))
    }

    fn news(&mut self, View { state, present }: View) -> Option<Push> {
        let state = state?;
        let (version, was_present) = self.followed.get(&state.id)?.told;
        let is_news = state.version > version || state.version == version && present != was_present;
        is_news.then(|| Push::Changed(self.snapshot(Arc::unwrap_or_clone(state))))
    }

    fn snapshot(&mut self, state: State) -> Snapshot {
        let present = self.server.matches.rooms.present(state.id);
        if let Some(followed) = self.followed.get_mut(&state.id) {
            followed.told = (state.version, present);
        }
        Snapshot {
            state,
            now: now(),
            present,
        }
    }

    async fn answer(&mut self, text: &str) -> Push {
        let reply = match serde_json::from_str(text) {
            _ if self.requests.check().is_err() => Err(Refusal::new(
                Status::TOO_MANY,
                "too many requests: slow down",
            )),
            Ok(request) => self.carry_out(request).await,
            Err(error) => Err(Refusal::new(Status::INVALID, error)),
        };
        let mut followers = self.followed.values();
        self.pass
            .set_seated(followers.any(|each| each.follower.seat().is_some()));
        reply.map_or_else(Push::Refused, Push::Done)
    }

    async fn carry_out(&mut self, request: Request) -> Result<Reply, Refusal> {
        let (matches, mut reply) = (&self.server.matches, Reply::default());
        let state = match request {
            Request::Make(terms) => {
                let made = matches.make(&terms, self.address).await?;
                reply.seat = Some(terms.side);
                reply.token = Some(made.token);
                reply.invite = Some(made.invite);
                made.state
            }
            Request::Follow { id, token } => {
                let state = self.follow(id, token.as_deref()).await?;
                let may_join = token.is_none() && state.free_seat.is_some();
                reply.token = may_join.then(secret::token);
                state
            }
            Request::Leave { id } => {
                self.followed.remove(&id);
                self.views.remove(&id);
                return Ok(reply);
            }
            Request::Join { id, invite, token } => {
                let (state, seat) = matches.join(id, &invite, &token).await?;
                reply.seat = Some(seat);
                state
            }
            Request::Act { id, token, act } => matches.act(id, token, act, self.address).await?,
        };
        reply.snapshot = Some(self.snapshot(state));
        Ok(reply)
    }

    async fn follow(&mut self, id: Id, token: Option<&str>) -> Result<State, Refusal> {
        if self.followed.len() >= MOST_FOLLOWED && !self.followed.contains_key(&id) {
            let message = format!("a socket follows at most {MOST_FOLLOWED} matches");
            return Err(Refusal::new(Status::TOO_MANY, message));
        }
        let matches = &self.server.matches;
        let (mut follower, view) = matches.rooms.enter(id);
        let (state, seat) = matches.look(id, token).await?;
        matches.rooms.publish(&state);
        follower.sit(seat);
        let told = (0, [false; 2]);
        self.followed.insert(id, Followed { follower, told });
        self.views.insert(id, WatchStream::new(view));
        Ok(state)
    }
}
