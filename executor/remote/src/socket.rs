//! One page's WebSocket. A thread hears it and another speaks, so input never waits for a frame.

use crate::{
    ToPage,
    codec::Encoder,
    limits,
    protocol::{self, Heard},
};
use bloom_session::Frame;
use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpStream},
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Instant,
};
use tungstenite::{
    Bytes, Error, Message, WebSocket,
    protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
};

/// Words and sounds beyond this many are dropped, so that a slow page gathers no backlog.
const OUTBOX: usize = 64;
/// A close frame has room for little more.
const REASON_BYTES: usize = 120;
/// The close code that tells a page not to connect again unasked.
pub(crate) const REPLACED: u16 = 4000;

/// From a connection to the game's thread.
pub(crate) enum Incoming {
    Joined(Outbox),
    Heard(Heard),
    Left,
}

/// From the game's thread to a connection.
pub(crate) enum Outgoing {
    Frame(Frame),
    Words(ToPage),
    Pong(Bytes),
    Close(CloseCode, String),
}

#[derive(Clone)]
pub(crate) struct Inbox {
    pub letters: SyncSender<(u64, Incoming)>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    /// Waits while the game is behind, which slows a flood down to its pace.
    fn post(&self, id: u64, incoming: Incoming) {
        if self.letters.send((id, incoming)).is_ok() {
            (self.wake)();
        }
    }
}

pub(crate) struct Outbox {
    letters: SyncSender<Outgoing>,
    stream: TcpStream,
}

impl Outbox {
    /// Never waits, and says whether there was room.
    pub fn send(&self, outgoing: Outgoing) -> bool {
        self.letters.try_send(outgoing).is_ok()
    }

    pub fn close_as_replaced(self) {
        self.close(REPLACED.into(), "a newer client has taken over");
    }

    fn close(self, code: CloseCode, reason: &str) {
        if !self.send(Outgoing::Close(code, reason.into())) {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }
}

/// Returns when the connection has ended.
pub(crate) fn converse(
    stream: &TcpStream,
    early: Vec<u8>,
    id: u64,
    inbox: &Inbox,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(limits::SILENCE))?;
    let (letters, outgoing) = mpsc::sync_channel(OUTBOX);
    let outbox = || {
        let letters = letters.clone();
        stream.try_clone().map(|stream| Outbox { letters, stream })
    };
    let ours = outbox()?;
    let games = outbox()?;
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            if speak(stream, outgoing, || {
                inbox.post(id, Incoming::Heard(Heard::Shown))
            })
            .is_err()
            {
                let _ = stream.shutdown(Shutdown::Both);
            }
        })?;
        inbox.post(id, Incoming::Joined(games));
        let (code, reason) = hear(stream, early, &ours, |heard| {
            inbox.post(id, Incoming::Heard(heard))
        });
        ours.close(code, &reason[..reason.floor_char_boundary(REASON_BYTES)]);
        inbox.post(id, Incoming::Left);
        Ok(())
    })
}

/// Returns why the connection ends.
fn hear(
    stream: &TcpStream,
    early: Vec<u8>,
    outbox: &Outbox,
    post: impl Fn(Heard),
) -> (CloseCode, String) {
    let limit = Some(limits::MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit);
    let mut socket =
        WebSocket::from_partially_read(ReadOnlyStream(stream), early, Role::Server, Some(config));
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => match protocol::read(&text) {
                Ok(Heard::Beat) => {}
                Ok(heard) => post(heard),
                Err(cause) => return (CloseCode::Policy, cause),
            },
            Ok(Message::Ping(bytes)) => drop(outbox.send(Outgoing::Pong(bytes))),
            Ok(Message::Pong(_)) => {}
            Ok(Message::Close(_)) | Err(Error::Io(_)) => return (CloseCode::Normal, String::new()),
            Ok(_) => return (CloseCode::Unsupported, "a message is JSON text".into()),
            Err(Error::Capacity(_)) => {
                let cause = format!("a message has at most {} bytes", limits::MESSAGE_BYTES);
                return (CloseCode::Size, cause);
            }
            Err(error) => return (CloseCode::Protocol, error.to_string()),
        }
    }
}

/// Calls `skip` for a frame that the page shows already.
fn speak(
    stream: &TcpStream,
    outgoing: Receiver<Outgoing>,
    skip: impl Fn(),
) -> Result<(), Box<dyn std::error::Error>> {
    let mut socket = WebSocket::from_raw_socket(stream, Role::Server, None);
    let mut encoder = Encoder::default();
    let mut last_beat = Instant::now();
    loop {
        let until_beat = limits::HEARTBEAT.saturating_sub(last_beat.elapsed());
        let next = outgoing.recv_timeout(until_beat).unwrap_or_else(|_| {
            last_beat = Instant::now();
            Outgoing::Words(ToPage::Beat)
        });
        match next {
            Outgoing::Frame(frame) => match encoder.encode(&frame)? {
                Some(packet) => socket.send(Message::binary(packet))?,
                None => skip(),
            },
            Outgoing::Words(words) => socket.send(Message::text(serde_json::to_string(&words)?))?,
            Outgoing::Pong(bytes) => socket.send(Message::Pong(bytes))?,
            Outgoing::Close(code, reason) => {
                let reason = reason.into();
                socket.close(Some(CloseFrame { code, reason }))?;
                return Ok(stream.shutdown(Shutdown::Read)?);
            }
        }
    }
}

/// Drops the replies that a socket makes by itself, which could cut into a frame being sent.
struct ReadOnlyStream<'a>(&'a TcpStream);

impl Read for ReadOnlyStream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for ReadOnlyStream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
