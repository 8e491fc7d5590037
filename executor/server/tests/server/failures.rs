//! What the host and the players are told when the database fails, or one match in it.

use crate::{
    client::{eventually, on_both},
    relay::Relay,
    rig::{Database, Server},
    sql::{Administrator, is_postgres, query, run},
};
use bloom_content::online::{Request, Status};

#[test]
fn a_database_that_reads_but_does_not_write_is_a_503_and_one_line_in_the_log() {
    on_both(|database| {
        let server = Server::start(database, "");
        let seats = server.timed(600);
        let mut administrator = Administrator::of(database);
        let [fail, mend] = match is_postgres(database) {
            true => {
                let name = &query(database, "SELECT current_database()::text")[0];
                ["on", "off"].map(|read_only| format!(
                    "BEGIN; ALTER DATABASE {name} SET default_transaction_read_only = {read_only}; COMMIT;
                    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                        WHERE datname = '{name}' AND pid <> pg_backend_pid() AND '{read_only}'"
                ))
            }
            false => [
                "CREATE TRIGGER no_room BEFORE INSERT ON matches BEGIN SELECT RAISE(FAIL, 'full'); END",
                "DROP TRIGGER no_room",
            ]
            .map(String::from),
        };
        administrator.run(&fail);
        assert_eq!(server.health(), 503);
        // A socket still opens, so that the game can tell this from a lost connection.
        let (mut socket, id) = (server.try_socket().unwrap(), seats.id);
        let follow = Request::Follow { id, token: None };
        assert_eq!(socket.ask(&follow).unwrap_err().status, Status::UNAVAILABLE);
        assert_eq!(server.health(), 503);
        administrator.run(&mend);
        eventually("health", || server.health() == 200);
        assert!(socket.ask(&follow).is_ok());
        assert_eq!(server.complaints().len(), 1, "{}", server.log());
    });
}

#[test]
fn a_damaged_match_is_a_500_and_one_line_in_the_log_and_goes_on_once_it_is_mended() {
    on_both(|database| {
        let server = Server::start(database, "");
        let damages = [
            "state = '{'",
            r#"state = replace(state, '"moves":[', '"moves":["z9",')"#,
            "version = 99",
        ];
        let damaged = damages.map(|damage| {
            let seats = server.timed(600);
            let before = server.state(&seats);
            run(
                database,
                &format!("UPDATE matches SET {damage} WHERE id = '{}'", seats.id),
            );
            assert_eq!(seats.try_play(&server.address, 2, "e5").unwrap().0, 500);
            (seats, before)
        });
        // The upkeep meets a damaged match that is overdue, and still ends another on time.
        let overdue = server.timed(600).id;
        run(
            database,
            &format!("UPDATE matches SET state = '', deadline = 1 WHERE id = '{overdue}'"),
        );
        server.timed(1);
        eventually("the end", || server.log().contains("match over"));
        assert_eq!(server.health(), 200);
        for (number, (seats, before)) in damaged.iter().enumerate() {
            assert_eq!(server.get(&seats.path("")).0, 500);
            assert!(server.complaints()[number].contains(&format!("{} is damaged", seats.id)));
            let (state, version) = (serde_json::to_string(before).unwrap(), before.version);
            run(
                database,
                &format!(
                    "UPDATE matches SET state = '{state}', version = {version} WHERE id = '{}'",
                    seats.id
                ),
            );
            assert!(server.state(seats).deadline > before.deadline);
            assert_eq!(seats.try_play(&server.address, 2, "e5").unwrap().0, 200);
        }
        assert_eq!(server.complaints().len(), damages.len() + 1);
    });
}

#[test]
fn an_instance_that_hears_the_others_and_not_itself_closes_its_sockets() {
    let database = Database::postgres();
    let relay = Relay::to(&database);
    relay.lose_notifications();
    let (other, unheard) = (
        Server::start(&database, ""),
        Server::start(&relay.database, ""),
    );
    let (mut amber, _) = unheard.follow(&other.timed(600), Some(0));
    amber.until_closed();
    assert!(unheard.complaints()[0].contains("own notifications"));
    assert_eq!(other.complaints(), [""; 0]);
}
