//! What whoever hosts it sees: its start, its log, its files and its end.

use crate::{
    client::on_both,
    rig::{Database, Server, block_on},
};
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection, SqliteConnection};
use std::{fs, process::Command};
use tungstenite::Message;

/// Runs SQL that gives one column of text.
fn query(database: &Database, sql: &'static str) -> Vec<String> {
    let place = &database.place;
    block_on(async {
        if place.starts_with("postgres") {
            sqlx::query_scalar(sql)
                .fetch_all(&mut PgConnection::connect(place).await?)
                .await
        } else {
            sqlx::query_scalar(sql)
                .fetch_all(&mut SqliteConnection::connect(place).await?)
                .await
        }
    })
    .unwrap()
}

/// What it says as it refuses to start.
fn refusal(flags: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bloom-server"));
    let output = command
        .args(["--listen", "0"])
        .args(flags)
        .output()
        .unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_stops_cleanly_and_no_secret_is_in_its_log_its_tables_or_a_state() {
    on_both(|database| {
        let mut server = Server::start(database, "");
        assert_eq!(server.get("/health"), (200, json!({ "status": "ok" })));
        let seats = server.seat_two(json!({}));
        let (mut amber, _) = server.follow(&seats, Some(0));
        let (_, state) = server.act(&seats, 1, json!("resign"));
        let _idle = server.connect();

        let id = server.child.id().to_string();
        assert!(
            Command::new("sh")
                .args(["-c", "kill -TERM $0", &id])
                .status()
                .unwrap()
                .success()
        );
        while !matches!(amber.0.read().unwrap(), Message::Close(Some(_))) {}
        assert!(server.child.wait().unwrap().success());

        let log = server.log();
        let message = |line| serde_json::from_str::<Value>(line).unwrap()["message"].clone();
        let messages = Vec::from_iter(log.lines().map(message));
        assert!(
            messages.ends_with(
                &[
                    "listening",
                    "match made",
                    "match over",
                    "stopping",
                    "stopped"
                ]
                .map(Value::from)
            ),
            "{log}"
        );
        let rows = query(
            database,
            "SELECT state || invite_hash || amber_hash || azure_hash FROM matches",
        );
        for secret in seats.tokens.iter().chain([&seats.invite]) {
            assert!(!format!("{log}{}{state}", rows[0]).contains(secret));
        }
    });
}

#[test]
fn a_database_of_a_later_release_is_left_alone() {
    on_both(|database| {
        drop(Server::start(database, ""));
        query(
            database,
            "UPDATE _sqlx_migrations SET version = 999 RETURNING description",
        );
        assert!(refusal(&["--database", &database.place]).contains("a later release's"));
    });
}

#[test]
fn a_match_as_this_release_stores_it_is_played_on() {
    on_both(|database| {
        let server = Server::start(database, "");
        query(database, include_str!("v1-match.sql"));
        let answer = server.post(
            "/api/matches/00000000000000aa/moves",
            &"a".repeat(64),
            json!({ "ply": 2, "cell": "c4" }),
        );
        assert_eq!(answer.1["moves"], json!(["c3", "c2", "c4"]), "{}", answer.1);
    });
}

#[test]
fn a_damaged_match_is_refused_for_good_and_named_in_the_log() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.seat_two(json!({}));
        query(database, "UPDATE matches SET state = '{' RETURNING id");
        assert_eq!(server.get(&seats.path("")).0, 500);
        assert!(server.log().contains(&format!("{} is damaged", seats.id)));
    });
}

#[test]
fn a_copy_that_is_taken_while_it_runs_holds_the_matches() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let seats = server.seat_two(json!({}));
    let played = server.play_any(&seats);
    let backup = Database::sqlite();
    block_on(async {
        let mut connection = SqliteConnection::connect(&database.place).await.unwrap();
        let copy = sqlx::query("VACUUM INTO $1").bind(&backup.place);
        copy.execute(&mut connection).await.unwrap();
    });
    assert_eq!(Server::start(&backup, "").state(&seats), played);
}

#[test]
fn a_bad_start_names_its_cause_and_no_password() {
    let folder = tempfile::tempdir().unwrap();
    let (nowhere, notes) = (folder.path().display(), folder.path().join("notes.txt"));
    fs::write(&notes, "not a database, and long enough to have a header").unwrap();
    for (place, cause) in [
        (
            format!("postgres://me:hunter2@localhost/bloom?host={nowhere}"),
            "can't connect to PostgreSQL",
        ),
        (
            "mysql://me:hunter2@localhost/bloom".into(),
            "starts with postgres://",
        ),
        (
            format!("{nowhere}/missing/bloom.sqlite"),
            "missing/bloom.sqlite",
        ),
        (notes.display().to_string(), "not a database"),
    ] {
        let said = refusal(&["--database", &place]);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(refusal(&["--site", &nowhere.to_string()]).contains("index.html"));
}

#[test]
fn the_site_is_served_with_word_of_its_server_and_nothing_beside_it() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Database::sqlite());
    let site = folder.path().join("web");
    fs::create_dir(&site).unwrap();
    fs::write(
        site.join("index.html"),
        include_str!("../../../../executor-wasm/page/index.html"),
    )
    .unwrap();
    fs::write(folder.path().join("beside"), "").unwrap();
    let server = Server::start(&database, &format!("--site {}", site.display()));
    for path in ["/", "/index.html?from=chat"] {
        let (_, page) = server.get(path);
        assert!(
            page.as_str()
                .unwrap()
                .contains(r#"name="bloom-server" content="./""#)
        );
    }
    assert_eq!(server.get("/%2e%2e/beside").0, 404);
}
