//! The other instances on the same PostgreSQL, which tell each other of changes through it.

use crate::{
    database::Database,
    rooms::{Presence, Rooms},
};
use anyhow::{Context, Result, bail};
use bloom_content::online::{Id, State};
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, postgres::PgListener};
use std::{collections::HashMap, sync::Arc, time::Duration};
use tokio::{
    sync::mpsc::Receiver,
    task::JoinHandle,
    time::{Instant, sleep, timeout},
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

    async fn send(&self, pool: &PgPool) -> sqlx::Result<()> {
        let sent = sqlx::query(NOTIFY).bind(self.json()).execute(pool).await;
        sent.map(drop)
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
    pool: PgPool,
    instance: u64,
    tasks: [JoinHandle<()>; 2],
}

impl Peers {
    /// Starts listening and telling, if the database is one that can be shared.
    pub async fn join(
        database: &Database,
        rooms: Arc<Rooms>,
        presence: Receiver<Presence>,
    ) -> Result<Option<Self>> {
        let Some(pool) = database.postgres().cloned() else {
            return Ok(None);
        };
        let listener = listen(&pool).await.context("can't listen to PostgreSQL")?;
        let hearing = Hearing {
            database: database.clone(),
            rooms,
            last_heard: HashMap::new(),
        };
        let instance = database.instance;
        let tasks = [
            tokio::spawn(hearing.run(listener, pool.clone())),
            tokio::spawn(tell(pool.clone(), instance, presence)),
        ];
        Ok(Some(Self {
            pool,
            instance,
            tasks,
        }))
    }

    pub async fn leave(self) {
        self.tasks.iter().for_each(JoinHandle::abort);
        let news = News {
            instance: self.instance,
            is_leaving: true,
            ..News::default()
        };
        // Otherwise the silence tells them.
        let _ = news.send(&self.pool).await;
    }
}

async fn listen(pool: &PgPool) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

async fn tell(pool: PgPool, instance: u64, mut presence: Receiver<Presence>) {
    loop {
        let mut news = News {
            instance,
            ..News::default()
        };
        let _ = timeout(BEAT, presence.recv_many(&mut news.presence, BATCH)).await;
        while news.send(&pool).await.is_err() {
            sleep(RETRY).await;
        }
    }
}

struct Hearing {
    database: Database,
    rooms: Arc<Rooms>,
    last_heard: HashMap<u64, Instant>,
}

impl Hearing {
    async fn run(mut self, mut listener: PgListener, pool: PgPool) {
        loop {
            let Err(cause) = self.hear_all(listener).await;
            tracing::error!(
                cause = format!("{cause:#}"),
                "out of touch with the other instances"
            );
            self.rooms.is_in_touch.send_replace(false);
            listener = loop {
                sleep(RETRY).await;
                if let Ok(listener) = listen(&pool).await {
                    break listener;
                }
            };
            tracing::info!("in touch again");
            self.rooms.is_in_touch.send_replace(true);
        }
    }

    async fn hear_all(&mut self, mut listener: PgListener) -> Result<std::convert::Infallible> {
        loop {
            let heard = timeout(SILENCE / 2, listener.try_recv()).await;
            let Some(notification) = heard.context("PostgreSQL is silent")?? else {
                bail!("PostgreSQL has closed the connection");
            };
            match serde_json::from_str::<News>(notification.payload()) {
                Ok(news) if news.instance == self.database.instance => {}
                Ok(news) => self.hear(news).await?,
                Err(error) => tracing::warn!(%error, "a notification makes no sense"),
            }
            self.last_heard.retain(|&instance, heard| {
                let is_there = heard.elapsed() < SILENCE;
                if !is_there {
                    self.rooms.forget(instance);
                }
                is_there
            });
        }
    }

    async fn hear(&mut self, news: News) -> Result<()> {
        self.last_heard.insert(news.instance, Instant::now());
        for presence in news.presence {
            self.rooms.hear(news.instance, presence);
        }
        if news.is_leaving {
            self.rooms.forget(news.instance);
        }
        if let Some((id, version)) = news.changed
            && self.rooms.wants(id, version)
            && let Some(stored) = self.database.load(id).await?
        {
            self.rooms.publish(&stored.state);
        }
        Ok(())
    }
}
