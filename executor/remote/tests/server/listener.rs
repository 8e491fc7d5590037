//! The token, the origin check, and the limits on requests and connections.

use crate::{Client, address_and_query, start};
use bloom_content::{files::DataFile, library::Library, words::Words};
use bloom_remote::{Server, limits};
use bloom_tests::eventually;
use std::{
    io::{Read, Write},
    net::{Shutdown, TcpStream},
};

const SOCKET: &str = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

fn status(address: &str, target: &str, headers: &str) -> u16 {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(
        stream,
        "GET {target} HTTP/1.1\r\nHost: {address}\r\n{headers}\r\n"
    )
    .unwrap();
    let mut line = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).parse().unwrap()
}

#[test]
fn the_page_and_the_socket_need_the_token_which_differs_at_each_start() {
    let (address, query) = address_and_query(&start());
    let (_, other_query) = address_and_query(&start());
    let cut = &query[..query.len() - 1];
    let longer = format!("{query}x");
    for wrong in ["", "?token=", cut, &longer, &other_query] {
        assert_eq!(status(&address, &format!("/{wrong}"), ""), 403, "{wrong}");
        assert_eq!(
            status(&address, &format!("/socket{wrong}"), SOCKET),
            403,
            "{wrong}"
        );
    }
    assert_eq!(status(&address, &format!("/{query}"), ""), 200);
    assert_eq!(status(&address, &format!("/socket{query}"), SOCKET), 101);
}

#[test]
fn the_socket_is_only_for_the_servers_own_page() {
    let (address, query) = address_and_query(&start());
    for (origin, expected) in [
        (format!("http://{address}"), 101),
        (format!("http://{address}0"), 403),
        (format!("http://{address}.example.org"), 403),
        ("http://example.org".into(), 403),
        ("null".into(), 403),
    ] {
        let headers = format!("{SOCKET}Origin: {origin}\r\n");
        assert_eq!(
            status(&address, &format!("/socket{query}"), &headers),
            expected,
            "{origin}"
        );
    }
}

#[test]
fn no_file_is_served_and_a_bad_request_is_refused() {
    let (address, query) = address_and_query(&start());
    for path in ["/Cargo.toml", "/page/main.js", "/../Cargo.toml", "//"] {
        assert_eq!(
            status(&address, &format!("{path}{query}"), ""),
            404,
            "{path}"
        );
    }
    let page = format!("/{query}");
    let long = format!("Padding: {}\r\n", "x".repeat(limits::MAX_REQUEST_BYTES));
    assert_eq!(status(&address, &page, &long), 431);
    let many = "A: b\r\n".repeat(limits::MAX_HEADERS);
    assert_eq!(status(&address, &page, &many), 431);
    assert_eq!(status(&address, &page, "no colon\r\n"), 400);
    assert_eq!(status(&address, &format!("/socket{query}"), ""), 400);
}

#[test]
fn a_head_request_is_not_found() {
    let (address, query) = address_and_query(&start());
    let mut stream = TcpStream::connect(&address).unwrap();
    write!(stream, "HEAD /{query} HTTP/1.1\r\n\r\n").unwrap();
    let reply = std::io::read_to_string(stream).unwrap();
    assert!(reply.starts_with("HTTP/1.1 404"), "{reply}");
}

#[test]
fn silent_connections_keep_nobody_out_and_time_out() {
    let mut server = start();
    let (address, query) = address_and_query(&server);
    let mut player = Client::join(&mut server);
    let silent: Vec<_> = (0..limits::MAX_UNAUTHENTICATED + limits::MAX_CONNECTIONS)
        .map(|_| TcpStream::connect(&address).unwrap())
        .collect();
    assert_eq!(status(&address, &format!("/{query}"), ""), 200);
    let _newer = Client::join(&mut server);
    assert_eq!(player.close_code(), 4000);
    let reply = |stream| std::io::read_to_string(stream).unwrap();
    assert_eq!(reply(&silent[0]), "", "the oldest has made way");
    assert!(reply(silent.last().unwrap()).starts_with("HTTP/1.1 408"));
}

#[test]
fn a_connection_beyond_the_limit_is_refused_until_another_closes() {
    let server = start();
    let (address, query) = address_and_query(&server);
    let connect = |_| Client::connect(TcpStream::connect(&address).unwrap(), &server);
    let clients = Vec::from_iter((0..limits::MAX_CONNECTIONS).map(connect));
    let page = format!("/{query}");
    assert_eq!(status(&address, &page, ""), 503);
    drop(clients);
    eventually("room", || {
        (status(&address, &page, "") == 200).then_some(())
    });
}

#[test]
fn the_page_and_a_refusal_are_in_the_words_that_were_set() {
    let server = start();
    let (address, query) = address_and_query(&server);
    let get = |query: &str| {
        let mut stream = TcpStream::connect(&address).unwrap();
        write!(stream, "GET /{query} HTTP/1.1\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    };
    assert!(get(&query).contains("<title>Bloom</title>"));
    assert!(!get(&query).contains("{{"));

    let library = Library::new(&[DataFile {
        path: "mine.ftl".into(),
        origin: "mine.ftl".into(),
        bytes: b"page-title = <Mine>\npage-no-token = Ask me for the address.".into(),
    }]);
    server.set_words(library.words());
    assert!(get(&query).contains("<title>&#60;Mine&#62;</title>"));
    assert!(get("").ends_with("\r\n\r\nAsk me for the address.\n"));
}

#[test]
fn each_refusal_says_why_once_and_may_not_be_cached() {
    let (address, query) = address_and_query(&start());
    let long = "x".repeat(limits::MAX_REQUEST_BYTES);
    for (request, status, id) in [
        (
            format!("GET /{query} HTTP/1.1\r\nA: {long}\r\n\r\n"),
            431,
            "page-request-too-long",
        ),
        ("no request\r\n\r\n".into(), 400, "page-request-malformed"),
        ("GET / HTTP/1.1\r\n".into(), 408, "page-request-late"),
        (String::new(), 408, "page-request-late"),
        ("POST / HTTP/1.1\r\n\r\n".into(), 403, "page-no-token"),
        (
            format!("POST /{query} HTTP/1.1\r\n\r\n"),
            404,
            "page-not-found",
        ),
    ] {
        let mut stream = TcpStream::connect(&address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        let reply = std::io::read_to_string(stream).unwrap();
        let (head, text) = reply.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
        assert!(head.contains("cache-control: no-store"), "{reply}");
        assert!(head.contains(&format!("content-length: {}", text.len())));
        assert_eq!(text, Words::default().say(id) + "\n");
    }
}

#[test]
fn a_taken_port_is_a_plain_error() {
    let (address, _) = address_and_query(&start());
    let error = Server::start(address.parse().unwrap(), || {})
        .err()
        .unwrap();
    let expected = format!("can't listen on {address}, because another program does.");
    assert!(error.to_string().starts_with(&expected), "{error}");
}
