//! The real referee behind pretend sockets, whose lines a test can cut.

use bloom_content::online::*;
use bloom_session::{SocketNews, SocketOrder};
use std::collections::{BTreeMap, BTreeSet};

/// Where it pretends to be.
pub const ADDRESS: &str = "https://play.example.org/";
pub const INVITE: &str = "0123456789abcdef0123456789abcdef";

/// How a device's connection behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Line {
    #[default]
    Up,
    /// Sockets close, and don't open.
    Down,
    /// Nothing passes, and nothing says so.
    Dead,
    /// Requests arrive, and nothing comes back.
    OneWay,
}

/// Whether the server can take a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Condition {
    #[default]
    Serving,
    /// Sockets close, and don't open.
    Stopped,
    /// Its database has failed, so it refuses every request.
    Failing,
}

/// What the server's database holds.
#[derive(Clone, Default)]
pub struct Backup {
    matches: BTreeMap<Id, Hosted>,
    served_at: i64,
}

#[derive(Clone)]
pub struct Hosted {
    pub state: State,
    pub tokens: [Option<String>; 2],
}

impl Hosted {
    fn seat_of(&self, token: &str) -> Result<Seat, Refusal> {
        let mut seats = Seat::BOTH.into_iter();
        let seat = seats.find(|seat| self.tokens[seat.index()].as_deref() == Some(token));
        seat.ok_or_else(|| Refusal::new(Status::FORBIDDEN, "wrong token"))
    }
}

#[derive(Default)]
struct Device {
    line: Line,
    socket: Option<u32>,
    followed: BTreeMap<Id, Option<Seat>>,
    inbox: Vec<SocketNews>,
}

impl Device {
    fn push(&mut self, push: &Push) {
        let socket = self.socket.filter(|_| self.line == Line::Up);
        let text = serde_json::to_string(push).unwrap();
        self.inbox
            .extend(socket.map(|socket| SocketNews::Text(socket, text)));
    }

    fn close(&mut self) -> Option<u32> {
        self.followed.clear();
        self.socket.take()
    }
}

#[derive(Default)]
pub struct Server {
    pub matches: BTreeMap<Id, Hosted>,
    /// Each URL that has been called, and each text sent.
    pub heard: Vec<String>,
    /// What it answers to every request instead.
    pub refusing: Option<Status>,
    /// The matches whose rows it can't read.
    pub damaged: BTreeSet<Id>,
    condition: Condition,
    /// When it could last take a move.
    served_at: i64,
    outages: Vec<Outage>,
    devices: BTreeMap<usize, Device>,
    told: BTreeMap<Id, (u64, [bool; 2])>,
    serial: u64,
    now: i64,
}

impl Server {
    /// A socket that has lost anything can't carry on.
    pub fn set_line(&mut self, device: usize, line: Line) {
        let device = self.devices.entry(device).or_default();
        if line == Line::Down {
            let closed = device.close();
            device.inbox.extend(closed.map(SocketNews::Closed));
        } else if device.line != Line::Up {
            device.close();
        }
        device.line = line;
    }

    /// Every socket closes at a change.
    pub fn set_condition(&mut self, condition: Condition) {
        for device in self.devices.values_mut() {
            let closed = device.close();
            device.inbox.extend(closed.map(SocketNews::Closed));
        }
        if condition == Condition::Serving {
            self.outages.push(Outage::between(self.served_at, self.now));
        }
        self.condition = condition;
    }

    pub fn back_up(&self) -> Backup {
        Backup {
            matches: self.matches.clone(),
            served_at: self.served_at,
        }
    }

    /// Restarts on another database.
    pub fn restore(&mut self, backup: Backup) {
        self.matches = backup.matches;
        self.served_at = backup.served_at;
        self.outages.clear();
        self.set_condition(Condition::Serving);
    }

    pub fn carry_out(&mut self, number: usize, order: SocketOrder) {
        let device = self.devices.entry(number).or_default();
        match order {
            SocketOrder::Open(socket, url) => {
                device.close();
                let line = match self.condition {
                    Condition::Stopped => Line::Down,
                    _ => device.line,
                };
                device.socket = Some(socket).filter(|_| line == Line::Up);
                device.inbox.extend(device.socket.map(SocketNews::Opened));
                device
                    .inbox
                    .extend((line == Line::Down).then_some(SocketNews::Closed(socket)));
                self.heard.push(url);
            }
            SocketOrder::Send(socket, text)
                if device.socket == Some(socket) && device.line != Line::Dead =>
            {
                let answer = self.answer(number, serde_json::from_str(&text).unwrap());
                let device = self.devices.entry(number).or_default();
                device.push(&answer.map_or_else(Push::Refused, Push::Done));
                self.heard.push(text);
            }
            SocketOrder::Send(..) => {}
            SocketOrder::Close(_) => drop(device.close()),
        }
    }

    /// Moves on to this time, and returns what has come for a device.
    pub fn news(&mut self, device: usize, now: i64) -> Vec<SocketNews> {
        self.advance(now);
        std::mem::take(&mut self.devices.entry(device).or_default().inbox)
    }

    pub fn advance(&mut self, now: i64) {
        let beat = |time: i64| time / (1000 * BEAT_SECONDS as i64);
        if beat(now) != beat(self.now) {
            self.devices
                .values_mut()
                .for_each(|each| each.push(&Push::Beat));
        }
        self.now = now;
        if self.condition == Condition::Serving {
            self.served_at = now;
            self.keep_up();
        }
    }

    /// Keeps the clocks, and pushes what has changed.
    fn keep_up(&mut self) {
        for id in Vec::from_iter(self.matches.keys().copied()) {
            self.matches.entry(id).and_modify(|hosted| {
                hosted.state.pause_for(&self.outages, self.now);
                hosted.state.check_clock(self.now);
            });
            let snapshot = self.snapshot(id);
            let standing = (snapshot.state.version, snapshot.present);
            if self.told.insert(id, standing) != Some(standing) {
                let (devices, push) = (self.devices.values_mut(), Push::Changed(snapshot));
                devices
                    .filter(|it| it.followed.contains_key(&id))
                    .for_each(|it| it.push(&push));
            }
        }
    }

    /// The match that was made last.
    pub fn latest(&mut self) -> &mut State {
        &mut self
            .matches
            .values_mut()
            .last()
            .expect("a match is made")
            .state
    }

    fn snapshot(&self, id: Id) -> Snapshot {
        let is_present = |seat| {
            self.devices
                .values()
                .any(|it| it.followed.get(&id) == Some(&Some(seat)))
        };
        Snapshot {
            state: self.matches[&id].state.clone(),
            now: self.now,
            present: Seat::BOTH.map(is_present),
        }
    }

    fn answer(&mut self, device: usize, request: Request) -> Result<Reply, Refusal> {
        let failure = (self.condition == Condition::Failing).then_some(Status::UNAVAILABLE);
        failure
            .or(self.refusing)
            .map_or(Ok(()), |status| Err(Refusal::new(status, "refused")))?;
        self.serial += 1;
        let (fresh_id, fresh_token) = (Id::from(self.serial), format!("token-{}", self.serial));
        let (mut reply, now) = (Reply::default(), self.now);
        let followed = &mut self.devices.entry(device).or_default().followed;
        let id = match &request {
            Request::Make(terms) => {
                let (state, mut tokens) = (State::new(fresh_id, terms, now)?, [None, None]);
                tokens[terms.side.index()] = Some(fresh_token.clone());
                self.matches.insert(fresh_id, Hosted { state, tokens });
                reply.invite = Some(INVITE.into());
                fresh_id
            }
            Request::Leave { id } => {
                followed.remove(id);
                return Ok(reply);
            }
            Request::Follow { id, .. } | Request::Join { id, .. } | Request::Act { id, .. } => *id,
        };
        if self.damaged.contains(&id) {
            return Err(Refusal::new(Status::DAMAGED, "damaged"));
        }
        let hosted = self.matches.get_mut(&id);
        let hosted = hosted.ok_or_else(|| Refusal::new(Status::NOT_FOUND, "no such match"))?;
        match request {
            Request::Follow { token, .. } => {
                followed.insert(id, token.map(|token| hosted.seat_of(&token)).transpose()?);
            }
            Request::Join { invite, .. } if invite != INVITE => {
                return Err(Refusal::new(Status::FORBIDDEN, "wrong invite"));
            }
            Request::Join { token, .. } => {
                let seat = hosted.seat_of(&token).or_else(|_| hosted.state.join(now))?;
                hosted.tokens[seat.index()] = Some(token);
                reply.seat = Some(seat);
            }
            Request::Act { token, act, .. } => {
                if hosted.state.act(hosted.seat_of(&token)?, &act, now)? == Effect::Rematch {
                    let (state, mut tokens) =
                        (hosted.state.begin_rematch(fresh_id)?, hosted.tokens.clone());
                    tokens.reverse();
                    self.matches.insert(fresh_id, Hosted { state, tokens });
                }
            }
            Request::Make(_) | Request::Leave { .. } => {}
        }
        reply.token = Some(fresh_token);
        reply.snapshot = Some(self.snapshot(id));
        Ok(reply)
    }
}
