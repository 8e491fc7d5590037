//! What whoever hosts it sees: its start, its log, its files and its end.

use crate::{
    client::on_both,
    relay::Relay,
    rig::{Database, Server},
    sql::{back_up, is_postgres, query, run},
};
use serde_json::{Value, json};
use std::{fs, process::Command};
use tungstenite::Message;

/// The SHA-384 of the first migration, as a database of that version has recorded it.
const V1_CHECKSUM: &str = "727c0d3ef0be3eac3a9cfdf9230b4da1ddf8f5debe07a3e5e11d73d99dc1b1af9d53dda5f8d9e5766f1a842da344fb89";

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

        server.signal("TERM");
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
            "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1 RETURNING description",
        );
        assert!(refusal(&["--database", &database.place]).contains("a later release's"));
    });
}

#[test]
fn a_database_of_the_first_version_is_migrated_and_the_upgrade_costs_nobody_time() {
    on_both(|database| {
        // The second time, its dump is restored over the migrated tables.
        for _ in 0..2 {
            run(database, include_str!("v1-database.sql"));
            run(
                database,
                &format!(
                    "UPDATE _sqlx_migrations SET checksum = {}",
                    match is_postgres(database) {
                        true => format!("decode('{V1_CHECKSUM}', 'hex')"),
                        false => format!("x'{V1_CHECKSUM}'"),
                    }
                ),
            );
            let server = Server::start(database, "--keep-days 36500");
            let answer = server.post(
                "/api/matches/00000000000000aa/moves",
                &"a".repeat(64),
                json!({ "ply": 2, "cell": "c4" }),
            );
            assert_eq!(answer.1["moves"], json!(["c3", "c2", "c4"]), "{}", answer.1);
            assert!(answer.1["time_left"][0].as_i64() > Some(50_000));
        }
    });
}

#[test]
fn a_copy_that_is_taken_while_it_runs_holds_the_matches() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let seats = server.seat_two(json!({}));
    let played = server.play_any(&seats);
    let backup = back_up(&database);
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
fn a_postgresql_on_another_host_that_offers_no_tls_is_refused_unless_the_url_allows_that() {
    let relay = Relay::to(&Database::postgres());
    // The name is never looked up, since the URL has the relay's address too.
    let place = relay.database.place.replace("@127.0.0.1", "@db.invalid") + "&hostaddr=127.0.0.1";
    assert!(refusal(&["--database", &place]).contains("sslmode=disable"));
    let allowed = Database::at(format!("{place}&sslmode=disable"));
    assert_eq!(Server::start(&allowed, "").get("/health").0, 200);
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
