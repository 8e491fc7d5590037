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
const LONGEST_PAUSE_ON_VIEW: f64 = 5.0;
const LONGEST_PAUSE: f64 = 60.0;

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
    pub fn fail(&mut self, now: f64, is_on_view: bool, chance: f64, outputs: &mut Vec<Output>) {
        self.close(outputs);
        let longest = if is_on_view {
            LONGEST_PAUSE_ON_VIEW
        } else {
            LONGEST_PAUSE
        };
        let pause = (FIRST_PAUSE * 2f64.powi(self.failures)).min(longest);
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
