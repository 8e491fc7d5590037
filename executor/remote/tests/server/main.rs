//! The server as its clients meet it, over real sockets on loopback.

mod frames;
mod listener;
mod players;

use bloom_remote::{News, Server};
use bloom_session::{Frame, Intent};
use bloom_tests::eventually;
use std::{net::TcpStream, time::Instant};
use tungstenite::{Message, WebSocket};

const VIEWPORT: &str = r#"{"type":"viewport","size":[70,40],"scale":1,"insets":[0,0,0,0]}"#;

fn start() -> Server {
    Server::start(([127, 0, 0, 1], 0).into(), || {}).unwrap()
}

/// The server's address, and the query with its token.
fn whereabouts(server: &Server) -> (String, String) {
    let url = server.url();
    let (address, query) = url["http://".len()..].split_once('/').unwrap();
    (address.into(), query.into())
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn on(stream: TcpStream, server: &Server) -> Self {
        let (address, query) = whereabouts(server);
        let url = format!("ws://{address}/socket{query}");
        Self(tungstenite::client(url, stream).unwrap().0)
    }

    /// Connects, and waits until the server knows the viewport.
    fn join(server: &mut Server) -> Self {
        let stream = TcpStream::connect(whereabouts(server).0).unwrap();
        let mut client = Self::on(stream, server);
        client.say(VIEWPORT);
        news_until(server, |news| {
            matches!(news, News::Intent(Intent::Resize(_)))
        });
        client
    }

    fn say(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    fn hear(&mut self) -> Message {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) if text.contains("beat") => self.say(&text),
                message => return message,
            }
        }
    }

    fn close_code(&mut self) -> u16 {
        match self.hear() {
            Message::Close(Some(close)) => close.code.into(),
            other => panic!("expected the end, and got {other:?}"),
        }
    }
}

#[track_caller]
fn news_until(server: &mut Server, is_last: impl Fn(&News) -> bool) -> Vec<News> {
    let mut news = Vec::new();
    eventually("news", || {
        news.extend(server.take_news());
        news.iter().any(&is_last).then_some(())
    });
    news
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
        server.take_news();
        server.show(frame.clone(), Instant::now()).then_some(())
    });
}
