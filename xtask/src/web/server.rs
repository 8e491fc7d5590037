//! Serves the site to this machine alone, as plainly as any static host would.

use crate::shell::Outcome;
use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::Path,
    thread,
    time::Duration,
};

const USUAL_PORT: u16 = 8000;
const LONGEST_REQUEST: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(30);

/// Runs until the process is ended.
pub fn serve(folder: &Path) -> Outcome {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let (address, listener) = listen(USUAL_PORT)
        .or_else(|_| listen(0))
        .and_then(|listener| Ok((listener.local_addr()?, listener)))
        .map_err(|error| format!("can't listen on loopback: {error}"))?;
    println!("Open this in a browser. Ctrl-C stops the server.\nhttp://{address}/");
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up is no fault of the server's.
            scope.spawn(move || answer(&stream, folder).ok());
        }
    });
    Ok(())
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let lines = BufReader::new(stream.take(LONGEST_REQUEST)).lines();
    let head: Vec<_> = lines
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    stream.write_all(&response(head.first().map_or("", String::as_str), folder))
}

fn response(request: &str, folder: &Path) -> Vec<u8> {
    let (method, rest) = request.split_once(' ').unwrap_or_default();
    let file = file_name(rest).and_then(|name| Some((name, fs::read(folder.join(name)).ok()?)));
    let (status, kind, body) = match (method, file) {
        ("GET" | "HEAD", Some((name, bytes))) => ("200 OK", media_type(name), bytes),
        ("GET" | "HEAD", None) => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
        _ => (
            "405 Method Not Allowed",
            "text/plain",
            b"Only GET and HEAD\n".to_vec(),
        ),
    };
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    [head.as_bytes(), if method == "HEAD" { &[] } else { &body }].concat()
}

/// The site has no sub-folders, so anything but a plain name is refused.
fn file_name(target: &str) -> Option<&str> {
    let name = target.split([' ', '?']).next()?.strip_prefix('/')?;
    let is_plain = name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    (is_plain && !name.starts_with('.')).then_some(if name.is_empty() {
        "index.html"
    } else {
        name
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(request: &str) -> String {
        let folder = crate::shell::root().join("executor-wasm/page");
        String::from_utf8(response(request, &folder)).unwrap()
    }

    #[test]
    fn the_root_is_the_page() {
        for request in [
            "GET / HTTP/1.1",
            "GET /?from=home HTTP/1.1",
            "GET /index.html HTTP/1.1",
        ] {
            let reply = ask(request);
            assert!(
                reply.starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html"),
                "{request}"
            );
            assert!(reply.contains("\r\n\r\n<!doctype html>"), "{request}");
        }
        assert!(ask("HEAD / HTTP/1.1").ends_with("\r\n\r\n"));
    }

    #[test]
    fn nothing_but_the_folders_own_files_is_served() {
        for path in [
            "/../Cargo.toml",
            "/..\\Cargo.toml",
            "/%2e%2e/Cargo.toml",
            "/..",
            "/icons",
            "/none",
            "main.js",
        ] {
            assert!(
                ask(&format!("GET {path} HTTP/1.1")).starts_with("HTTP/1.1 404"),
                "{path}"
            );
        }
        for request in ["POST / HTTP/1.1", ""] {
            assert!(ask(request).starts_with("HTTP/1.1 405"), "{request}");
        }
    }
}
