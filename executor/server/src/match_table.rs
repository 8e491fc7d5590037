//! The table of matches.

use crate::database::{Database, on_either};
use crate::{matches::now, peers};
use anyhow::{Result, ensure};
use bloom_matches::online::{HostedMatch, MatchState, OnlineId, Refusal, Status};
use sqlx::{Connection, FromRow};

/// A query deals with at most this many matches, so that it ends in time.
const BATCH: i64 = 1000;

const INSERT: &str = "INSERT INTO matches \
    (id, version, changed_at, deadline, state, invite_hash, amber_hash, azure_hash) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
/// Of several writers who change one version at once, only the first finds that version.
const REPLACE: &str = "UPDATE matches SET version = $2, changed_at = $3, deadline = $4, state = $5, \
    invite_hash = $6, amber_hash = $7, azure_hash = $8, damaged_at = NULL \
    WHERE id = $1 AND version = $9";
const LOAD: &str = "SELECT state, version, invite_hash, amber_hash, azure_hash, damaged_at, \
    (SELECT MAX(seen_at) FROM uptime), (SELECT MAX(resumed_at) FROM outages) \
    FROM matches WHERE id = $1";

type Hash = Option<String>;
type Time = Option<i64>;
/// The columns that [`LOAD`] selects.
type Row = (String, i64, Hash, Hash, Hash, Time, Time, Time);

/// A match, and what its clock depends on.
pub struct LoadedMatch {
    pub hosted: HostedMatch,
    /// Since when the match's row was unreadable, if it has only just been repaired.
    pub damaged_at: Time,
    /// When any instance could last store a move.
    pub seen_at: i64,
    /// Whether an outage has ended since the match last changed, or has yet to.
    pub has_outages: bool,
}

impl LoadedMatch {
    fn from_row(id: OnlineId, row: sqlx::Result<Row>) -> Result<Self> {
        let (state, version, invite, amber, azure, damaged_at, seen_at, resumed_at) = row?;
        let state: MatchState = serde_json::from_str(&state)?;
        let is_its_own = state.id == id && i64::try_from(state.version) == Ok(version);
        ensure!(is_its_own, "its state has another id or version");
        state.replay()?;
        Ok(Self {
            damaged_at,
            seen_at: seen_at.unwrap_or_default(),
            has_outages: resumed_at > Some(state.changed_at),
            hosted: HostedMatch {
                state,
                invite_hash: invite,
                token_hashes: [amber, azure],
            },
        })
    }
}

macro_rules! write_row {
    ($sql:expr, $hosted:expr) => {
        sqlx::query($sql)
            .bind($hosted.state.id.to_string())
            .bind(i64::try_from($hosted.state.version)?)
            .bind($hosted.state.changed_at)
            .bind($hosted.state.deadline)
            .bind(serde_json::to_string(&$hosted.state)?)
            .bind(&$hosted.invite_hash)
            .bind(&$hosted.token_hashes[0])
            .bind(&$hosted.token_hashes[1])
    };
}

#[derive(Clone)]
pub struct MatchTable(pub Database);

impl MatchTable {
    pub async fn load(&self, id: OnlineId) -> Result<LoadedMatch, Refusal> {
        let row = on_either!(self.0, |connection| {
            let query = sqlx::query(LOAD).bind(id.to_string());
            let row = query.fetch_optional(connection).await?;
            row.map(|row| Row::from_row(&row))
        })?;
        let message = "there is no such match, or it has expired";
        let row = row.ok_or_else(|| Refusal::new(Status::NOT_FOUND, message))?;
        let cause = match LoadedMatch::from_row(id, row) {
            Ok(loaded) => return Ok(loaded),
            Err(cause) => format!("{cause:#}"),
        };
        if self.mark_damaged(id).await? {
            tracing::error!(cause, "match {id} is damaged");
        }
        Err(Refusal::new(Status::DAMAGED, "the stored match is damaged"))
    }

    /// Stops the match's clock until its row is repaired. Returns whether the damage is new.
    async fn mark_damaged(&self, id: OnlineId) -> Result<bool, Refusal> {
        const SQL: &str = "UPDATE matches SET damaged_at = $2, deadline = NULL \
            WHERE id = $1 AND damaged_at IS NULL";
        on_either!(self.0, |connection| {
            let query = sqlx::query(SQL).bind(id.to_string()).bind(now());
            query.execute(connection).await?.rows_affected() > 0
        })
    }

    pub async fn insert(&self, new: &HostedMatch) -> Result<(), Refusal> {
        on_either!(self.0, |connection| {
            write_row!(INSERT, new).execute(connection).await?;
        })
    }

    /// Replaces a `version` of a match, stores any rematch and notifies the other instances, in one
    /// transaction. Returns false, with nothing stored, if another writer got in first.
    pub async fn replace(
        &self,
        version: u64,
        next: &HostedMatch,
        rematch: Option<&HostedMatch>,
    ) -> Result<bool, Refusal> {
        let has_peers = self.0.postgres().is_some();
        on_either!(self.0, |connection| {
            let mut transaction = connection.begin().await?;
            let replace = write_row!(REPLACE, next).bind(i64::try_from(version)?);
            let is_first = replace.execute(&mut *transaction).await?.rows_affected() > 0;
            if let Some(rematch) = rematch.filter(|_| is_first) {
                let insert = write_row!(INSERT, rematch);
                insert.execute(&mut *transaction).await?;
            }
            if is_first && has_peers {
                let payload = peers::change_notification(self.0.instance, &next.state);
                let notify = sqlx::query(peers::NOTIFY).bind(payload);
                notify.execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
            is_first
        })
    }

    /// Up to [`BATCH`] of the matches whose deadline has passed.
    pub async fn overdue(&self, now: i64) -> Result<Vec<OnlineId>, Refusal> {
        const SQL: &str = "SELECT id FROM matches WHERE deadline <= $1 LIMIT $2";
        let ids: Vec<String> = on_either!(self.0, |connection| {
            let query = sqlx::query_scalar(SQL).bind(now).bind(BATCH);
            query.fetch_all(connection).await?
        })?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// Deletes up to [`BATCH`] of the matches that haven't changed since a time, and counts them. A
    /// match with a running clock stays until that clock has ended it.
    pub async fn expire(&self, before: i64) -> Result<u64, Refusal> {
        const SQL: &str = "DELETE FROM matches WHERE changed_at < $1 AND id IN \
            (SELECT id FROM matches WHERE changed_at < $1 AND deadline IS NULL LIMIT $2)";
        on_either!(self.0, |connection| {
            let query = sqlx::query(SQL).bind(before).bind(BATCH);
            query.execute(connection).await?.rows_affected()
        })
    }
}
