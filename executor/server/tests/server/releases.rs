//! The SQLite files that earlier versions wrote, which `tests/fixtures/README.md` describes.

use crate::harness::{Database, Server};
use serde_json::Value;
use std::fs;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
/// The keys that change when a running clock is paused for the time that the server was down.
const MOVED_BY_AN_OUTAGE: [&str; 4] = ["version", "changed_at", "deadline", "time_left"];

#[test]
fn each_match_in_a_released_database_is_served_as_it_was_and_goes_on() {
    for version in ["d98e08e", "2a5f0d8"] {
        let (folder, database) = (format!("{FIXTURES}/{version}"), Database::sqlite());
        fs::copy(format!("{folder}/bloom.sqlite"), &database.place).unwrap();
        let server = Server::start(&database, "--keep-days 36500");
        let matches = fs::read(format!("{folder}/server-matches.json")).unwrap();
        let matches: [Value; 6] = serde_json::from_slice(&matches).unwrap();
        for stored in matches {
            let (state, next) = (&stored["state"], &stored["next"]);
            let path = format!("/api/matches/{}", state["id"].as_str().unwrap());
            let served = server.get(&path).1;
            for (key, value) in state.as_object().unwrap() {
                if state["deadline"].is_null() || !MOVED_BY_AN_OUTAGE.contains(&key.as_str()) {
                    assert_eq!(&served[key], value, "{version} {path} {key}");
                }
            }
            let [below, token] = ["path", "token"].map(|key| next[key].as_str().unwrap());
            let (status, reply) = server.post(&(path + below), token, next["body"].clone());
            assert_eq!(status, 200, "{version} {next}: {reply}");
        }
    }
}
