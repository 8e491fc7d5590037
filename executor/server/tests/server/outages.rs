//! Nobody is charged for time in which no instance could take a move.

use crate::{
    client::{Seats, eventually, on_both},
    relay::Relay,
    rig::{Database, Server},
    sql::{another, back_up, is_postgres, lock, run},
};
use bloom_content::online::{End, State};
use std::time::UNIX_EPOCH;

fn now() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// Moves the server's own record of the time into the past, with each match, as if it had been
/// away for an hour.
fn an_hour_passes(database: &Database, before: &State) {
    let mut aged = before.clone();
    aged.changed_at -= 3_600_000;
    aged.deadline = aged.deadline.map(|deadline| deadline - 3_600_000);
    let state = serde_json::to_string(&aged).unwrap();
    run(database, &format!(
        "UPDATE uptime SET seen_at = seen_at - 3600000;
        UPDATE matches SET changed_at = changed_at - 3600000, deadline = deadline - 3600000, state = '{state}'"
    ));
}

/// Amber's deadline is put off by all the time that the server was `down`, amber has no more on
/// the clock than `before`, and the move that amber has kept counts.
#[track_caller]
fn assert_amber_plays_on(server: &Server, seats: &Seats, before: &State, down: i64) {
    eventually("health", || server.health() == 200);
    let after = server.state(seats);
    assert!(after.version > before.version);
    assert!(after.deadline.unwrap() >= before.deadline.unwrap() + down);
    let ([amber, azure], [had, azure_had]) = (after.time_left.unwrap(), before.time_left.unwrap());
    assert!(amber <= had && azure == azure_had);
    assert_eq!(seats.try_play(&server.address, 2, "e5").unwrap().0, 200);
}

#[test]
fn however_briefly_it_is_stopped_or_killed_the_clock_stands_still_meanwhile() {
    on_both(|database| {
        let mut server = Server::start(database, "");
        for signal in ["TERM", "KILL"] {
            let seats = server.timed(600);
            let before = server.state(&seats);
            server.signal(signal);
            server.child.wait().unwrap();
            server = Server::start(database, "");
            assert_amber_plays_on(&server, &seats, &before, 1);
        }
    });
}

#[test]
fn a_run_on_an_empty_database_and_a_restored_backup_cost_no_match_and_no_time() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.timed(600);
        let before = server.state(&seats);
        let backup = (!is_postgres(database)).then(|| back_up(database));
        drop(server);
        let empty = another(database);
        assert_eq!(Server::start(&empty, "").get(&seats.path("")).0, 404);
        let restored = backup.as_ref().unwrap_or(database);
        an_hour_passes(restored, &before);
        assert_amber_plays_on(&Server::start(restored, ""), &seats, &before, 0);
    });
}

#[test]
fn while_the_database_is_locked_health_is_503_one_line_is_logged_and_nobody_is_charged() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.timed(600);
        let (mut amber, before) = server.follow(&seats, Some(0));
        let (lock, locked_at) = (lock(database), now());
        assert_eq!(server.health(), 503);
        amber.until_closed();
        assert_eq!(seats.try_play(&server.address, 2, "e5").unwrap().0, 503);
        let down = now() - locked_at;
        drop(lock);
        assert_amber_plays_on(&server, &seats, &before.state, down);
        assert_eq!(server.complaints().len(), 1);
    });
}

#[test]
fn nobody_is_charged_while_postgresql_restarts_or_queries_hang_at_a_failover() {
    let relay = Relay::to(&Database::postgres());
    let server = Server::start(&relay.database, "");
    for is_failover in [false, true] {
        let seats = server.timed(600);
        let before = server.state(&seats);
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
        assert_amber_plays_on(&server, &seats, &before, down);
    }
}

#[test]
fn after_the_server_has_hung_its_followers_get_the_new_deadline() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.timed(600);
        let (mut amber, before) = server.follow(&seats, Some(0));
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
    // A machine that stalls makes a real outage, and then it is tried again.
    eventually("a loss on time with no pause", || {
        let there = Server::start(&database, "");
        let seats = there.timed(3);
        let before = there.state(&seats);
        let (mut watcher, first) = here.follow(&seats, None);
        drop(there);
        let hung = Server::start(&database, "");
        hung.signal("STOP");
        let end = match first.state.ending {
            Some(_) => first,
            None => watcher.until(|it| it.state.ending == Some(End::Clock)),
        };
        end.state.version == before.version + 1
    });
}
