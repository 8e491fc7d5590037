//! What the host and the players are told when the database fails, or one match in it.

use crate::client::{eventually, on_both_databases};
use crate::harness::{Database, Server};
use crate::{relay::Relay, sql::Administrator};
use bloom_matches::online::{Request, Status};

#[test]
fn a_database_that_reads_but_does_not_write_is_a_503_and_one_line_in_the_log() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let game = server.make_timed(600);
        let mut administrator = Administrator::of(database);
        let [fail, repair] = match database.is_postgres() {
            true => {
                let name = database.run("SELECT current_database()::text").unwrap();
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
        let (mut socket, id) = (server.socket(), game.id);
        let follow = Request::Follow { id, token: None };
        assert_eq!(socket.ask(&follow).unwrap_err().status, Status::UNAVAILABLE);
        assert_eq!(server.health(), 503);
        administrator.run(&repair);
        eventually("health", || server.health() == 200);
        assert!(socket.ask(&follow).is_ok());
        assert_eq!(server.warnings().len(), 1, "{}", server.log());
    });
}

#[test]
fn a_damaged_match_is_a_500_and_one_line_in_the_log_and_goes_on_once_it_is_repaired() {
    on_both_databases(|database| {
        let server = Server::start(database, "");
        let update =
            |id, set: &str| database.run(&format!("UPDATE matches SET {set} WHERE id = '{id}'"));
        let damages = [
            "state = '{'",
            r#"state = replace(state, '"moves":[', '"moves":["z9",')"#,
            "version = 99",
        ];
        let damaged = damages.map(|damage| {
            let game = server.make_timed(600);
            let before = server.state(&game);
            update(game.id, damage);
            assert_eq!(server.play(&game, 2, "e5"), 500);
            (game, before)
        });
        // The upkeep meets a damaged match that is overdue, and still ends another on time.
        update(server.make_timed(600).id, "state = '', deadline = 1");
        server.make_timed(1);
        eventually("the end", || server.log().contains("match over"));
        assert_eq!(server.health(), 200);
        for (number, (game, before)) in damaged.iter().enumerate() {
            assert_eq!(server.get(&game.path("")).0, 500);
            assert!(server.warnings()[number].contains(&format!("{} is damaged", game.id)));
            let (state, version) = (serde_json::to_string(before).unwrap(), before.version);
            update(game.id, &format!("state = '{state}', version = {version}"));
            assert!(server.state(game).deadline > before.deadline);
            assert_eq!(server.play(game, 2, "e5"), 200);
        }
        assert_eq!(server.warnings().len(), damages.len() + 1);
    });
}

#[test]
fn an_instance_that_misses_its_own_notifications_closes_its_sockets() {
    let database = Database::postgres();
    let relay = Relay::to(&database);
    relay.lose_notifications();
    let other = Server::start(&database, "");
    let unheard = Server::start(&relay.database, "");
    let (mut amber, _) = unheard.follow(&other.make_timed(600), Some(0));
    amber.until_closed();
    assert!(unheard.warnings()[0].contains("own notifications"));
    assert_eq!(other.warnings(), [""; 0]);
}
