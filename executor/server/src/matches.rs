//! What can be done with a match, whether it is asked over HTTP or over a socket.

use crate::{
    database::{Database, unavailable},
    quota::HourlyQuota,
    rooms::Rooms,
    rows::{Rows, Stored},
    secret,
    uptime::{LONGEST_GAP, Uptime},
};
use bloom_content::online::{Act, Effect, Id, Outage, Refusal, Seat, State, Status, Terms};
use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};
use tokio_util::task::TaskTracker;

/// A change is judged again this often if others keep getting in first.
const TRIES: usize = 20;
/// Only so many requests use the database at once, so that a crowd can't hold up the heartbeat.
const AT_ONCE: usize = 8;
/// A request waits this long for an instance that is about to serve again.
const RECOVERY: Duration = LONGEST_GAP.saturating_add(Duration::from_secs(1));

/// In milliseconds since 1970.
pub fn now() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    since.map_or(0, |since| since.as_millis() as i64)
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
    pub rows: Rows,
    pub uptime: Arc<Uptime>,
    pub rooms: Arc<Rooms>,
    pub quota: Arc<HourlyQuota>,
    turns: Arc<Semaphore>,
    tasks: TaskTracker,
}

impl Matches {
    pub fn new(
        database: Database,
        uptime: Arc<Uptime>,
        rooms: Arc<Rooms>,
        per_hour: NonZeroU32,
        tasks: TaskTracker,
    ) -> Self {
        Self {
            rows: Rows(database.clone()),
            database,
            uptime,
            rooms,
            quota: Arc::new(HourlyQuota::new(per_hour)),
            turns: Arc::new(Semaphore::new(AT_ONCE)),
            tasks,
        }
    }

    pub async fn make(&self, terms: &Terms, maker: IpAddr) -> Result<Made, Refusal> {
        let state = State::new(secret::number().into(), terms, now())?;
        let _turn = self.take_turn().await?;
        self.count_against(maker)?;
        let (token, invite) = (secret::token(), secret::invite());
        let mut stored = Stored {
            state,
            invite: Some(secret::hash(&invite)),
            tokens: [None, None],
        };
        stored.tokens[terms.side.index()] = Some(secret::hash(&token));
        self.rows.add(&stored).await?;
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
        let stored = self.check_clock(id).await?;
        let seat = token.map(|token| stored.seat_of(token).ok_or_else(wrong_token));
        Ok((stored.state.clone(), seat.transpose()?))
    }

    /// Gives the free seat to a token. Asking again with the same one changes nothing.
    pub async fn join(&self, id: Id, invite: &str, token: &str) -> Result<(State, Seat), Refusal> {
        if !secret::is_token(token) {
            return Err(Refusal::new(Status::INVALID, "that is no token"));
        }
        let (invite, hash) = (Some(secret::hash(invite.trim())), Some(secret::hash(token)));
        let joined = self.change(id, None, move |stored, now| {
            if stored.invite != invite {
                return Err(Refusal::new(
                    Status::FORBIDDEN,
                    "that is not this match's invite",
                ));
            }
            if stored.tokens.contains(&hash) {
                return Ok(Effect::Unchanged);
            }
            let seat = stored.state.join(now)?;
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
        let acted = self.change(id, Some(from), move |stored, now| {
            let seat = stored.seat_of(&token).ok_or_else(wrong_token)?;
            stored.state.act(seat, &act, now)
        });
        Ok(acted.await?.state)
    }

    /// The match as it stands: its clock held through any outage, and ended if that has run out.
    pub async fn check_clock(&self, id: Id) -> Result<Stored, Refusal> {
        let checked = self.change(id, None, |stored, now| {
            match stored.state.check_clock(now) {
                true => Ok(Effect::Changed),
                false => Ok(Effect::Unchanged),
            }
        });
        checked.await
    }

    fn count_against(&self, maker: IpAddr) -> Result<(), Refusal> {
        let message = "this address has made too many matches: try again later";
        let is_allowed = self.quota.take(maker, Instant::now());
        (is_allowed.then_some(())).ok_or_else(|| Refusal::new(Status::TOO_MANY, message))
    }

    async fn take_turn(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        let mut is_up = self.database.watch();
        let _ = timeout(RECOVERY, is_up.wait_for(|&is_up| is_up)).await;
        let turn = self.turns.acquire().await.map_err(|_| unavailable())?;
        self.database.check_up().map(|()| turn)
    }

    /// `change` is given the time at which the request arrived. It runs in a task of its own, since
    /// a caller who hangs up must not leave a change stored and untold.
    async fn change(
        &self,
        id: Id,
        from: Option<IpAddr>,
        change: impl Fn(&mut Stored, i64) -> Result<Effect, Refusal> + Send + Sync + 'static,
    ) -> Result<Stored, Refusal> {
        let (matches, arrived) = (self.clone(), now());
        let task = self.tasks.spawn(async move {
            let _turn = matches.take_turn().await?;
            for _ in 0..TRIES {
                if let Some(stored) = matches.try_change(id, from, arrived, &change).await? {
                    return Ok(stored);
                }
            }
            let message = "the match is busy: try again";
            Err(Refusal::new(Status::UNAVAILABLE, message))
        });
        task.await.map_err(|_| unavailable())?
    }

    /// Gives nothing if the match must be read and judged again.
    async fn try_change(
        &self,
        id: Id,
        from: Option<IpAddr>,
        arrived: i64,
        change: &impl Fn(&mut Stored, i64) -> Result<Effect, Refusal>,
    ) -> Result<Option<Stored>, Refusal> {
        let loaded = self.rows.load(id).await?;
        let mut stored = loaded.stored;
        let (version, was_over) = (stored.state.version, stored.state.ending.is_some());
        let now = arrived.max(stored.state.changed_at);
        let mut outages = Vec::new();
        if loaded.has_outages && stored.state.clock.is_some() && !was_over {
            outages = self.uptime.outages_after(stored.state.changed_at).await?;
        }
        outages.extend(loaded.damaged_at.map(|since| Outage::between(since, now)));
        outages.sort_by_key(|outage| outage.began_at);
        stored.state.pause_for(&outages, now);
        if may_be_in_an_outage(&stored.state, loaded.seen_at, arrived) {
            return self.uptime.beat().await.map(|()| None);
        }
        let rematch = match change(&mut stored, now)? {
            Effect::Rematch => Some(self.rematch(&mut stored, from)?),
            Effect::Changed | Effect::Unchanged => None,
        };
        // The next player may be reconnecting too.
        stored.state.pause_for(&outages, now);
        if stored.state.version == version && loaded.damaged_at.is_none() {
            return Ok(Some(stored));
        }
        if !self
            .rows
            .replace(version, &stored, rematch.as_ref())
            .await?
        {
            return Ok(None);
        }
        self.rooms.publish(&stored.state);
        if let Some(ending) = stored.state.ending.filter(|_| !was_over) {
            tracing::info!(%id, ?ending, moves = stored.state.moves.len(), "match over");
        }
        Ok(Some(stored))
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

/// Whether a running clock can't be judged until a heartbeat shows what came after `seen_at`.
fn may_be_in_an_outage(state: &State, seen_at: i64, now: i64) -> bool {
    let is_late = now - seen_at > LONGEST_GAP.as_millis() as i64;
    let has_passed_unseen = |deadline| seen_at < deadline && deadline <= now;
    state
        .deadline
        .is_some_and(|deadline| is_late || has_passed_unseen(deadline))
}
