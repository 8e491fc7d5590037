//! What can be done with a match, whether it is asked over HTTP or over a socket.

use crate::{
    database::{Database, Stored},
    rooms::Rooms,
    secret,
};
use bloom_content::online::{Act, Effect, Id, Refusal, Seat, State, Status, Terms};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};
use tokio_util::task::TaskTracker;

/// A change is judged again this often if others keep getting in first.
const TRIES: usize = 20;

/// In milliseconds since 1970.
pub fn now() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    since.map_or(0, |since| since.as_millis() as i64)
}

/// The cause is for the log alone.
pub fn unavailable(error: impl Into<anyhow::Error>) -> Refusal {
    let error = error.into();
    tracing::error!(cause = format!("{error:#}"), "the database has failed");
    match error.is::<serde_json::Error>() {
        true => Refusal::new(Status::DAMAGED, "the stored match is damaged"),
        false => Refusal::new(Status::UNAVAILABLE, "the database has failed: try again"),
    }
}

fn wrong_token() -> Refusal {
    Refusal::new(Status::FORBIDDEN, "that token holds no seat in this match")
}

/// A new match, with the secrets that are told only this once.
pub struct Made {
    pub state: State,
    pub token: String,
    pub invite: String,
}

#[derive(Clone)]
pub struct Matches {
    pub database: Database,
    pub rooms: Arc<Rooms>,
    makers: Arc<DefaultKeyedRateLimiter<IpAddr>>,
    tasks: TaskTracker,
}

impl Matches {
    pub fn new(
        database: Database,
        rooms: Arc<Rooms>,
        per_hour: NonZeroU32,
        tasks: TaskTracker,
    ) -> Self {
        Self {
            database,
            rooms,
            makers: Arc::new(RateLimiter::keyed(Quota::per_hour(per_hour))),
            tasks,
        }
    }

    pub async fn make(&self, terms: &Terms, maker: IpAddr) -> Result<Made, Refusal> {
        let state = State::new(secret::number().into(), terms, now())?;
        self.count_against(maker)?;
        let (token, invite) = (secret::token(), secret::invite());
        let mut stored = Stored {
            state,
            invite: Some(secret::hash(&invite)),
            tokens: [None, None],
        };
        stored.tokens[terms.side.index()] = Some(secret::hash(&token));
        self.database.add(&stored).await.map_err(unavailable)?;
        let state = stored.state;
        tracing::info!(id = %state.id, "match made");
        Ok(Made {
            state,
            token,
            invite,
        })
    }

    /// The match, and the seat that any token holds in it.
    pub async fn look(
        &self,
        id: Id,
        token: Option<&str>,
    ) -> Result<(State, Option<Seat>), Refusal> {
        let stored = self.load(id).await?;
        let seat = token.map(|token| stored.seat_of(token).ok_or_else(wrong_token));
        Ok((stored.state.clone(), seat.transpose()?))
    }

    /// Gives the free seat to a token. Asking again with the same one changes nothing.
    pub async fn join(&self, id: Id, invite: &str, token: &str) -> Result<(State, Seat), Refusal> {
        if !secret::is_token(token) {
            return Err(Refusal::new(Status::INVALID, "that is no token"));
        }
        let (invite, hash) = (Some(secret::hash(invite.trim())), Some(secret::hash(token)));
        let joined = self.change(id, None, move |stored| {
            if stored.invite != invite {
                return Err(Refusal::new(
                    Status::FORBIDDEN,
                    "that is not this match's invite",
                ));
            }
            if stored.tokens.contains(&hash) {
                return Ok(Effect::Unchanged);
            }
            let seat = stored.state.join(now())?;
            stored.tokens[seat.index()].clone_from(&hash);
            Ok(Effect::Changed)
        });
        let stored = joined.await?;
        let seat = stored.seat_of(token).ok_or_else(wrong_token)?;
        Ok((stored.state, seat))
    }

    pub async fn act(
        &self,
        id: Id,
        token: String,
        act: Act,
        from: IpAddr,
    ) -> Result<State, Refusal> {
        let acted = self.change(id, Some(from), move |stored| {
            let seat = stored.seat_of(&token).ok_or_else(wrong_token)?;
            stored.state.act(seat, &act, now())
        });
        Ok(acted.await?.state)
    }

    /// Ends a match if its clock has run out.
    pub async fn check_clock(&self, id: Id) -> Result<(), Refusal> {
        let checked = self.change(id, None, |stored| match stored.state.check_clock(now()) {
            true => Ok(Effect::Changed),
            false => Ok(Effect::Unchanged),
        });
        checked.await.map(drop)
    }

    /// Forgets the addresses that have made no match for a while.
    pub fn forget_makers(&self) {
        self.makers.retain_recent();
    }

    fn count_against(&self, maker: IpAddr) -> Result<(), Refusal> {
        let message = "this address has made too many matches: try again later";
        let counted = self.makers.check_key(&maker);
        counted.map_err(|_| Refusal::new(Status::TOO_MANY, message))
    }

    async fn load(&self, id: Id) -> Result<Stored, Refusal> {
        let stored = self.database.load(id).await.map_err(unavailable)?;
        stored.ok_or_else(|| {
            Refusal::new(
                Status::NOT_FOUND,
                "there is no such match, or it has expired",
            )
        })
    }

    /// In a task of its own, since a caller who hangs up must not leave a change stored and untold.
    async fn change(
        &self,
        id: Id,
        from: Option<IpAddr>,
        change: impl Fn(&mut Stored) -> Result<Effect, Refusal> + Send + 'static,
    ) -> Result<Stored, Refusal> {
        let matches = self.clone();
        let task = self.tasks.spawn(async move {
            for _ in 0..TRIES {
                let mut stored = matches.load(id).await?;
                let rematch = match change(&mut stored)? {
                    Effect::Unchanged => return Ok(stored),
                    Effect::Changed => None,
                    Effect::Rematch => Some(matches.rematch(&mut stored, from)?),
                };
                let replaced = matches.database.replace(&stored, rematch.as_ref()).await;
                if replaced.map_err(unavailable)? {
                    matches.rooms.publish(&stored.state);
                    log_any_end(&stored.state);
                    return Ok(stored);
                }
            }
            Err(Refusal::new(
                Status::UNAVAILABLE,
                "the match is busy: try again",
            ))
        });
        task.await.map_err(unavailable)?
    }

    fn rematch(&self, last: &mut Stored, from: Option<IpAddr>) -> Result<Stored, Refusal> {
        from.map_or(Ok(()), |maker| self.count_against(maker))?;
        let [amber, azure] = last.tokens.clone();
        Ok(Stored {
            state: last.state.begin_rematch(secret::number().into())?,
            invite: None,
            tokens: [azure, amber],
        })
    }
}

fn log_any_end(state: &State) {
    let is_fresh = state.offer.is_none() && state.declined.is_none() && state.rematch.is_none();
    if let Some(ending) = state.ending.filter(|_| is_fresh) {
        tracing::info!(id = %state.id, ?ending, moves = state.moves.len(), "match over");
    }
}
