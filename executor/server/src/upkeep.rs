//! What happens with nobody asking: clocks run out, and abandoned matches expire.

use crate::{Server, matches::now};
use anyhow::Result;
use std::{sync::Arc, time::Duration};
use tokio::time::{MissedTickBehavior, interval};

const CLOCKS: Duration = Duration::from_millis(250);
const EXPIRY: Duration = Duration::from_secs(600);

/// Every instance does this, and only one's change to a match counts.
pub async fn run(server: Arc<Server>, keep: Duration) {
    let (mut clocks, mut expiry) = (interval(CLOCKS), interval(EXPIRY.min(keep / 4)));
    clocks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut is_failing = false;
    loop {
        let done = tokio::select! {
            _ = clocks.tick() => check_clocks(&server).await,
            _ = expiry.tick() => expire(&server, keep).await,
        };
        if let (Err(cause), false) = (&done, is_failing) {
            tracing::error!(cause = format!("{cause:#}"), "the upkeep has failed");
        }
        is_failing = done.is_err();
    }
}

async fn check_clocks(server: &Server) -> Result<()> {
    for id in server.matches.database.out_of_time(now()).await? {
        // A failure is logged where it happens, and must not hold up the other matches.
        let _ = server.matches.check_clock(id).await;
    }
    Ok(())
}

async fn expire(server: &Server, keep: Duration) -> Result<()> {
    server.matches.forget_makers();
    let before = now() - keep.as_millis() as i64;
    let matches = server.matches.database.expire(before).await?;
    if matches > 0 {
        tracing::info!(matches, "expired");
    }
    Ok(())
}
