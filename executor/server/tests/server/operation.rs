//! Hosting the server: starting and stopping, the log, migrations, backups and the site.

use crate::harness::{Database, Server};
use crate::{client::on_both_databases, relay::Relay};
use serde_json::{Value, json};
use std::{fs, process::Command};
use tungstenite::Message;

const PAGE: &str = include_str!("../../../../executor-wasm/page/index.html");

/// Starts a server that must fail, and returns its standard error.
fn startup_error(flags: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bloom-server"));
    command.args(["--listen", "0"]).args(flags);
    let output = command.output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_server_stops_cleanly_and_no_secret_is_in_its_log_its_tables_or_a_state() {
    on_both_databases(|database| {
        let mut server = Server::start(database, "");
        assert_eq!(server.get("/health"), (200, json!({ "status": "ok" })));
        let game = server.make_joined(json!({}));
        let (mut amber, _) = server.follow(&game, Some(0));
        let (_, state) = server.act(&game, 1, json!("resign"));
        let _idle = server.connect();

        server.signal("TERM");
        while !matches!(amber.0.read().unwrap(), Message::Close(Some(_))) {}
        assert!(server.child.wait().unwrap().success());

        let log = server.log();
        let message = |line| serde_json::from_str::<Value>(line).unwrap()["message"].clone();
        let messages = Vec::from_iter(log.lines().map(message));
        let last = [
            "listening",
            "match made",
            "match over",
            "stopping",
            "stopped",
        ];
        assert!(messages.ends_with(&last.map(Value::from)), "{log}");
        let select = "SELECT state || invite_hash || amber_hash || azure_hash FROM matches";
        let row = database.run(select).unwrap();
        for secret in game.tokens.iter().chain([&game.invite]) {
            assert!(!format!("{log}{row}{state}").contains(secret));
        }
    });
}

#[test]
fn a_database_of_a_later_release_is_left_alone() {
    on_both_databases(|database| {
        drop(Server::start(database, ""));
        database.run("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1");
        assert!(startup_error(&["--database", &database.place]).contains("a later release's"));
    });
}

#[test]
fn a_database_of_the_first_version_is_migrated_and_the_upgrade_costs_nobody_time() {
    on_both_databases(|database| {
        let mut push_keys = Vec::new();
        // The second time, the old dump is restored over the migrated tables.
        for _ in 0..2 {
            database.restore_version_1();
            let server = Server::start(database, "--keep-days 36500");
            let (path, token) = ("/api/matches/00000000000000aa/moves", "a".repeat(64));
            let (_, state) = server.post(path, &token, json!({ "ply": 2, "cell": "c4" }));
            assert_eq!(state["moves"], json!(["c3", "c2", "c4"]), "{state}");
            assert!(state["time_left"][0].as_i64() > Some(50_000));
            assert_eq!(database.count("player_keys"), 0);
            server.offer_link(&server.new_key(), 0);
            push_keys.push(server.get("/api/push/key"));
        }
        assert_eq!(push_keys[0], push_keys[1]);
    });
}

#[test]
fn a_backup_that_is_taken_while_the_server_runs_holds_the_matches() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let game = server.make_joined(json!({}));
    let played = server.play_any(&game);
    assert_eq!(Server::start(&database.back_up(), "").state(&game), played);
}

#[test]
fn a_bad_start_names_its_cause_and_no_password() {
    let folder = tempfile::tempdir().unwrap();
    let (nowhere, notes) = (folder.path().display(), folder.path().join("notes.txt"));
    fs::write(&notes, "not a database, and long enough to have a header").unwrap();
    let postgres = format!("postgres://me:hunter2@localhost/bloom?host={nowhere}");
    let mysql = "mysql://me:hunter2@localhost/bloom".to_owned();
    let missing = format!("{nowhere}/missing/bloom.sqlite");
    for (place, cause) in [
        (postgres, "can't connect to PostgreSQL"),
        (mysql, "starts with postgres://"),
        (missing, "missing/bloom.sqlite"),
        (notes.display().to_string(), "not a database"),
    ] {
        let said = startup_error(&["--database", &place]);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(startup_error(&["--site", &nowhere.to_string()]).contains("index.html"));
    assert!(startup_error(&["--push-contact", "me@example.org"]).contains("mailto:"));
    assert!(startup_error(&["--push-service", "http://example.org"]).contains("this machine"));
}

#[test]
fn a_postgresql_on_another_host_that_offers_no_tls_is_refused_unless_the_url_allows_that() {
    let relay = Relay::to(&Database::postgres());
    // The name is never looked up, since the URL has the relay's address too.
    let place = relay.database.place.replace("@127.0.0.1", "@db.invalid") + "&hostaddr=127.0.0.1";
    assert!(startup_error(&["--database", &place]).contains("sslmode=disable"));
    let allowed = Database::at(format!("{place}&sslmode=disable"));
    assert_eq!(Server::start(&allowed, "").get("/health").0, 200);
}

#[test]
fn the_page_names_its_server_and_no_file_outside_the_site_is_served() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Database::sqlite());
    let site = folder.path().join("web");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), PAGE).unwrap();
    fs::write(folder.path().join("beside"), "").unwrap();
    let server = Server::start(&database, &format!("--site {}", site.display()));
    for path in ["/", "/index.html?from=chat"] {
        let (_, page) = server.get(path);
        let page = page.as_str().unwrap();
        assert!(page.contains(r#"name="bloom-server" content="./""#));
    }
    assert_eq!(server.get("/%2e%2e/beside").0, 404);
}

#[test]
fn without_a_flag_the_server_serves_the_site_beside_it_or_says_how_to_get_one() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (program, site) = (folder.path().join("server"), folder.path().join("web"));
    // A copy might not start, since another test's child could inherit it open for writing.
    fs::hard_link(env!("CARGO_BIN_EXE_bloom-server"), &program).unwrap();
    let server = Server::start_program(&program, &Database::sqlite(), "");
    let (status, advice) = server.get("/");
    let advice = advice.as_str().unwrap();
    assert!(status == 404 && advice.contains("--site") && server.log().contains(advice));

    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), PAGE).unwrap();
    let server = Server::start_program(&program, &Database::sqlite(), "");
    assert_eq!(server.get("/").0, 200);
}
