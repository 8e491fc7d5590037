//! The socket to one server: opening it, noticing that it has died, and trying again.

use super::SocketOrder;
use crate::Output;
use bloom_content::online::{BEAT_SECONDS, Request, SOCKET_PATH};
use std::collections::VecDeque;

/// In seconds: how long a socket may take to open, to answer, and to say anything at all.
const OPENING: f64 = 10.0;
const ANSWERING: f64 = 6.0;
const SILENCE: f64 = 2.0 * BEAT_SECONDS as f64 + 2.0;
/// The pause after a failure starts at this, and doubles.
const FIRST_PAUSE: f64 = 0.5;
/// With no answer for this many seconds, the player is no longer told that all is well.
const SLOW: f64 = 2.0;

/// How soon a lost connection is wanted back.
#[derive(Clone, Copy, Debug)]
pub(super) enum Urgency {
    Background,
    OnView,
    /// The game must be back before the clocks run again after an outage.
    ShortOfTime,
}

impl Urgency {
    fn longest_pause(self) -> f64 {
        match self {
            Self::Background => 60.0,
            Self::OnView => 5.0,
            Self::ShortOfTime => 1.5,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Closed,
    Opening(u32),
    Open(u32),
}

#[derive(Debug, Default)]
pub(super) struct Connection {
    phase: Phase,
    /// When a closed one is tried again, and any other is given up.
    pub due: f64,
    /// Since a socket last lived until its first beat.
    failures: i32,
    /// The server answers in this order.
    pub asked: VecDeque<Request>,
    /// Whether an answer is overdue.
    pub is_slow: bool,
    /// Whether the last try has ended with the server saying that it can't serve.
    pub is_refused: bool,
}

impl Connection {
    pub fn socket(&self) -> Option<u32> {
        match self.phase {
            Phase::Closed => None,
            Phase::Opening(socket) | Phase::Open(socket) => Some(socket),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open(_))
    }

    /// One failure may be no more than a server's restart, or a phone's change of network.
    pub fn is_lost(&self) -> bool {
        self.failures > 1 && !self.is_open()
    }

    /// When the answer that is awaited counts as overdue.
    pub fn slow_at(&self) -> Option<f64> {
        (!self.asked.is_empty()).then_some(self.due - ANSWERING + SLOW)
    }

    pub fn open(&mut self, server: &str, socket: u32, now: f64, outputs: &mut Vec<Output>) {
        let url = format!("ws{}{SOCKET_PATH}", server.trim_start_matches("http"));
        outputs.push(Output::Socket(SocketOrder::Open(socket, url)));
        self.phase = Phase::Opening(socket);
        self.due = now + OPENING;
    }

    /// It has opened, or something has come over it.
    pub fn note_life(&mut self, now: f64) {
        self.phase = self.socket().map_or(Phase::Closed, Phase::Open);
        self.due = now
            + if self.asked.is_empty() {
                SILENCE
            } else {
                ANSWERING
            };
    }

    pub fn note_beat(&mut self) {
        self.failures = 0;
    }

    pub fn ask(&mut self, request: Request, now: f64, outputs: &mut Vec<Output>) {
        if let Phase::Open(socket) = self.phase {
            let text = serde_json::to_string(&request).expect("it is plain data");
            outputs.push(Output::Socket(SocketOrder::Send(socket, text)));
            self.due = match self.asked.is_empty() {
                true => now + ANSWERING,
                false => self.due,
            };
            self.asked.push_back(request);
        }
    }

    pub fn close(&mut self, outputs: &mut Vec<Output>) {
        let order = self.socket().map(SocketOrder::Close);
        outputs.extend(order.map(Output::Socket));
        self.phase = Phase::Closed;
        self.asked.clear();
    }

    /// `chance` is from 0 to 1, and keeps a server's players from all coming back at once.
    pub fn fail(&mut self, now: f64, urgency: Urgency, chance: f64, outputs: &mut Vec<Output>) {
        self.close(outputs);
        self.is_refused = false;
        let pause = (FIRST_PAUSE * 2f64.powi(self.failures)).min(urgency.longest_pause());
        self.due = now + pause * (1.0 - chance / 2.0);
        self.failures = self.failures.saturating_add(1);
    }

    /// Cuts a pause short.
    pub fn hurry(&mut self) {
        if self.phase == Phase::Closed {
            self.due = 0.0;
        }
    }
}
