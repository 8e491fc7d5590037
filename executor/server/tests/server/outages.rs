//! Nobody is charged for time in which no instance could take a move.

use crate::client::{TestMatch, eventually, on_both_databases};
use crate::harness::{Database, Server};
use crate::{relay::Relay, sql::Administrator};
use bloom_matches::online::{MatchState, OnlineEnding};
use std::time::UNIX_EPOCH;

fn now() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// Moves the server's own record of the time into the past, with each match, as if the server had been
/// down for an hour.
fn an_hour_passes(database: &Database, before: &MatchState) {
    let mut aged = before.clone();
    aged.changed_at -= 3_600_000;
    aged.deadline = aged.deadline.map(|deadline| deadline - 3_600_000);
    let state = serde_json::to_string(&aged).unwrap();
    database.run(&format!(
        "UPDATE uptime SET seen_at = seen_at - 3600000;
        UPDATE matches SET changed_at = changed_at - 3600000, deadline = deadline - 3600000, state = '{state}'"
    ));
}

/// Checks that amber's deadline is put off by all the time that the server was `down`, that amber
/// has no more on the clock than `before`, and that amber can still move.
#[track_caller]
fn assert_amber_plays_on(server: &Server, game: &TestMatch, before: &MatchState, down: i64) {
    eventually("health", || server.health() == 200);
    let after = server.state(game);
    assert!(after.version > before.version);
    assert!(after.deadline.unwrap() >= before.deadline.unwrap() + down);
    let ([amber, azure], [had, azure_had]) = (after.time_left.unwrap(), before.time_left.unwrap());
    assert!(amber <= had && azure == azure_had);
    assert_eq!(server.play(game, 2, "e5"), 200);
}

#[test]
fn however_briefly_the_server_is_stopped_or_killed_the_clock_stands_still_meanwhile() {
    on_both_databases(|database| {
        let mut server = Server::start(database, "");
        for signal in ["TERM", "KILL"] {
            let game = server.make_timed(600);
            let before = server.state(&game);
            server.signal(signal);
            server.child.wait().unwrap();
            server = Server::start(database, "");
            assert_amber_plays_on(&server, &game, &before, 1);
        }
    });
}

#[test]
fn a_run_on_an_empty_database_and_a_restored_backup_cost_no_match_and_no_time() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let game = server.make_timed(600);
        let before = server.state(&game);
        let (restored, empty) = match database.is_postgres() {
            true => (database.clone(), Database::postgres()),
            false => (database.back_up(), Database::sqlite()),
        };
        drop(server);
        assert_eq!(Server::start(&empty, "").get(&game.path("")).0, 404);
        an_hour_passes(&restored, &before);
        assert_amber_plays_on(&Server::start(&restored, ""), &game, &before, 0);
    });
}

#[test]
fn while_the_database_is_locked_health_is_503_one_line_is_logged_and_nobody_is_charged() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let game = server.make_timed(600);
        let (mut amber, before) = server.follow(&game, Some(0));
        let mut lock = Administrator::of(database);
        lock.run(match database.is_postgres() {
            true => "BEGIN; LOCK TABLE matches IN EXCLUSIVE MODE",
            false => "BEGIN IMMEDIATE",
        });
        let locked_at = now();
        assert_eq!(server.health(), 503);
        amber.until_closed();
        assert_eq!(server.play(&game, 2, "e5"), 503);
        let down = now() - locked_at;
        drop(lock);
        assert_amber_plays_on(&server, &game, &before.state, down);
        assert_eq!(server.warnings().len(), 1);
    });
}

#[test]
fn nobody_is_charged_while_postgresql_restarts_or_queries_hang_at_a_failover() {
    let relay = Relay::to(&Database::postgres());
    let server = Server::start(&relay.database, "");
    for is_failover in [false, true] {
        let game = server.make_timed(600);
        let before = server.state(&game);
        match is_failover {
            true => relay.silence(),
            false => relay.set_refusing(true),
        }
        let failed_at = now();
        assert_eq!(server.health(), 503);
        let down = now() - failed_at;
        if !is_failover {
            relay.set_refusing(false);
        }
        assert_amber_plays_on(&server, &game, &before, down);
    }
}

#[test]
fn after_the_server_has_hung_its_followers_get_the_new_deadline() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let game = server.make_timed(600);
        let (mut amber, before) = server.follow(&game, Some(0));
        server.signal("STOP");
        let hung_at = now();
        eventually("a gap", || now() > hung_at + 2000);
        server.signal("CONT");
        amber.until(|it| it.state.deadline > before.state.deadline);
    });
}

#[test]
fn one_of_two_instances_going_down_and_coming_back_is_no_outage() {
    let database = Database::postgres();
    let here = Server::start(&database, "");
    // A machine that stalls makes a real outage, so the test then tries again.
    eventually("a loss on time with no pause", || {
        let there = Server::start(&database, "");
        let game = there.make_timed(3);
        let before = there.state(&game);
        let (mut watcher, first) = here.follow(&game, None);
        drop(there);
        let hung = Server::start(&database, "");
        hung.signal("STOP");
        let end = match first.state.ending {
            Some(_) => first,
            None => watcher.until(|it| it.state.ending == Some(OnlineEnding::Clock)),
        };
        end.state.version == before.version + 1
    });
}
