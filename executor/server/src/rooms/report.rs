//! What the instances tell each other of their players. Each knows where every player is, so it
//! can tell whom to notify without asking.

use bloom_matches::online::{HeldSeat, OnlineId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many entries of each list fit in a notification's 8,000 bytes.
const BATCH: usize = 90;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Which of each match's players are at the sender.
    pub(super) presence: Vec<(OnlineId, [bool; 2])>,
    /// The seats whose players have unlinked their other devices.
    pub(super) unlinked: Vec<HeldSeat>,
    /// Whether the sender wants every other instance to report all its players.
    pub(super) asks: bool,
}

/// What the next reports are to say.
#[derive(Default)]
pub(super) struct Unreported {
    pub presence: BTreeSet<OnlineId>,
    pub unlinked: Vec<HeldSeat>,
    pub asks: bool,
}

impl Unreported {
    /// Takes as much as one report holds, if there is anything to say. `present` tells which of a
    /// match's players are at this instance.
    pub fn take_report(&mut self, present: impl Fn(OnlineId) -> [bool; 2]) -> Option<Report> {
        let ids = std::iter::from_fn(|| self.presence.pop_first()).take(BATCH);
        let presence = Vec::from_iter(ids.map(|id| (id, present(id))));
        let unlinked = (self.unlinked).split_off(self.unlinked.len().saturating_sub(BATCH));
        let asks = std::mem::take(&mut self.asks);
        (asks || !presence.is_empty() || !unlinked.is_empty()).then_some(Report {
            presence,
            unlinked,
            asks,
        })
    }
}
