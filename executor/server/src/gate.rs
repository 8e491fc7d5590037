//! The limits on connections. At a limit, the oldest one that holds no seat makes room, so idle
//! ones can't keep a player out.

use anyhow::{Context, Result};
use std::{
    collections::{BTreeSet, HashMap},
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio_util::sync::CancellationToken;

/// Open files that are kept for the database, the site, and connections on their way out.
const SPARE_FILES: u64 = 128;

/// What the limits count as one address. One household has a whole IPv6 network.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub struct Gate {
    most: usize,
    most_per_address: usize,
    inside: Mutex<Inside>,
}

#[derive(Default)]
struct Inside {
    arrivals: u64,
    guests: HashMap<u64, Guest>,
    all: Crowd,
    by_address: HashMap<IpAddr, Crowd>,
}

struct Guest {
    address: Option<IpAddr>,
    is_seated: bool,
    evicted: CancellationToken,
}

#[derive(Default)]
struct Crowd {
    size: usize,
    /// By their numbers, so the oldest comes first.
    unseated: BTreeSet<u64>,
}

/// A connection's place, until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    number: u64,
    /// Says that it must make room.
    pub evicted: CancellationToken,
}

impl Inside {
    fn add(&mut self, number: u64, guest: Guest) {
        let own = guest
            .address
            .map(|it| self.by_address.entry(it).or_default());
        for crowd in own.into_iter().chain([&mut self.all]) {
            crowd.size += 1;
            crowd.unseated.extend((!guest.is_seated).then_some(number));
        }
        self.guests.insert(number, guest);
    }

    fn remove(&mut self, number: u64) -> Option<Guest> {
        let guest = self.guests.remove(&number)?;
        let own = guest.address.and_then(|it| self.by_address.get_mut(&it));
        for crowd in own.into_iter().chain([&mut self.all]) {
            crowd.size -= 1;
            crowd.unseated.remove(&number);
        }
        if let Some(address) = guest.address.filter(|it| self.by_address[it].size == 0) {
            self.by_address.remove(&address);
        }
        Some(guest)
    }

    /// Returns whether there is room, among all or among those of one address.
    fn make_room(&mut self, address: Option<IpAddr>, most: usize) -> bool {
        let crowd = address.map_or(Some(&self.all), |it| self.by_address.get(&it));
        let Some(full) = crowd.filter(|crowd| crowd.size >= most) else {
            return true;
        };
        let oldest = full.unseated.first().copied();
        let evicted = oldest.and_then(|number| self.remove(number));
        evicted.map(|guest| guest.evicted.cancel()).is_some()
    }
}

impl Gate {
    pub fn new(most: NonZeroU32, most_per_address: NonZeroU32) -> Result<Arc<Self>> {
        let wanted = u64::from(most.get());
        let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES);
        let files = files.context("can't raise the limit on open files")?;
        let most = wanted.min(files.saturating_sub(SPARE_FILES)).max(1);
        if most < wanted {
            tracing::warn!(connections = most, "the limit on open files allows no more");
        }
        Ok(Arc::new(Self {
            most: most as usize,
            most_per_address: most_per_address.get() as usize,
            inside: Mutex::default(),
        }))
    }

    /// Lets a connection in, unless seated players fill the room. A proxy's has no address yet.
    pub fn admit(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Pass> {
        let mut inside = self.lock();
        let fits_address = address.is_none() || inside.make_room(address, self.most_per_address);
        if !fits_address || !inside.make_room(None, self.most) {
            return None;
        }
        inside.arrivals += 1;
        let (number, evicted) = (inside.arrivals, CancellationToken::new());
        let guest = Guest {
            address,
            is_seated: false,
            evicted: evicted.clone(),
        };
        inside.add(number, guest);
        Some(Pass {
            gate: self.clone(),
            number,
            evicted,
        })
    }

    fn lock(&self) -> MutexGuard<'_, Inside> {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    /// Counts it among those of an address, and returns whether there is room there.
    pub fn come_from(&self, address: IpAddr) -> bool {
        let mut inside = self.gate.lock();
        let Some(mut guest) = inside.remove(self.number) else {
            return false;
        };
        let fits = inside.make_room(Some(address), self.gate.most_per_address);
        guest.address = fits.then_some(address);
        inside.add(self.number, guest);
        fits
    }

    pub fn set_seated(&self, is_seated: bool) {
        let mut inside = self.gate.lock();
        if let Some(guest) = inside.remove(self.number) {
            inside.add(self.number, Guest { is_seated, ..guest });
        }
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.lock().remove(self.number);
    }
}
