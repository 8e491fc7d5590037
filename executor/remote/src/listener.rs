//! Accepts connections, and serves the page and the socket to whoever has the token.

use crate::{
    http::{self, Refusal, Request},
    limits,
    lobby::Lobby,
    page::{self, SharedWords},
    socket::{self, Inbox},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use std::{
    io::{self, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
    thread,
};
use tungstenite::handshake::derive_accept_key;

const NO_TOKEN: Refusal = Refusal("403 Forbidden", "page-no-token");
const OTHER_ORIGIN: Refusal = Refusal("403 Forbidden", "page-other-origin");
const NOT_FOUND: Refusal = Refusal("404 Not Found", "page-not-found");
const NOT_A_SOCKET: Refusal = Refusal("400 Bad Request", "page-not-a-socket");
const FULL: Refusal = Refusal("503 Service Unavailable", "page-too-many-connections");

pub(crate) struct Listener {
    pub token: String,
    inbox: Inbox,
    words: SharedWords,
    lobby: Lobby,
    /// Each connection that has shown the token holds this once.
    seats: Arc<()>,
}

impl Listener {
    pub fn new(inbox: Inbox, words: SharedWords) -> Result<Self, getrandom::Error> {
        let mut random = [0; 18];
        getrandom::fill(&mut random)?;
        let token = BASE64_URL_SAFE_NO_PAD.encode(random);
        Ok(Self {
            token,
            inbox,
            words,
            lobby: Lobby::default(),
            seats: Arc::default(),
        })
    }

    /// Gives each connection a thread. A failure concerns that connection alone.
    pub fn run(self, port: &TcpListener) {
        let listener = Arc::new(self);
        for (stream, id) in port.incoming().flatten().zip(0..) {
            let (listener, stream) = (listener.clone(), Arc::new(stream));
            listener.lobby.enter(id, stream.clone());
            let _ = thread::Builder::new().spawn(move || {
                let _ = listener.answer(&stream, id);
                let _ = http::hang_up(&stream);
                listener.lobby.leave(id);
            });
        }
    }

    fn answer(&self, mut stream: &TcpStream, id: u64) -> io::Result<()> {
        stream.set_write_timeout(Some(limits::SILENCE))?;
        let admitted =
            Request::read(stream).and_then(|request| Ok((self.admit(&request)?, request)));
        let (accept, request) = match admitted {
            Ok(admitted) => admitted,
            Err(refusal) => return http::refuse(stream, refusal, &self.words.get()),
        };
        let seat = self.seats.clone();
        if Arc::strong_count(&seat) > limits::CONNECTIONS + 1 {
            return http::refuse(stream, FULL, &self.words.get());
        }
        self.lobby.leave(id);
        match accept {
            None => http::reply(stream, "200 OK", "html", &page::html(&self.words.get())),
            Some(accept) => {
                let head = format!(
                    "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\
                     Connection: Upgrade\r\nSec-WebSocket-Accept: {accept}\r\n\r\n"
                );
                stream.write_all(head.as_bytes())?;
                socket::converse(stream, request.rest, id, &self.inbox)
            }
        }
    }

    /// The key that accepts a request for the socket, or nothing if it is for the page.
    fn admit(&self, request: &Request) -> Result<Option<String>, Refusal> {
        if !self.is_token(&request.parameter("token").unwrap_or_default()) {
            return Err(NO_TOKEN);
        }
        match (request.method.as_str(), request.path.as_str()) {
            ("GET", "/") => Ok(None),
            ("GET", "/socket") if !is_from_our_page(request) => Err(OTHER_ORIGIN),
            ("GET", "/socket") => {
                let key = request.header("sec-websocket-key");
                let key = key.filter(|_| request.header("sec-websocket-version") == Some("13"));
                Ok(Some(derive_accept_key(key.ok_or(NOT_A_SOCKET)?.as_bytes())))
            }
            _ => Err(NOT_FOUND),
        }
    }

    /// Takes as long whichever character is wrong.
    fn is_token(&self, given: &str) -> bool {
        let pairs = given.bytes().zip(self.token.bytes());
        given.len() == self.token.len() && pairs.fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
    }
}

/// A browser always says which page it is on. Another program has no page to be misled by.
fn is_from_our_page(request: &Request) -> bool {
    request.header("origin").is_none_or(|origin| {
        let host = origin
            .strip_prefix("http://")
            .or(origin.strip_prefix("https://"));
        host.zip(request.header("host"))
            .is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours))
    })
}
