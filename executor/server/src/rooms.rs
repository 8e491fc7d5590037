//! Who follows which match here, and which of its players are present, here or elsewhere.

use bloom_content::online::{Id, Seat, State};
use serde::{Deserialize, Serialize};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::{mpsc, watch};

/// How many reports may wait for the other instances to be told.
const BACKLOG: usize = 65_536;

/// What followers see. A slow one skips to the latest, so nothing piles up for them.
#[derive(Clone, Default)]
pub struct View {
    pub state: Option<Arc<State>>,
    pub present: [bool; 2],
}

/// Which of a match's players are at one instance.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Presence {
    id: Id,
    seats: [bool; 2],
    /// Whether that instance has yet to hear the same of the others.
    asks: bool,
}

#[derive(Default)]
struct Room {
    view: watch::Sender<View>,
    followers: usize,
    here: [usize; 2],
    elsewhere: HashMap<u64, [bool; 2]>,
    has_asked: bool,
}

impl Room {
    fn show_presence(&self) {
        let is_present =
            |seat: usize| self.here[seat] > 0 || self.elsewhere.values().any(|seats| seats[seat]);
        let present = [0, 1].map(is_present);
        self.view.send_if_modified(|view| {
            let has_changed = view.present != present;
            view.present = present;
            has_changed
        });
    }

    fn presence(&self, id: Id, asks: bool) -> Presence {
        let seats = self.here.map(|sockets| sockets > 0);
        Presence { id, seats, asks }
    }
}

pub struct Rooms {
    rooms: Mutex<HashMap<Id, Room>>,
    to_peers: Option<mpsc::Sender<Presence>>,
}

/// A socket's place in a room, until it is dropped.
pub struct Follower {
    rooms: Arc<Rooms>,
    id: Id,
    seat: Option<Seat>,
}

impl Rooms {
    /// The receiver gets what other instances must be told, if there can be any.
    pub fn new(has_peers: bool) -> (Arc<Self>, mpsc::Receiver<Presence>) {
        let (sender, receiver) = mpsc::channel(BACKLOG);
        let rooms = Self {
            rooms: Mutex::default(),
            to_peers: has_peers.then_some(sender),
        };
        (Arc::new(rooms), receiver)
    }

    /// Enter before reading the match, and no change can fall between the two.
    pub fn enter(self: &Arc<Self>, id: Id) -> (Follower, watch::Receiver<View>) {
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

    /// Pushes a state to its followers, unless they have a later one.
    pub fn publish(&self, state: &State) {
        let rooms = self.lock();
        if let Some(room) = rooms
            .get(&state.id)
            .filter(|room| lacks(room, state.version))
        {
            let state = Some(Arc::new(state.clone()));
            room.view.send_modify(|view| view.state = state);
        }
    }

    /// Whether anyone here is waiting for this version.
    pub fn wants(&self, id: Id, version: u64) -> bool {
        self.lock()
            .get(&id)
            .is_some_and(|room| lacks(room, version))
    }

    /// The matches that are followed here, and in which a clock runs.
    pub fn with_running_clocks(&self) -> Vec<Id> {
        let running = |room: &Room| {
            let view = room.view.borrow();
            let state = view.state.as_ref()?;
            state.deadline.map(|_| state.id)
        };
        self.lock().values().filter_map(running).collect()
    }

    pub fn present(&self, id: Id) -> [bool; 2] {
        let rooms = self.lock();
        rooms
            .get(&id)
            .map_or([false; 2], |room| room.view.borrow().present)
    }

    pub fn hear(&self, instance: u64, Presence { id, seats, asks }: Presence) {
        if let Some(room) = self.lock().get_mut(&id) {
            room.elsewhere.insert(instance, seats);
            room.show_presence();
            if asks && room.here != [0; 2] {
                self.tell_peers(room.presence(id, false));
            }
        }
    }

    /// An instance has gone, and its players with it.
    pub fn forget(&self, instance: u64) {
        for room in self.lock().values_mut() {
            if room.elsewhere.remove(&instance).is_some() {
                room.show_presence();
            }
        }
    }

    fn tell_peers(&self, presence: Presence) {
        if let Some(peers) = &self.to_peers {
            // The backlog fills only while the database is away, and then every socket is closed.
            let _ = peers.try_send(presence);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Id, Room>> {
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

    /// From now on it shows this player to be present, or nobody.
    pub fn sit(&mut self, seat: Option<Seat>) {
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
                .tell_peers(room.presence(self.id, !room.has_asked));
        }
        room.has_asked = true;
        self.seat = seat;
        room.show_presence();
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        if self.seat.is_some() {
            self.sit(None);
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
