//! A room for each followed match: its followers at this instance, and its players' presence at any.

use crate::matches::now;
use bloom_matches::online::{MatchState, OnlineId, Seat, Snapshot};
use serde::{Deserialize, Serialize};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::{mpsc, watch};

/// How many reports of presence may wait to be sent to the other instances.
const BACKLOG: usize = 65_536;

/// What a room's followers see. A slow follower skips to the latest view, so nothing piles up.
#[derive(Clone, Default)]
pub struct View {
    pub state: Option<Arc<MatchState>>,
    pub present: [bool; 2],
}

/// Which of a match's players are at one instance.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Presence {
    id: OnlineId,
    seats: [bool; 2],
    /// Whether the sender wants the other instances to report theirs.
    asks: bool,
}

#[derive(Default)]
struct Room {
    view: watch::Sender<View>,
    followers: usize,
    /// How many sockets at this instance hold each seat.
    here: [usize; 2],
    /// The seats that are held at other instances, by instance.
    elsewhere: HashMap<u64, [bool; 2]>,
    /// Whether the other instances have been asked for their presence.
    has_asked: bool,
}

impl Room {
    fn publish_presence(&self) {
        let is_present =
            |seat: usize| self.here[seat] > 0 || self.elsewhere.values().any(|seats| seats[seat]);
        let present = [0, 1].map(is_present);
        self.view
            .send_if_modified(|view| std::mem::replace(&mut view.present, present) != present);
    }

    fn presence(&self, id: OnlineId, asks: bool) -> Presence {
        let seats = self.here.map(|sockets| sockets > 0);
        Presence { id, seats, asks }
    }
}

pub struct Rooms {
    rooms: Mutex<HashMap<OnlineId, Room>>,
    to_peers: Option<mpsc::Sender<Presence>>,
}

/// A socket's place in a room, until it is dropped.
pub struct Follower {
    rooms: Arc<Rooms>,
    id: OnlineId,
    seat: Option<Seat>,
}

impl Rooms {
    /// Returns the rooms, and the reports of presence to send to any other instances.
    pub fn new(has_peers: bool) -> (Arc<Self>, mpsc::Receiver<Presence>) {
        let (sender, receiver) = mpsc::channel(BACKLOG);
        let rooms = Self {
            rooms: Mutex::default(),
            to_peers: has_peers.then_some(sender),
        };
        (Arc::new(rooms), receiver)
    }

    /// Enters a match's room. Call it before reading the match, so that no change is missed.
    pub fn enter(self: &Arc<Self>, id: OnlineId) -> (Follower, watch::Receiver<View>) {
        let mut rooms = self.lock();
        let room = rooms.entry(id).or_default();
        room.followers += 1;
        let follower = Follower {
            rooms: self.clone(),
            id,
            seat: None,
        };
        (follower, room.view.subscribe())
    }

    /// Pushes a state to its followers, unless they have it or a later state.
    pub fn publish(&self, state: &MatchState) {
        if let Some(room) = self.lock().get(&state.id)
            && lacks(room, state.version)
        {
            let state = Some(Arc::new(state.clone()));
            room.view.send_modify(|view| view.state = state);
        }
    }

    /// Whether the match has followers here who lack this version.
    pub fn wants(&self, id: OnlineId, version: u64) -> bool {
        self.lock()
            .get(&id)
            .is_some_and(|room| lacks(room, version))
    }

    /// The matches that are followed here, and in which a clock runs.
    pub fn with_running_clocks(&self) -> Vec<OnlineId> {
        let running = |room: &Room| {
            let view = room.view.borrow();
            let state = view.state.as_ref()?;
            state.deadline.map(|_| state.id)
        };
        self.lock().values().filter_map(running).collect()
    }

    /// Adds the time and the players' presence to a state.
    pub fn snapshot(&self, state: MatchState) -> Snapshot {
        let rooms = self.lock();
        let room = rooms.get(&state.id);
        Snapshot {
            present: room.map_or([false; 2], |room| room.view.borrow().present),
            now: now(),
            state,
        }
    }

    /// Records which players are at another instance, and answers if that instance asks.
    pub fn set_remote_presence(&self, instance: u64, Presence { id, seats, asks }: Presence) {
        if let Some(room) = self.lock().get_mut(&id) {
            room.elsewhere.insert(instance, seats);
            room.publish_presence();
            if asks && room.here != [0; 2] {
                self.send_to_peers(room.presence(id, false));
            }
        }
    }

    /// Marks the players at an instance that has gone as absent.
    pub fn remove_instance(&self, instance: u64) {
        for room in self.lock().values_mut() {
            if room.elsewhere.remove(&instance).is_some() {
                room.publish_presence();
            }
        }
    }

    fn send_to_peers(&self, presence: Presence) {
        if let Some(peers) = &self.to_peers {
            // The backlog fills only while the database is away, and then every socket is closed.
            let _ = peers.try_send(presence);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<OnlineId, Room>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn lacks(room: &Room, version: u64) -> bool {
    let view = room.view.borrow();
    view.state.as_ref().is_none_or(|had| had.version < version)
}

impl Follower {
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Sets the seat whose player this follower shows as present.
    pub fn set_seat(&mut self, seat: Option<Seat>) {
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.id) else {
            return;
        };
        if let Some(old) = self.seat {
            room.here[old.index()] -= 1;
        }
        if let Some(new) = seat {
            room.here[new.index()] += 1;
        }
        if seat != self.seat || !room.has_asked {
            self.rooms
                .send_to_peers(room.presence(self.id, !room.has_asked));
        }
        room.has_asked = true;
        self.seat = seat;
        room.publish_presence();
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        if self.seat.is_some() {
            self.set_seat(None);
        }
        let mut rooms = self.rooms.lock();
        if let Some(room) = rooms.get_mut(&self.id) {
            room.followers -= 1;
            if room.followers == 0 {
                rooms.remove(&self.id);
            }
        }
    }
}
