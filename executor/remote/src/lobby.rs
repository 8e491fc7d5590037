//! Connections that have yet to show the token. They take no room from those that have.

use crate::limits;
use std::{
    collections::BTreeMap,
    net::{Shutdown, TcpStream},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Each by its id, which counts up.
#[derive(Default)]
pub(crate) struct Lobby(Mutex<BTreeMap<u64, Arc<TcpStream>>>);

impl Lobby {
    /// When it is full, whoever has been silent for longest makes way.
    pub fn enter(&self, id: u64, stream: Arc<TcpStream>) {
        let mut waiting = self.waiting();
        if waiting.len() >= limits::STRANGERS
            && let Some((_, oldest)) = waiting.pop_first()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        waiting.insert(id, stream);
    }

    pub fn leave(&self, id: u64) {
        self.waiting().remove(&id);
    }

    fn waiting(&self) -> MutexGuard<'_, BTreeMap<u64, Arc<TcpStream>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
