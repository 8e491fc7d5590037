//! The HTTP API, as a script uses it.

use crate::client::on_both_databases;
use crate::harness::{Database, Server};
use bloom_matches::online::{OnlineEnding, Seat};
use serde_json::json;

#[test]
fn a_script_plays_a_whole_match_and_each_refusal_has_its_status_and_a_message() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let mut game = server.make(json!({ "board": "classic", "side": "amber" }));
        let join = |invite: &str| server.join(&game, invite);
        // Looking, as a chat's preview does, takes no seat.
        assert_eq!(server.get(&game.path("/join")).0, 405);
        assert_eq!(server.state(&game).free_seat, Some(Seat::Azure));
        assert_eq!(join(&game.tokens[0]).0, 403);
        let (joined, again) = (join(&game.invite), join(&game.invite));
        assert_eq!((joined.0, again.0), (200, 409));
        game.tokens[1] = joined.1["token"].as_str().unwrap().into();

        let [amber, azure] = [&*game.tokens[0], &*game.tokens[1]];
        let before = server.state(&game).version;
        for (token, ply, cell, expected) in [
            (&*game.invite, 0, "e5", 403),
            (azure, 0, "e5", 409),
            (amber, 1, "e5", 409),
            (amber, 0, "z99", 422),
            (amber, 0, "e5", 200),
            (amber, 0, " E5", 200),
            (amber, 0, "e4", 409),
            (azure, 0, "e5", 409),
            (azure, 1, "e5", 422),
        ] {
            let sent = json!({ "ply": ply, "cell": cell });
            let (status, body) = server.post(&game.path("/moves"), token, sent);
            assert_eq!(status, expected, "{ply} {cell}: {body}");
            assert_eq!(body["message"].is_string(), status != 200);
        }
        let mut state = server.state(&game);
        assert_eq!((state.version, &*state.result), (before + 1, "none"));
        while state.ending.is_none() {
            let next = server.play_any(&game);
            assert_eq!(next.version, state.version + 1);
            state = next;
        }
        assert!(["p1win", "p2win"].contains(&&*state.result));
        assert_eq!(state, server.state(&game));
        let last = state.moves.len() - 1;
        assert_eq!(server.play(&game, last, &state.moves[last]), 200);
    });
}

#[test]
fn an_offer_outlives_a_restart_and_a_rematch_gives_the_same_tokens_the_other_seats() {
    on_both_databases(|database| {
        let first = Server::start(database, "");
        let mut game = first.make_joined(json!({ "board": "blocks-8" }));
        first.play_any(&game);
        assert_eq!(first.act(&game, 0, json!({ "offer": "takeback" })).0, 200);
        drop(first);
        let server = Server::start(database, "");
        assert_eq!(server.act(&game, 0, json!({ "accept": "takeback" })).0, 409);
        let (_, taken_back) = server.act(&game, 1, json!({ "accept": "takeback" }));
        assert_eq!(taken_back["moves"], json!([]));
        assert_eq!(server.act(&game, 0, json!("resign")).1["result"], "p2win");
        for seat in [1, 0] {
            let (status, _) = server.act(&game, seat, json!({ "offer": "rematch" }));
            assert_eq!(status, 200);
        }
        game.id = server.state(&game).rematch.unwrap();
        assert_eq!(server.play(&game, 0, "e5"), 409);
        game.tokens.reverse();
        assert_eq!(server.play_any(&game).moves.len(), 1);
    });
}

#[test]
fn the_server_ends_a_match_on_time_with_nobody_asking() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let game = server.make_joined(json!({ "clock": { "seconds": 1 } }));
        let (mut socket, _) = server.follow(&game, None);
        assert_eq!(server.play_any(&game).deadline, None);
        server.play_any(&game);
        let state = socket.until(|it| it.state.ending.is_some()).state;
        assert_eq!(state.ending, Some(OnlineEnding::Clock));
        assert_eq!(state.winner, Some(Seat::Azure));
        assert_eq!(server.play(&game, 2, "e5"), 409);
    });
}

#[test]
fn a_designers_board_is_played_and_its_text_stays_text() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let name = "<b>Zoë's\"); DROP TABLE matches;--";
        let file = format!(
            "// private\n(version: 1, name: {name:?}, game: Bloom, grid: Hex, rows: [\"- x .\", \". . .\", \". o -\"])"
        );
        let game = server.make_joined(json!({ "board": "it's", "board_file": file }));
        let state = server.play_any(&game);
        assert!(state.board_file.contains("DROP TABLE") && !state.board_file.contains("private"));
        assert_eq!((&*state.board, state.moves.len()), ("it's", 1));
    });
}

#[test]
fn a_bad_request_is_told_its_cause() {
    let server = Server::start(&Database::sqlite(), "");
    let send = |body| server.try_call("/api/matches", &[], Some(body)).unwrap();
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
        let message = answer["message"].as_str().unwrap();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(send("\u{feff}{\"board\": \"small\"}\r\n").0, 201);
    let unknown = "/api/matches/0123456789abcdef";
    for path in [unknown, "/api/matches/%00", "/api/other", "/other"] {
        let (status, answer) = server.get(path);
        assert_eq!(status, 404, "{path}");
        assert!(answer["message"].is_string(), "{path}: {answer}");
    }
}
