//! The matches in SQLite or PostgreSQL. Both take the same SQL.

use crate::{peers, secret};
use anyhow::{Context, Result};
use bloom_content::{
    online::{Id, Seat, State},
    printable,
};
use sqlx::{
    PgPool, SqlSafeStr, SqlitePool,
    migrate::{Migration, MigrationType, Migrator},
    postgres::PgPoolOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use std::time::Duration;

/// In order. One that has been released never changes.
const MIGRATIONS: [(&str, &str); 1] = [("matches", include_str!("../migrations/0001_matches.sql"))];
/// A request waits this long for a connection.
const PATIENCE: Duration = Duration::from_secs(5);

const INSERT: &str = "INSERT INTO matches \
    (id, version, changed_at, deadline, state, invite_hash, amber_hash, azure_hash) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
/// Of several who change one version at once, only the first finds it still there.
const REPLACE: &str = "UPDATE matches SET version = $2, changed_at = $3, deadline = $4, state = $5, \
    invite_hash = $6, amber_hash = $7, azure_hash = $8 WHERE id = $1 AND version = $2 - 1";

/// A match with the hashes of its secrets.
#[derive(Clone)]
pub struct Stored {
    pub state: State,
    pub invite: Option<String>,
    pub tokens: [Option<String>; 2],
}

impl Stored {
    pub fn seat_of(&self, token: &str) -> Option<Seat> {
        let hash = Some(secret::hash(token));
        let mut seats = Seat::BOTH.into_iter();
        seats.find(|seat| self.tokens[seat.index()] == hash)
    }
}

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

#[derive(Clone)]
pub struct Database {
    pool: Pool,
    /// What this process calls itself among those that share the database.
    pub instance: u64,
}

/// sqlx's types differ for each database, so the same code is compiled for both.
macro_rules! on_either {
    ($database:expr, |$pool:ident| $body:expr) => {
        match &$database.pool {
            Pool::Sqlite($pool) => $body,
            Pool::Postgres($pool) => $body,
        }
    };
}

macro_rules! write_row {
    ($sql:expr, $stored:expr) => {
        sqlx::query($sql)
            .bind($stored.state.id.to_string())
            .bind(i64::try_from($stored.state.version)?)
            .bind($stored.state.changed_at)
            .bind($stored.state.deadline)
            .bind(serde_json::to_string(&$stored.state)?)
            .bind(&$stored.invite)
            .bind(&$stored.tokens[0])
            .bind(&$stored.tokens[1])
    };
}

impl Database {
    /// Connects, and brings the tables up to date. An error never quotes a URL, which may hold a password.
    pub async fn open(place: String) -> Result<Self> {
        let pool = match place.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                let pool = PgPoolOptions::new()
                    .acquire_timeout(PATIENCE)
                    .connect(&place);
                Pool::Postgres(pool.await.context("can't connect to PostgreSQL")?)
            }
            Some(("sqlite", file)) => Pool::Sqlite(open_file(file).await?),
            _ => Pool::Sqlite(open_file(&place).await?),
        };
        let instance = secret::number();
        let database = Self { pool, instance };
        let migrations = MIGRATIONS
            .into_iter()
            .zip(1..)
            .map(|((name, sql), version)| {
                let (kind, sql) = (MigrationType::Simple, sql.into_sql_str());
                Migration::new(version, name.into(), kind, sql, false)
            });
        let migrator = Migrator::with_migrations(migrations.collect());
        on_either!(database, |pool| migrator.run(pool).await)
            .context("can't migrate the database, which may be a later release's")?;
        Ok(database)
    }

    pub fn kind(&self) -> &'static str {
        self.postgres().map_or("sqlite", |_| "postgres")
    }

    pub fn postgres(&self) -> Option<&PgPool> {
        match &self.pool {
            Pool::Postgres(pool) => Some(pool),
            Pool::Sqlite(_) => None,
        }
    }

    pub async fn load(&self, id: Id) -> Result<Option<Stored>> {
        const SQL: &str =
            "SELECT state, invite_hash, amber_hash, azure_hash FROM matches WHERE id = $1";
        let row: Option<(String, _, _, _)> = on_either!(self, |pool| {
            let query = sqlx::query_as(SQL).bind(id.to_string());
            query.fetch_optional(pool).await?
        });
        let Some((state, invite, amber, azure)) = row else {
            return Ok(None);
        };
        Ok(Some(Stored {
            state: serde_json::from_str(&state).with_context(|| format!("{id} is damaged"))?,
            invite,
            tokens: [amber, azure],
        }))
    }

    pub async fn add(&self, new: &Stored) -> Result<()> {
        on_either!(self, |pool| {
            write_row!(INSERT, new).execute(pool).await?;
        });
        Ok(())
    }

    /// Stores a match's next version with any rematch, and tells the other instances, all or
    /// nothing. Returns whether it was the first to.
    pub async fn replace(&self, next: &Stored, rematch: Option<&Stored>) -> Result<bool> {
        on_either!(self, |pool| {
            let mut transaction = pool.begin().await?;
            let replaced = write_row!(REPLACE, next).execute(&mut *transaction).await?;
            if replaced.rows_affected() == 0 {
                return Ok(false);
            }
            if let Some(rematch) = rematch {
                write_row!(INSERT, rematch)
                    .execute(&mut *transaction)
                    .await?;
            }
            if self.postgres().is_some() {
                let news = peers::of_change(self.instance, &next.state);
                let notify = sqlx::query(peers::NOTIFY).bind(news);
                notify.execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        });
        Ok(true)
    }

    /// Some of the matches in which a player's time has run out.
    pub async fn out_of_time(&self, now: i64) -> Result<Vec<Id>> {
        const SQL: &str = "SELECT id FROM matches WHERE deadline <= $1 LIMIT 1000";
        let ids: Vec<String> = on_either!(self, |pool| {
            sqlx::query_scalar(SQL).bind(now).fetch_all(pool).await?
        });
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// Deletes the matches that haven't changed since a time, and counts them. A running clock ends its match first.
    pub async fn expire(&self, before: i64) -> Result<u64> {
        const SQL: &str = "DELETE FROM matches WHERE changed_at < $1 AND deadline IS NULL";
        Ok(on_either!(self, |pool| {
            let deleted = sqlx::query(SQL).bind(before).execute(pool).await?;
            deleted.rows_affected()
        }))
    }

    pub async fn check(&self) -> Result<()> {
        const SQL: &str = "SELECT id FROM matches LIMIT 1";
        on_either!(self, |pool| {
            sqlx::query(SQL).execute(pool).await?;
        });
        Ok(())
    }

    pub async fn close(&self) {
        on_either!(self, |pool| pool.close().await);
    }
}

/// SQLite has one writer at a time, and a queue for one connection is fairer than its retries.
async fn open_file(file: &str) -> Result<SqlitePool> {
    let options = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .acquire_timeout(PATIENCE);
    let opened = pool.connect_with(options).await;
    // What is no file may be a mistyped URL.
    let name = file.rsplit(['@', '=']).next().unwrap_or_default();
    opened.with_context(|| format!("can't open the SQLite file {}", printable(name)))
}
