//! Tests the server as a client would, over real sockets on loopback.

mod frames;
mod listener;
mod players;

use bloom_remote::{PageEvent, Server};
use bloom_session::input::Intent;
use bloom_tests::eventually;
use bloom_view::frame::Frame;
use std::{net::TcpStream, time::Instant};
use tungstenite::{Message, WebSocket};

const VIEWPORT: &str = r#"{"type":"viewport","size":[70,40],"scale":1,"insets":[0,0,0,0]}"#;

fn start() -> Server {
    Server::start(([127, 0, 0, 1], 0).into(), || {}).unwrap()
}

/// Returns the server's address, and the query with its token.
fn address_and_query(server: &Server) -> (String, String) {
    let url = server.url();
    let (address, query) = url["http://".len()..].split_once('/').unwrap();
    (address.into(), query.into())
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(stream: TcpStream, server: &Server) -> Self {
        let (address, query) = address_and_query(server);
        let url = format!("ws://{address}/socket{query}");
        Self(tungstenite::client(url, stream).unwrap().0)
    }

    /// Connects, and waits until the server knows the viewport.
    fn join(server: &mut Server) -> Self {
        let stream = TcpStream::connect(address_and_query(server).0).unwrap();
        let mut client = Self::connect(stream, server);
        client.send(VIEWPORT);
        events_until(server, |event| {
            matches!(event, PageEvent::Intent(Intent::Resize(_)))
        });
        client
    }

    fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// Returns the next message but for heartbeats, which it answers.
    fn receive(&mut self) -> Message {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) if text.contains("beat") => self.send(&text),
                message => return message,
            }
        }
    }

    fn close_code(&mut self) -> u16 {
        match self.receive() {
            Message::Close(Some(close)) => close.code.into(),
            other => panic!("expected a close frame, and got {other:?}"),
        }
    }
}

#[track_caller]
fn events_until(server: &mut Server, is_last: impl Fn(&PageEvent) -> bool) -> Vec<PageEvent> {
    let mut events = Vec::new();
    eventually("an event", || {
        events.extend(server.take_events());
        events.iter().any(&is_last).then_some(())
    });
    events
}

fn grey(level: u8) -> Frame {
    Frame {
        size: [70, 40],
        pixels: vec![level; 70 * 40 * 4],
        is_resting: false,
    }
}

/// Shows a frame as soon as there is room for it.
#[track_caller]
fn show(server: &mut Server, frame: &Frame) {
    eventually("room for a frame", || {
        server.take_events();
        server
            .send_frame(frame.clone(), Instant::now())
            .then_some(())
    });
}
