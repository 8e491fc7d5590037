//! The HTTP API, as a script uses it.

use crate::{
    client::{on_both, try_call},
    rig::{Database, Server},
};
use bloom_content::online::{End, Seat};
use serde_json::json;

#[test]
fn a_script_plays_a_whole_match_and_each_refusal_has_its_status_and_a_message() {
    on_both(|database| {
        let server = Server::start(database, "");
        let mut seats = server.make(json!({ "board": "classic", "side": "amber" }));
        let join =
            |invite: &str| server.post(&seats.path("/join"), "", json!({ "invite": invite }));
        // Looking, as a chat's preview does, takes no seat.
        assert_eq!(server.get(&seats.path("/join")).0, 405);
        assert_eq!(server.state(&seats).free_seat, Some(Seat::Azure));
        assert_eq!(join(&seats.tokens[0]).0, 403);
        let (joined, again) = (join(&seats.invite), join(&seats.invite));
        assert_eq!((joined.0, again.0), (200, 409));
        seats.tokens[1] = joined.1["token"].as_str().unwrap().into();

        let [amber, azure] = [&*seats.tokens[0], &*seats.tokens[1]];
        let before = server.state(&seats).version;
        for (token, ply, cell, expected) in [
            (&*seats.invite, 0, "e5", 403),
            (azure, 0, "e5", 409),
            (amber, 1, "e5", 409),
            (amber, 0, "z99", 422),
            (amber, 0, "e5", 200),
            (amber, 0, " E5", 200),
            (amber, 0, "e4", 409),
            (azure, 0, "e5", 409),
            (azure, 1, "e5", 422),
        ] {
            let (status, body) = server.post(
                &seats.path("/moves"),
                token,
                json!({ "ply": ply, "cell": cell }),
            );
            assert_eq!(status, expected, "{ply} {cell}: {body}");
            assert_eq!(body["message"].is_string(), status != 200);
        }
        let mut state = server.state(&seats);
        assert_eq!((state.version, &*state.result), (before + 1, "none"));
        while state.ending.is_none() {
            let next = server.play_any(&seats);
            assert_eq!(next.version, state.version + 1);
            state = next;
        }
        assert!(["p1win", "p2win"].contains(&&*state.result));
        assert_eq!(state, server.state(&seats));
        let last = state.moves.len() - 1;
        assert_eq!(
            seats
                .try_play(&server.address, last, &state.moves[last])
                .unwrap()
                .0,
            200
        );
    });
}

#[test]
fn an_offer_outlives_a_restart_and_a_rematch_gives_the_same_tokens_the_other_seats() {
    on_both(|database| {
        let first = Server::start(database, "");
        let mut seats = first.seat_two(json!({ "board": "blocks-8" }));
        first.play_any(&seats);
        assert_eq!(first.act(&seats, 0, json!({ "offer": "takeback" })).0, 200);
        drop(first);
        let server = Server::start(database, "");
        assert_eq!(
            server.act(&seats, 0, json!({ "accept": "takeback" })).0,
            409
        );
        assert_eq!(
            server.act(&seats, 1, json!({ "accept": "takeback" })).1["moves"],
            json!([])
        );
        assert_eq!(server.act(&seats, 0, json!("resign")).1["result"], "p2win");
        for seat in [1, 0] {
            assert_eq!(
                server.act(&seats, seat, json!({ "offer": "rematch" })).0,
                200
            );
        }
        seats.id = server.state(&seats).rematch.unwrap();
        assert_eq!(seats.try_play(&server.address, 0, "e5").unwrap().0, 409);
        seats.tokens.reverse();
        assert_eq!(server.play_any(&seats).moves.len(), 1);
    });
}

#[test]
fn the_server_ends_a_match_on_time_with_nobody_asking() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.seat_two(json!({ "clock": { "seconds": 1 } }));
        let (mut socket, _) = server.follow(&seats, None);
        assert_eq!(server.play_any(&seats).deadline, None);
        server.play_any(&seats);
        let state = socket.until(|it| it.state.ending.is_some()).state;
        assert_eq!(
            (state.ending, state.winner),
            (Some(End::Clock), Some(Seat::Azure))
        );
        assert_eq!(seats.try_play(&server.address, 2, "e5").unwrap().0, 409);
    });
}

#[test]
fn a_designers_board_is_played_and_its_text_stays_text() {
    on_both(|database| {
        let server = Server::start(database, "");
        let name = "<b>Zoë's\"); DROP TABLE matches;--";
        let file = format!(
            "// private\n(version: 1, name: {name:?}, game: Bloom, grid: Hex, rows: [\"- x .\", \". . .\", \". o -\"])"
        );
        let seats = server.seat_two(json!({ "board": "it's", "board_file": file }));
        let state = server.play_any(&seats);
        assert!(state.board_file.contains("DROP TABLE") && !state.board_file.contains("private"));
        assert_eq!((&*state.board, state.moves.len()), ("it's", 1));
    });
}

#[test]
fn a_bad_request_is_told_its_cause() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let send =
        |body: &str| try_call(&server.address, "/api/matches", &[], Some(body.as_bytes())).unwrap();
    for (body, expected, cause) in [
        ("{", 400, "line 1 column 1"),
        (r#"{"bord": "classic"}"#, 422, "unknown field `bord`"),
        (r#"{"board": "clasic"}"#, 422, "no board `clasic`"),
        (r#"{"board": "a\u0000"}"#, 422, "board"),
        (r#"{"side": "red"}"#, 422, "`amber` or `azure`"),
        (r#"{"head_start": 3}"#, 422, "head_start"),
        (r#"{"clock": {"seconds": 0}}"#, 422, "`seconds` is from 1"),
        (r#"{"board_file": "(version: 1"}"#, 422, "board_file:1:"),
    ] {
        let (status, answer) = send(body);
        assert_eq!(status, expected, "{body}: {answer}");
        assert!(
            answer["message"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert_eq!(send("\u{feff}{\"board\": \"small\"}\r\n").0, 201);
    for path in [
        "/api/matches/0123456789abcdef",
        "/api/matches/%00",
        "/api/other",
        "/",
    ] {
        let (status, answer) = server.get(path);
        assert!(
            status == 404 && answer["message"].is_string(),
            "{path}: {answer}"
        );
    }
}
