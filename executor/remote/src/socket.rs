//! One page's WebSocket. Frames are encoded on a thread of their own, so input never waits for one.

use crate::protocol::{self, Report};
use crate::{ToPage, codec::Encoder, limits};
use axum::BoxError;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bloom_view::frame::Frame;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use std::sync::Arc;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{self, Instant};
use tokio::{runtime::Handle, task};

/// Messages beyond this many are dropped, so that a slow page gathers no backlog.
const OUTBOX_CAPACITY: usize = 64;
/// The most bytes of a reason that fit in a close frame.
const MAX_REASON_BYTES: usize = 120;
/// The close code that tells a page not to reconnect unasked.
pub(crate) const REPLACED: u16 = 4000;

/// A message from a socket to the game's thread.
pub(crate) enum Incoming {
    /// A page has connected. Dropping its outbox closes it as replaced.
    Joined(Sender<Outgoing>),
    Report(Report),
    Left,
}

/// A message from the game's thread to a socket.
pub(crate) enum Outgoing {
    Frame(Frame),
    Message(ToPage),
}

/// The queue to the game's thread, with each item under its connection's number.
#[derive(Clone)]
pub(crate) struct Inbox {
    pub sender: Sender<(u64, Incoming)>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    /// Queues an item and wakes the game. It waits for room, which slows a flood down.
    async fn post(&self, id: u64, incoming: Incoming) {
        if self.sender.send((id, incoming)).await.is_ok() {
            (self.wake)();
        }
    }
}

/// Serves a socket on a thread that encodes and writes. The runtime's own thread reads.
pub(crate) fn spawn(socket: WebSocket, id: u64, inbox: Inbox) {
    task::spawn_blocking(move || Handle::current().block_on(serve(socket, id, inbox)));
}

async fn serve(socket: WebSocket, id: u64, inbox: Inbox) {
    let (mut sink, stream) = socket.split();
    let (outbox, outgoing) = mpsc::channel(OUTBOX_CAPACITY);
    inbox.post(id, Incoming::Joined(outbox)).await;
    let mut reader = task::spawn(read(stream, id, inbox.clone()));
    let close = tokio::select! {
        close = &mut reader => close.ok().flatten(),
        close = write(&mut sink, outgoing, id, &inbox) => close.ok(),
    };
    reader.abort();
    inbox.post(id, Incoming::Left).await;
    if close.is_some() {
        let _ = time::timeout(limits::IDLE_TIMEOUT, sink.send(Message::Close(close))).await;
    }
}

/// Posts the page's messages until the socket must end, and returns the close frame, if one is due.
async fn read(mut stream: SplitStream<WebSocket>, id: u64, inbox: Inbox) -> Option<CloseFrame> {
    let (code, reason) = loop {
        let Ok(message) = time::timeout(limits::IDLE_TIMEOUT, stream.next()).await else {
            break (close_code::NORMAL, String::new());
        };
        match message? {
            Ok(Message::Text(text)) => match protocol::parse(&text) {
                Ok(Report::Beat) => {}
                Ok(report) => inbox.post(id, Incoming::Report(report)).await,
                Err(reason) => break (close_code::POLICY, reason),
            },
            Ok(Message::Binary(_)) => {
                break (close_code::UNSUPPORTED, "a message is JSON text".into());
            }
            // The next read answers these.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            Err(error) => match error.into_inner().downcast().map(|error| *error) {
                Ok(tungstenite::Error::Capacity(_)) => {
                    let reason =
                        format!("a message has at most {} bytes", limits::MAX_MESSAGE_BYTES);
                    break (close_code::SIZE, reason);
                }
                Ok(tungstenite::Error::Io(_)) | Err(_) => return None,
                Ok(error) => break (close_code::PROTOCOL, error.to_string()),
            },
        }
    };
    let reason = reason[..reason.floor_char_boundary(MAX_REASON_BYTES)].into();
    Some(CloseFrame { code, reason })
}

/// Sends frames, messages and heartbeats until the outbox is dropped. Returns the close frame.
async fn write(
    sink: &mut SplitSink<WebSocket, Message>,
    mut outgoing: Receiver<Outgoing>,
    id: u64,
    inbox: &Inbox,
) -> Result<CloseFrame, BoxError> {
    let mut encoder = Encoder::default();
    let mut next_beat = Instant::now() + limits::HEARTBEAT_INTERVAL;
    loop {
        let next = time::timeout_at(next_beat, outgoing.recv()).await;
        let next = next.unwrap_or_else(|_| {
            next_beat = Instant::now() + limits::HEARTBEAT_INTERVAL;
            Some(Outgoing::Message(ToPage::Beat))
        });
        let message = match next {
            Some(Outgoing::Frame(frame)) => match encoder.encode(&frame)? {
                Some(packet) => Message::binary(packet),
                None => {
                    inbox.post(id, Incoming::Report(Report::Shown)).await;
                    continue;
                }
            },
            Some(Outgoing::Message(message)) => Message::text(serde_json::to_string(&message)?),
            None => {
                let (code, reason) = (REPLACED, "a newer client has taken over".into());
                return Ok(CloseFrame { code, reason });
            }
        };
        time::timeout(limits::IDLE_TIMEOUT, sink.send(message)).await??;
    }
}
