//! The other instances on the same PostgreSQL, which tell each other of changes through it.

use crate::{
    database::{Database, PATIENCE, another_like, on_either},
    matches::Matches,
    rooms::Presence,
};
use anyhow::{Context, Result, bail, ensure};
use bloom_content::online::{Id, Refusal, State};
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, postgres::PgListener};
use std::{collections::HashMap, sync::atomic::Ordering, time::Duration};
use tokio::{
    sync::mpsc::Receiver,
    task::JoinHandle,
    time::{Instant, sleep, timeout, timeout_at},
};

const CHANNEL: &str = "bloom";
pub const NOTIFY: &str = "SELECT pg_notify('bloom', $1)";
/// An instance with nothing to tell says so this often.
const BEAT: Duration = Duration::from_secs(2);
/// One that is silent for this long has gone. One that hasn't heard itself for half as long knows
/// that it is cut off, and so closes its sockets before the others give it up.
const SILENCE: Duration = Duration::from_secs(12);
const RETRY: Duration = Duration::from_millis(500);
/// So many fit in a notification's 8,000 bytes.
const BATCH: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct News {
    instance: u64,
    changed: Option<(Id, u64)>,
    presence: Vec<Presence>,
    is_leaving: bool,
}

impl News {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }

    async fn send(&self, database: &Database) -> Result<(), Refusal> {
        on_either!(database, |connection| {
            sqlx::query(NOTIFY)
                .bind(self.json())
                .execute(connection)
                .await?;
        })
    }
}

/// What [`NOTIFY`] takes to tell of a new version.
pub fn of_change(instance: u64, state: &State) -> String {
    let news = News {
        instance,
        changed: Some((state.id, state.version)),
        ..News::default()
    };
    news.json()
}

pub struct Peers {
    database: Database,
    tasks: [JoinHandle<()>; 2],
}

impl Peers {
    /// Starts listening and telling, if the database is one that can be shared.
    pub async fn join(matches: &Matches, presence: Receiver<Presence>) -> Result<Option<Self>> {
        let database = matches.database.clone();
        let Some(pool) = database.postgres() else {
            return Ok(None);
        };
        let listener = listen(&pool).await.context("can't listen to PostgreSQL")?;
        let hearing = Hearing {
            matches: matches.clone(),
            last_heard: HashMap::new(),
        };
        let tasks = [
            tokio::spawn(hearing.run(listener, another_like(&pool))),
            tokio::spawn(tell(database.clone(), presence)),
        ];
        Ok(Some(Self { database, tasks }))
    }

    pub async fn leave(self) {
        self.tasks.iter().for_each(JoinHandle::abort);
        let news = News {
            instance: self.database.instance,
            is_leaving: true,
            ..News::default()
        };
        // Otherwise the silence tells them.
        let _ = news.send(&self.database).await;
    }
}

/// Each listener has a pool of its own, since one that hangs never gives its connection back.
async fn listen(pool: &PgPool) -> Result<PgListener> {
    let listening = async {
        let mut listener = PgListener::connect_with(&another_like(pool)).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(listener)
    };
    timeout(PATIENCE, listening).await?
}

async fn tell(database: Database, mut presence: Receiver<Presence>) {
    loop {
        let mut news = News {
            instance: database.instance,
            ..News::default()
        };
        let _ = timeout(BEAT, presence.recv_many(&mut news.presence, BATCH)).await;
        while news.send(&database).await.is_err() {
            sleep(RETRY).await;
        }
    }
}

struct Hearing {
    matches: Matches,
    last_heard: HashMap<u64, Instant>,
}

impl Hearing {
    async fn run(mut self, mut listener: PgListener, pool: PgPool) {
        let (database, uptime) = (self.matches.database.clone(), self.matches.uptime.clone());
        loop {
            let Err(cause) = self.hear_all(listener).await;
            uptime.is_out_of_touch.store(true, Ordering::SeqCst);
            let cause = cause.context("out of touch with the other instances");
            database.fail(database.pool().1, &cause);
            listener = loop {
                sleep(RETRY).await;
                if let Ok(listener) = listen(&pool).await {
                    break listener;
                }
            };
            uptime.is_out_of_touch.store(false, Ordering::SeqCst);
        }
    }

    async fn hear_all(&mut self, mut listener: PgListener) -> Result<std::convert::Infallible> {
        const NO_ECHO: &str = "this instance's own notifications don't come back";
        let mut echo_due = Instant::now() + SILENCE / 2;
        loop {
            let heard = timeout_at(echo_due, listener.try_recv()).await;
            let Some(notification) = heard.context(NO_ECHO)?? else {
                bail!("PostgreSQL has closed the connection");
            };
            match serde_json::from_str::<News>(notification.payload()) {
                Ok(news) if news.instance == self.matches.database.instance => {
                    echo_due = Instant::now() + SILENCE / 2;
                }
                Ok(news) => self.hear(news).await,
                Err(error) => tracing::warn!(%error, "a notification makes no sense"),
            }
            // A timeout never fires while the others keep talking.
            ensure!(Instant::now() < echo_due, NO_ECHO);
            self.last_heard.retain(|&instance, heard| {
                let is_there = heard.elapsed() < SILENCE;
                if !is_there {
                    self.matches.rooms.forget(instance);
                }
                is_there
            });
        }
    }

    async fn hear(&mut self, news: News) {
        let rooms = &self.matches.rooms;
        self.last_heard.insert(news.instance, Instant::now());
        for presence in news.presence {
            rooms.hear(news.instance, presence);
        }
        if news.is_leaving {
            rooms.forget(news.instance);
        }
        // If the database fails here, that closes the followers' sockets.
        if let Some((id, version)) = news.changed
            && rooms.wants(id, version)
            && let Ok(loaded) = self.matches.rows.load(id).await
        {
            rooms.publish(&loaded.stored.state);
        }
    }
}
