//! A room for each followed match: its followers at this instance, and its players' presence at any.

mod report;

pub use report::Report;

use crate::matches::now;
use bloom_matches::online::{HeldSeat, MatchState, OnlineId, Seat, Snapshot};
use report::Unreported;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::{Notify, watch};

/// What a room's followers see. A slow follower skips to the latest view, so nothing piles up.
#[derive(Clone, Default)]
pub struct View {
    pub state: Option<Arc<MatchState>>,
    pub present: [bool; 2],
}

#[derive(Default)]
struct Room {
    view: watch::Sender<View>,
    followers: usize,
    /// How many sockets at this instance hold each seat.
    here: [usize; 2],
    /// How often each seat's sockets have been shut out. Those from before aren't counted in `here`.
    unlinks: [u64; 2],
}

#[derive(Default)]
struct Registry {
    rooms: HashMap<OnlineId, Room>,
    /// The seats whose players are at each other instance, even in matches that have no room here.
    elsewhere: HashMap<u64, HashMap<OnlineId, [bool; 2]>>,
    /// What the other instances have yet to be told, if there can be any.
    unreported: Option<Unreported>,
}

impl Registry {
    fn present_here(&self, id: OnlineId) -> [bool; 2] {
        let room = self.rooms.get(&id);
        room.map_or([false; 2], |room| room.here.map(|sockets| sockets > 0))
    }

    fn present(&self, id: OnlineId) -> [bool; 2] {
        let elsewhere = self.elsewhere.values().filter_map(|seats| seats.get(&id));
        elsewhere.fold(self.present_here(id), |so_far, there| {
            [0, 1].map(|seat| so_far[seat] || there[seat])
        })
    }

    fn take_report(&mut self) -> Option<Report> {
        let mut news = self.unreported.take()?;
        let report = news.take_report(|id| self.present_here(id));
        self.unreported = Some(news);
        report
    }

    fn publish_presence(&self, id: OnlineId) {
        if let Some(room) = self.rooms.get(&id) {
            let present = self.present(id);
            room.view
                .send_if_modified(|view| std::mem::replace(&mut view.present, present) != present);
        }
    }
}

pub struct Rooms {
    registry: Mutex<Registry>,
    /// Wakes whoever waits for the next report.
    has_news: Notify,
}

/// A socket's place in a room, until it is dropped.
pub struct Follower {
    rooms: Arc<Rooms>,
    id: OnlineId,
    /// The seat, and its count of unlinks when it was taken.
    seat: Option<(Seat, u64)>,
}

impl Rooms {
    pub fn new(has_peers: bool) -> Arc<Self> {
        let registry = Registry {
            unreported: has_peers.then(Unreported::default),
            ..Registry::default()
        };
        Arc::new(Self {
            registry: Mutex::new(registry),
            has_news: Notify::new(),
        })
    }

    /// Enters a match's room. Call it before reading the match, so that no change is missed.
    pub fn enter(self: &Arc<Self>, id: OnlineId) -> (Follower, watch::Receiver<View>) {
        let mut registry = self.lock();
        let room = registry.rooms.entry(id).or_default();
        room.followers += 1;
        let view = room.view.subscribe();
        registry.publish_presence(id);
        let follower = Follower {
            rooms: self.clone(),
            id,
            seat: None,
        };
        (follower, view)
    }

    /// Pushes a state to its followers, unless they have it or a later state.
    pub fn publish(&self, state: &MatchState) {
        if let Some(room) = self.lock().rooms.get(&state.id)
            && lacks(room, state.version)
        {
            let state = Some(Arc::new(state.clone()));
            room.view.send_modify(|view| view.state = state);
        }
    }

    /// Whether the match has followers here who lack this version.
    pub fn wants(&self, id: OnlineId, version: u64) -> bool {
        let registry = self.lock();
        (registry.rooms.get(&id)).is_some_and(|room| lacks(room, version))
    }

    /// The matches that are followed here, and in which a clock runs.
    pub fn with_running_clocks(&self) -> Vec<OnlineId> {
        let running = |room: &Room| {
            let view = room.view.borrow();
            let state = view.state.as_ref()?;
            state.deadline.map(|_| state.id)
        };
        self.lock().rooms.values().filter_map(running).collect()
    }

    /// Whether a seat's player has the match open, at any instance.
    pub fn is_present(&self, id: OnlineId, seat: Seat) -> bool {
        self.lock().present(id)[seat.index()]
    }

    /// Adds the time and the players' presence to a state.
    pub fn snapshot(&self, state: MatchState) -> Snapshot {
        Snapshot {
            present: self.lock().present(state.id),
            now: now(),
            state,
        }
    }

    /// Stops counting the sockets in these seats as present, at every instance.
    pub fn unseat_everywhere(&self, seats: Vec<HeldSeat>) {
        let mut registry = self.lock();
        self.unseat(&mut registry, &seats);
        self.report(&mut registry, |news| news.unlinked.extend(seats));
    }

    /// Waits until there is something to tell the other instances. Cancelling the wait loses nothing.
    pub async fn next_report(&self) -> Report {
        loop {
            if let Some(report) = self.lock().take_report() {
                return report;
            }
            self.has_news.notified().await;
        }
    }

    /// Takes in another instance's report.
    pub fn apply_report(&self, instance: u64, report: Report) {
        let mut registry = self.lock();
        for (id, seats) in report.presence {
            let there = registry.elsewhere.entry(instance).or_default();
            match seats.contains(&true) {
                true => there.insert(id, seats),
                false => there.remove(&id),
            };
            registry.publish_presence(id);
        }
        self.unseat(&mut registry, &report.unlinked);
        if report.asks {
            let seated = registry.rooms.iter().filter(|(_, it)| it.here != [0; 2]);
            let ids = Vec::from_iter(seated.map(|(&id, _)| id));
            self.report(&mut registry, |news| news.presence.extend(ids));
        }
    }

    /// Marks the players at an instance that has gone as absent.
    pub fn remove_instance(&self, instance: u64) {
        let mut registry = self.lock();
        let seats = registry.elsewhere.remove(&instance).unwrap_or_default();
        (seats.into_keys()).for_each(|id| registry.publish_presence(id));
    }

    /// Forgets where the players at other instances are, and asks. For an instance that has missed
    /// reports.
    pub fn ask_for_presence(&self) {
        let instances = Vec::from_iter(self.lock().elsewhere.keys().copied());
        (instances.into_iter()).for_each(|instance| self.remove_instance(instance));
        self.report(&mut self.lock(), |news| news.asks = true);
    }

    fn report(&self, registry: &mut Registry, add: impl FnOnce(&mut Unreported)) {
        if let Some(news) = &mut registry.unreported {
            add(news);
            self.has_news.notify_one();
        }
    }

    fn unseat(&self, registry: &mut Registry, seats: &[HeldSeat]) {
        for &HeldSeat { id, seat } in seats {
            if let Some(room) = registry.rooms.get_mut(&id) {
                room.here[seat.index()] = 0;
                room.unlinks[seat.index()] += 1;
                self.announce_presence(registry, id);
            }
        }
    }

    /// Tells the followers and the other instances that a match's players here have changed.
    fn announce_presence(&self, registry: &mut Registry, id: OnlineId) {
        registry.publish_presence(id);
        self.report(registry, |news| news.presence.extend([id]));
    }

    fn lock(&self) -> MutexGuard<'_, Registry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn lacks(room: &Room, version: u64) -> bool {
    let view = room.view.borrow();
    view.state.as_ref().is_none_or(|had| had.version < version)
}

impl Follower {
    pub fn seat(&self) -> Option<Seat> {
        self.seat.map(|(seat, _)| seat)
    }

    /// Sets the seat whose player this follower shows as present.
    pub fn set_seat(&mut self, seat: Option<Seat>) {
        let mut registry = self.rooms.lock();
        let before = registry.present_here(self.id);
        let Some(room) = registry.rooms.get_mut(&self.id) else {
            return;
        };
        if let Some((old, unlinks)) = self.seat
            && unlinks == room.unlinks[old.index()]
        {
            room.here[old.index()] -= 1;
        }
        if let Some(new) = seat {
            room.here[new.index()] += 1;
        }
        self.seat = seat.map(|seat| (seat, room.unlinks[seat.index()]));
        if registry.present_here(self.id) != before {
            self.rooms.announce_presence(&mut registry, self.id);
        }
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.set_seat(None);
        let rooms = &mut self.rooms.lock().rooms;
        if let Some(room) = rooms.get_mut(&self.id) {
            room.followers -= 1;
            if room.followers == 0 {
                rooms.remove(&self.id);
            }
        }
    }
}
