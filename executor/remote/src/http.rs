//! As much HTTP as one page and one socket need: a request's head, and a reply.

use crate::limits;
use bloom_content::Words;
use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpStream},
    time::{Duration, Instant},
};

const MOST_HEADERS: usize = 64;
const LINGER: Duration = Duration::from_millis(200);

/// The URL holds the token, so it must reach no cache, other site or frame.
const GUARDS: &str = "Cache-Control: no-store\r\n\
    Referrer-Policy: no-referrer\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Content-Security-Policy: default-src 'none'; script-src 'unsafe-inline' data:; \
    style-src 'unsafe-inline'; img-src data:; connect-src ws: wss:; frame-ancestors 'none'\r\n";

/// A status line, and the id of a message for whoever reads the reply.
#[derive(Clone, Copy)]
pub(crate) struct Refusal(pub &'static str, pub &'static str);

pub(crate) struct Request {
    pub method: String,
    pub path: String,
    query: String,
    headers: Vec<(String, String)>,
    /// What came after the head.
    pub rest: Vec<u8>,
}

impl Request {
    pub fn read(mut stream: &TcpStream) -> Result<Self, Refusal> {
        let deadline = Instant::now() + limits::REQUEST_TIME;
        let mut bytes = [0; limits::REQUEST_BYTES];
        let mut filled = 0;
        while filled < bytes.len() {
            let left = deadline.saturating_duration_since(Instant::now());
            let read = stream
                .set_read_timeout(Some(left))
                .and_then(|()| stream.read(&mut bytes[filled..]));
            filled += read
                .ok()
                .filter(|&count| count > 0)
                .ok_or(Refusal("408 Request Timeout", "page-request-late"))?;
            let parsed = Self::parse(&bytes[..filled]);
            if let Some(request) =
                parsed.map_err(|_| Refusal("400 Bad Request", "page-request-malformed"))?
            {
                return Ok(request);
            }
        }
        Err(Refusal(
            "431 Request Header Fields Too Large",
            "page-request-too-long",
        ))
    }

    fn parse(bytes: &[u8]) -> Result<Option<Self>, httparse::Error> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut head = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(length) = head.parse(bytes)? else {
            return Ok(None);
        };
        let target = head.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let headers = head.headers.iter().map(|header| {
            let value = String::from_utf8_lossy(header.value).into_owned();
            (header.name.to_ascii_lowercase(), value)
        });
        Ok(Some(Self {
            method: head.method.unwrap_or_default().into(),
            path: path.into(),
            query: query.into(),
            headers: headers.collect(),
            rest: bytes[length..].into(),
        }))
    }

    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(each, _)| each == name);
        found.map(|(_, value)| value.trim())
    }

    pub fn parameter(&self, name: &str) -> Option<String> {
        let found = form_urlencoded::parse(self.query.as_bytes()).find(|(each, _)| each == name);
        found.map(|(_, value)| value.into_owned())
    }
}

pub(crate) fn reply(
    mut stream: &TcpStream,
    status: &str,
    kind: &str,
    body: &str,
) -> io::Result<()> {
    let length = body.len();
    let reply = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/{kind}; charset=utf-8\r\n\
         Content-Length: {length}\r\nConnection: close\r\n{GUARDS}\r\n{body}"
    );
    stream.write_all(reply.as_bytes())
}

pub(crate) fn refuse(
    stream: &TcpStream,
    Refusal(status, id): Refusal,
    words: &Words,
) -> io::Result<()> {
    reply(stream, status, "plain", &format!("{}\n", words.say(id)))
}

/// Closing on unread bytes resets a connection, and the client may then lose the last words.
pub(crate) fn hang_up(mut stream: &TcpStream) -> io::Result<()> {
    stream.shutdown(Shutdown::Write)?;
    stream.set_read_timeout(Some(LINGER))?;
    let began = Instant::now();
    let mut unread = [0; limits::REQUEST_BYTES];
    while began.elapsed() < LINGER && stream.read(&mut unread)? > 0 {}
    Ok(())
}
