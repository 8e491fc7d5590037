//! Several servers on one database.

use crate::{
    client::{eventually, legal_cells, on_both},
    rig::{Database, Server, block_on},
};
use serde_json::json;
use sqlx::{Connection, PgConnection};
use std::{sync::Barrier, thread};

/// Two that start at once, and so both try to migrate.
fn two(database: &Database) -> [Server; 2] {
    let servers = at_once(2, |_| Server::start(database, ""));
    servers.try_into().ok().unwrap()
}

fn at_once<T: Send>(racers: usize, run: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (line, run) = (&Barrier::new(racers), &run);
    thread::scope(|scope| {
        let start = |racer| {
            scope.spawn(move || {
                line.wait();
                run(racer)
            })
        };
        let racers = Vec::from_iter((0..racers).map(start));
        racers
            .into_iter()
            .map(|racer| racer.join().unwrap())
            .collect()
    })
}

#[test]
fn racing_moves_through_two_instances_count_once() {
    on_both(|database| {
        let servers = [(); 2].map(|()| Server::start(database, ""));
        let seats = servers[0].seat_two(json!({}));
        for ply in 0..40 {
            let before = servers[ply % 2].state(&seats);
            // Each of three cells goes through both.
            let cells = legal_cells(&before);
            let answers = at_once(6, |racer| {
                let (address, cell) = (&servers[racer % 2].address, &cells[racer / 2]);
                (cell, seats.try_play(address, ply, cell).unwrap().0)
            });
            let after = servers[ply % 2].state(&seats);
            assert_eq!(
                (after.version, after.moves.len()),
                (before.version + 1, ply + 1)
            );
            for (cell, status) in answers {
                assert_eq!(status, if *cell == after.moves[ply] { 200 } else { 409 });
            }
        }
    });
}

#[test]
fn of_those_who_join_at_once_one_gets_the_seat() {
    let database = Database::postgres();
    let servers = two(&database);
    for _ in 0..10 {
        let seats = servers[0].make(json!({}));
        let join = |racer: usize| {
            servers[racer % 2]
                .post(&seats.path("/join"), "", json!({ "invite": seats.invite }))
                .0
        };
        let mut statuses = at_once(4, join);
        statuses.sort();
        assert_eq!(statuses, [200, 409, 409, 409]);
    }
}

#[test]
fn instances_tell_each_other_of_moves_and_of_who_is_there() {
    let database = Database::postgres();
    let [here, there] = two(&database);
    let seats = here.seat_two(json!({}));
    let (mut amber, _) = here.follow(&seats, Some(0));
    let (mut azure, first) = there.follow(&seats, Some(1));
    amber.until(|it| it.present == [true; 2]);
    let played = here.play_any(&seats);
    assert!(first.present[1]);
    azure.until(|it| it.state == played && it.present == [true; 2]);
    let played = there.play_any(&seats);
    amber.until(|it| it.state == played);
    drop(there);
    amber.until(|it| it.present == [true, false]);
}

#[test]
fn an_instance_that_loses_its_database_closes_its_sockets_and_comes_back() {
    let database = Database::postgres();
    let [here, there] = two(&database);
    let seats = here.seat_two(json!({}));
    let (mut amber, _) = here.follow(&seats, Some(0));
    block_on(async {
        let mut connection = PgConnection::connect(&database.place).await.unwrap();
        let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
            WHERE datname = current_database() AND pid <> pg_backend_pid()";
        sqlx::raw_sql(cut).execute(&mut connection).await.unwrap();
    });
    amber.until_closed();
    eventually("health", || {
        [&here, &there]
            .iter()
            .all(|server| server.get("/health").0 == 200)
    });
    let (mut amber, _) = here.follow(&seats, Some(0));
    let played = there.play_any(&seats);
    amber.until(|it| it.state == played);
}
