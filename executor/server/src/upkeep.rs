//! What happens with nobody asking: clocks run out or are put back, and abandoned matches expire.

use crate::{
    Server,
    matches::{Matches, now},
};
use bloom_content::online::{Id, Refusal};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::time::{MissedTickBehavior, interval};

const CLOCKS: Duration = Duration::from_millis(250);
const EXPIRY: Duration = Duration::from_secs(600);

/// Every instance does this, and only one's change to a match counts.
pub async fn run(server: Arc<Server>, keep: Duration) {
    let matches = &server.matches;
    let (mut clocks, mut expiry) = (interval(CLOCKS), interval(EXPIRY.min(keep / 4)));
    clocks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut is_up, mut outage) = (
        matches.database.watch(),
        matches.uptime.latest_outage.subscribe(),
    );
    while is_up.wait_for(|&is_up| is_up).await.is_ok() {
        // A failure is logged where it happens.
        let _ = tokio::select! {
            _ = clocks.tick() => end_overdue(matches).await,
            _ = expiry.tick() => expire(matches, keep).await,
            // Followers whose sockets have lasted through an outage need the new deadline.
            _ = outage.changed() => check_clocks(matches, matches.rooms.with_running_clocks()).await,
        };
    }
}

async fn end_overdue(matches: &Matches) -> Result<(), Refusal> {
    check_clocks(matches, matches.rows.overdue(now()).await?).await
}

async fn check_clocks(matches: &Matches, ids: Vec<Id>) -> Result<(), Refusal> {
    for id in ids {
        matches.database.check_up()?;
        // A damaged match must not hold up the others.
        let _ = matches.check_clock(id).await;
    }
    Ok(())
}

async fn expire(matches: &Matches, keep: Duration) -> Result<(), Refusal> {
    matches.quota.forget_idle(Instant::now());
    let before = now() - keep.as_millis() as i64;
    while let expired @ 1.. = matches.rows.expire(before).await? {
        tracing::info!(matches = expired, "expired");
    }
    matches.uptime.forget_outages(before).await
}
