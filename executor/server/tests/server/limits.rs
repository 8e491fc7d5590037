//! The limits on bodies, matches and connections.

use crate::{
    client::{eventually, on_both, read_to_the_end, try_call},
    rig::{Database, Server},
};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};

#[test]
fn a_body_over_the_limit_is_refused_before_it_is_sent() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut stream = server.connect();
    write!(
        stream,
        "POST /api/matches HTTP/1.1\r\ncontent-length: 16385\r\n\r\n"
    )
    .unwrap();
    let status = BufReader::new(stream).lines().next().unwrap().unwrap();
    assert!(status.contains("413"), "{status}");
    let rows = format!("{:?}", vec![". ".repeat(40); 40]);
    let file = format!("(version: 1, name: \"Vast\", game: Bloom, grid: Hex, rows: {rows})");
    let (status, answer) = server.post("/api/matches", "", json!({ "board_file": file }));
    assert!(
        status == 422 && answer.to_string().contains("2 to 256 cells"),
        "{answer}"
    );
}

#[test]
fn an_address_makes_only_so_many_matches_and_only_a_proxy_can_say_which_it_is() {
    let database = Database::sqlite();
    let statuses = |flags: &str| {
        let server = Server::start(&database, &format!("--matches-per-hour 1 {flags}"));
        [
            "192.0.2.1",
            "192.0.2.9, 192.0.2.1",
            "192.0.2.2",
            "2001:db8::1",
            "2001:db8::2",
        ]
        .map(|chain| {
            let headers = [("x-forwarded-for", chain)];
            try_call(&server.address, "/api/matches", &headers, Some(b"{}"))
                .unwrap()
                .0
        })
    };
    assert_eq!(statuses(""), [201, 429, 429, 429, 429]);
    assert_eq!(statuses("--behind-proxy"), [201, 429, 201, 201, 429]);
}

#[test]
fn a_forwarded_address_may_have_a_port_and_lie_behind_several_proxies() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--matches-per-hour 1 --proxies 2");
    for (lines, expected) in [
        (&["192.0.2.1:50001, 198.51.100.1:443"][..], 201),
        (&["192.0.2.9, 192.0.2.1:50002", "198.51.100.2"], 429),
        (&["192.0.2.2, 198.51.100.1"], 201),
        (&["[2001:db8::1]:50001, 198.51.100.1"], 201),
        (&["[2001:db8::2], 198.51.100.1"], 429),
        (&["198.51.100.1"], 400),
        (&["unknown, 198.51.100.1"], 400),
    ] {
        let headers = Vec::from_iter(lines.iter().map(|&line| ("x-forwarded-for", line)));
        let answer = try_call(&server.address, "/api/matches", &headers, Some(b"{}"));
        assert_eq!(answer.unwrap().0, expected, "{lines:?}");
    }
}

#[test]
fn idle_connections_make_room_for_players_and_never_cost_one_their_place() {
    let database = Database::sqlite();
    for flags in ["--connections 4", "--connections-per-address 4"] {
        let server = Server::start(&database, flags);
        let seats = server.seat_two(json!({}));
        let (mut amber, _) = server.follow(&seats, Some(0));
        let mut idle_sockets = Vec::from_iter((0..10).map(|_| server.try_socket().unwrap()));
        let _silent = Vec::from_iter((0..10).map(|_| server.connect()));
        idle_sockets
            .iter_mut()
            .for_each(|socket| socket.until_closed());

        let (_azure, _) = server.follow(&seats, Some(1));
        let played = server.play_any(&seats);
        amber.until(|it| it.state == played);

        let _the_rest = [0, 1].map(|seat| server.follow(&seats, Some(seat)));
        assert!(read_to_the_end(&server.connect()).starts_with("HTTP/1.1 503"));
    }
}

#[test]
fn whoever_says_nothing_is_hung_up_on_and_counts_as_away() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let seats = server.seat_two(json!({}));
    let (silent, mut slow) = (server.connect(), server.connect());
    write!(
        slow,
        "POST /api/matches HTTP/1.1\r\ncontent-length: 9\r\n\r\n{{"
    )
    .unwrap();
    // A socket that isn't read answers no ping, like a phone in a tunnel.
    let _amber = server.follow(&seats, Some(0));
    let (mut azure, _) = server.follow(&seats, Some(1));
    azure.until(|it| it.present == [false, true]);
    assert!(read_to_the_end(&slow).starts_with("HTTP/1.1 408"));
    assert!(!read_to_the_end(&silent).contains("200"));
}

#[test]
fn an_abandoned_match_expires_and_one_whose_clock_runs_does_not() {
    on_both(|database| {
        let server = Server::start(database, "");
        let timed = server.seat_two(json!({ "clock": { "seconds": 86_400, "per_move": true } }));
        server.play_any(&timed);
        server.play_any(&timed);
        let abandoned = server.seat_two(json!({}));
        let server = Server::start(database, "--keep-days 0.00001");
        eventually("the expiry", || server.get(&abandoned.path("")).0 == 404);
        assert_eq!(server.get(&timed.path("")).0, 200);
    });
}
