//! Detects outages: the times in which no instance could store a move.
//!
//! Every instance that can serve writes a heartbeat to the database. A gap between two is an outage,
//! whether the instances were stopped, the database failed or an old backup has come back. Whoever
//! writes the next heartbeat records it, and each clock is paused for it when its match is next read.

use crate::database::{Database, on_either};
use crate::matches::now;
use bloom_matches::online::{Refusal, outage::Outage};
use sqlx::{AssertSqlSafe, Executor};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep},
};

/// How often a heartbeat is written while any clock runs, and while none does.
const BEAT: Duration = Duration::from_millis(250);
const IDLE_BEAT: Duration = Duration::from_secs(5);
/// A longer gap is an outage. A move that waits through a shorter one counts from its arrival.
pub const LONGEST_GAP: Duration = Duration::from_millis(1500);
/// A heartbeat that lies this many milliseconds ahead was written by a wrong clock.
const FAR_AHEAD: i64 = 60_000;

pub struct Uptime {
    database: Database,
    /// When this instance began its last heartbeat.
    last_beat: Mutex<Instant>,
    /// Whether this instance misses the others' changes, and so can't serve.
    pub is_cut_off: AtomicBool,
    /// When the clocks ran again after the latest outage.
    pub latest_outage: watch::Sender<Option<i64>>,
}

/// What the database says of all the instances.
struct ClusterStatus {
    seen_at: Option<i64>,
    is_any_clock_running: bool,
}

impl Uptime {
    /// Returns once the instance can serve, or has found that it can't.
    pub async fn start(database: Database) -> Arc<Self> {
        let uptime = Self {
            database,
            last_beat: Mutex::new(Instant::now()),
            is_cut_off: AtomicBool::new(false),
            latest_outage: watch::Sender::new(None),
        };
        // A failure is logged where it happens, and `run` tries again.
        let _ = uptime.resume().await;
        Arc::new(uptime)
    }

    /// Writes the heartbeats, and brings the instance back into service after a failure.
    pub async fn run(self: Arc<Self>) {
        loop {
            sleep(BEAT).await;
            let _ = match self.database.check_up() {
                Ok(()) => self.beat_if_due().await,
                Err(_) if self.is_cut_off.load(Ordering::SeqCst) => continue,
                Err(_) => self.resume().await,
            };
        }
    }

    /// Records that a move could be stored now. Callers who wait together share one heartbeat.
    pub async fn beat(&self) -> Result<(), Refusal> {
        let asked = Instant::now();
        let mut last_beat = self.last_beat.lock().await;
        self.database.check_up()?;
        if *last_beat <= asked {
            let begun = Instant::now();
            self.write_heartbeat().await?;
            *last_beat = begun;
        }
        Ok(())
    }

    /// The outages that end after a time, the earliest first.
    pub async fn outages_after(&self, time: i64) -> Result<Vec<Outage>, Refusal> {
        const SQL: &str =
            "SELECT began_at, resumed_at FROM outages WHERE resumed_at > $1 ORDER BY began_at";
        let rows: Vec<(i64, i64)> = on_either!(self.database, |connection| {
            sqlx::query_as(SQL).bind(time).fetch_all(connection).await?
        })?;
        let outages = rows.into_iter().map(|(began_at, resumed_at)| Outage {
            began_at,
            resumed_at,
        });
        Ok(outages.collect())
    }

    /// Deletes the outages that ended before a time, unless a clock has yet to be paused for them.
    pub async fn forget_outages(&self, before: i64) -> Result<(), Refusal> {
        const SQL: &str = "DELETE FROM outages WHERE resumed_at < $1 AND NOT EXISTS \
            (SELECT 1 FROM matches WHERE deadline IS NOT NULL AND changed_at < resumed_at)";
        on_either!(self.database, |connection| {
            sqlx::query(SQL).bind(before).execute(connection).await?;
        })
    }

    async fn beat_if_due(&self) -> Result<(), Refusal> {
        let is_any_clock_running = self.read_status().await?.is_any_clock_running;
        if is_any_clock_running || self.last_beat.lock().await.elapsed() >= IDLE_BEAT {
            self.beat().await?;
        }
        Ok(())
    }

    /// Puts the instance into service, after waiting for another instance's heartbeat. With none, the
    /// gap grows long enough to count as an outage, however short the restart or the failure was.
    async fn resume(&self) -> Result<(), Refusal> {
        let first = self.read_status().await?;
        let until = Instant::now() + LONGEST_GAP + BEAT / 2;
        while first.is_any_clock_running
            && Instant::now() < until
            && self.read_status().await?.seen_at == first.seen_at
        {
            sleep(BEAT / 2).await;
        }
        self.write_heartbeat().await?;
        if !self.is_cut_off.load(Ordering::SeqCst) {
            self.database.recover();
        }
        Ok(())
    }

    async fn read_status(&self) -> Result<ClusterStatus, Refusal> {
        const SQL: &str = "SELECT (SELECT MAX(seen_at) FROM uptime), \
            (SELECT MAX(resumed_at) FROM outages), \
            (SELECT MIN(deadline) FROM matches WHERE deadline IS NOT NULL) IS NOT NULL";
        let (seen_at, resumed_at, is_any_clock_running): (_, Option<i64>, _) =
            on_either!(self.database, |connection| {
                sqlx::query_as(SQL).fetch_one(connection).await?
            })?;
        self.latest_outage
            .send_if_modified(|known| std::mem::replace(known, resumed_at) != resumed_at);
        Ok(ClusterStatus {
            seen_at,
            is_any_clock_running,
        })
    }

    /// Writes a heartbeat, and records any outage before it. The transaction is one message, so an
    /// instance that hangs can't block the others, and its first statement makes them take turns. It
    /// also tries a write to `matches`, which may be locked or full on its own.
    async fn write_heartbeat(&self) -> Result<(), Refusal> {
        let now = now();
        let (recent, far_ahead) = (now - LONGEST_GAP.as_millis() as i64, now + FAR_AHEAD);
        let resumed_at = Outage::between(recent, now).resumed_at;
        let sql = format!(
            "BEGIN;
            UPDATE uptime SET seen_at = CASE WHEN seen_at > {far_ahead} THEN {now} ELSE seen_at END;
            INSERT INTO matches (id, version, changed_at, state) VALUES ('heartbeat', 0, {now}, '');
            DELETE FROM outages WHERE resumed_at > {far_ahead};
            INSERT INTO outages SELECT seen_at, {resumed_at} FROM uptime WHERE seen_at < {recent}
                AND EXISTS (SELECT 1 FROM matches WHERE deadline IS NOT NULL AND changed_at < {recent});
            UPDATE uptime SET seen_at = {now} WHERE seen_at < {now};
            DELETE FROM matches WHERE id = 'heartbeat';
            COMMIT"
        );
        on_either!(self.database, |connection| {
            let statements = sqlx::raw_sql(AssertSqlSafe(sql.clone()));
            connection.execute(statements).await?;
        })
    }
}
