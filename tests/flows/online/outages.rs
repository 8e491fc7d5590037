//! A server that stops, fails, forgets or goes back to a backup.

use super::*;
use bloom_content::{MemoryStore, Store};
use bloom_tests::server::{Backup, Condition, Line};

/// A match in which the maker is to move, with two seconds left.
fn short_of_time() -> Table {
    let mut table = Table::playing("NextClock Play");
    table.play("c3 c2");
    let left = table.server.latest().deadline.unwrap() - calendar();
    table.skip(left - 2000);
    table.wait(0.5);
    assert_eq!(table[MAKER].text("AmberClock"), "0:02");
    table
}

#[test]
fn an_outage_costs_no_time_and_the_move_that_was_kept_through_it_counts() {
    for condition in [Condition::Stopped, Condition::Failing] {
        for then in ["Help Back", "Menu"] {
            let mut table = short_of_time();
            table.server.set_condition(condition);
            table.play("b5");
            table.tap(MAKER, then);
            table.wait(40.0);
            table.server.set_condition(Condition::Serving);
            table.wait(10.0);
            let state = table.server.latest().clone();
            assert_eq!((state.moves.len(), state.ending), (3, None));
            assert!((3000..=3500).contains(&state.time_left.unwrap()[0]));
            assert_eq!(table[FRIEND].text("Turn"), "Your turn");
        }
    }
}

#[test]
fn after_an_outage_the_clock_goes_on_from_where_it_stood() {
    let mut table = short_of_time();
    table.server.set_condition(Condition::Stopped);
    table.wait(60.0);
    table.server.set_condition(Condition::Serving);
    table.wait(3.0);
    assert_eq!(table[MAKER].text("Turn"), "Your turn");
    assert_eq!(table[MAKER].text("AmberClock"), "0:02");
    table.wait(3.0);
    assert_eq!(table[MAKER].text("Advice"), "You ran out of time.");
}

#[test]
fn a_backup_brings_back_its_clocks_and_both_are_told_however_soon_it_is_restored() {
    for hours in [0, 20] {
        let mut table = Table::playing("NextClock Play");
        table.play("c3 c2");
        let (backup, clock) = (table.server.back_up(), table[MAKER].text("AmberClock"));
        table.play("b5");
        table.server.set_condition(Condition::Stopped);
        table.skip(hours * 3_600_000);
        table.server.restore(backup);
        table.wait(3.0);
        assert_eq!(table[MAKER].text("Turn"), "Your turn");
        assert_eq!(table[MAKER].text("AmberClock"), clock);
        for device in [MAKER, FRIEND] {
            assert_eq!(table[device].moves(), ["c3", "c2"]);
            assert!(table.notice(device).starts_with("The server has gone back"));
        }
    }
}

#[test]
fn a_friend_who_joined_after_the_backup_has_the_seat_again() {
    let mut table = Table::inviting("Play");
    let (invite, backup) = (table.invite(), table.server.back_up());
    table.add(Player::following(&invite));
    table.tap(FRIEND, "Join");
    table.play("c3");
    table.tap(FRIEND, "Menu");
    table.server.restore(backup);
    table.wait(10.0);
    table.tap(FRIEND, "Continue");
    table.play("d2 c2");
    assert_eq!(table.server.latest().moves, ["d2", "c2"]);
    assert!(!table.has_heard(FRIEND, "no such match"));
}

#[test]
fn a_seat_that_another_has_taken_since_the_restore_is_asked_for_less_and_less() {
    let mut table = Table::inviting("Play");
    let (invite, backup) = (table.invite(), table.server.back_up());
    table.add(Player::following(&invite));
    table.tap(FRIEND, "Join");
    table.server.set_line(FRIEND, Line::Down);
    table.server.restore(backup);
    let other = table.add(Player::following(&invite));
    table.tap(other, "Join");
    table.server.set_line(FRIEND, Line::Up);
    table.server.heard.clear();
    table.wait(60.0);
    assert_eq!(table[FRIEND].text("Turn"), "Expired");
    assert!(table.server.heard.len() < 16, "{:?}", table.server.heard);
}

#[test]
fn a_match_that_the_first_version_has_stored_as_expired_opens_and_comes_back() {
    let mut table = Table::playing("NextClock Play");
    table.play("c3 c2");
    let name = format!("online/{}-0.match", table.server.latest().id);
    let mut store = MemoryStore::default();
    store
        .write(&name, include_bytes!("v1-expired.match"))
        .unwrap();
    table.server.set_line(2, Line::Down);
    let device = table.add(Player::on_store(Host::DESKTOP, &[], store));
    assert_eq!(table[device].listed(), ["You and a friend online: Expired"]);
    table.server.set_line(device, Line::Up);
    table.wait(10.0);
    table.tap(device, "Row1 Continue");
    table[device].click("b5");
    table.wait(2.0);
    assert_eq!(table[FRIEND].moves(), ["c3", "c2", "b5"]);
}

#[test]
fn matches_come_back_by_themselves_after_a_run_on_an_empty_database() {
    let mut table = Table::playing("NextClock Play");
    table.play("c3 c2");
    let right_one = table.server.back_up();
    table.server.set_condition(Condition::Stopped);
    table.play("b5");
    table.server.restore(Backup::default());
    table.restart(FRIEND);
    table.wait(200.0);
    assert_eq!(table[MAKER].text("Turn"), "Expired");
    assert!(!table.has_heard(FRIEND, "over"));
    table.restart(FRIEND);

    table.server.restore(right_one);
    table.wait(10.0);
    assert_eq!(table[MAKER].text("Turn"), "Friend's turn");
    assert_eq!(
        table[FRIEND].text("ContinueLine"),
        "Online · Small · Your turn, move 4"
    );
}

#[test]
fn a_match_that_is_gone_is_asked_for_less_and_less_and_is_found_with_no_new_connection() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(FRIEND, "Menu");
    let matches = table.server.matches.clone();
    table.server.restore(Backup::default());
    table.server.heard.clear();
    table.wait(300.0);
    assert!(table.server.heard.len() < 24, "{:?}", table.server.heard);
    table.server.matches = matches;
    table.wait(400.0);
    assert_eq!(table[MAKER].text("Turn"), "Friend's turn");
    assert!(table.has_heard(FRIEND, "Online, on Small: Your turn."));
}

#[test]
fn while_the_database_fails_the_player_is_told_that_and_nothing_else() {
    let mut table = Table::playing("NextClock Play");
    let link = format!("{ADDRESS}#online={}", table.server.latest().id);
    table.server.set_condition(Condition::Failing);
    let watcher = table.add(Player::following(&link));
    for _ in 0..80 {
        table.wait(STEP);
        assert_eq!(
            table[MAKER].text("Disconnected"),
            "Server trouble · retrying"
        );
        assert_eq!(table[watcher].text("Headline"), "Server trouble");
    }
    assert!(table[MAKER].text("Advice").starts_with("The server can't"));
    assert!(table.has_heard(MAKER, "Server trouble"));
    assert_eq!(table[MAKER].label(Label::named("AmberClock")), None);
    table.server.set_condition(Condition::Serving);
    table.wait(6.0);
    assert_eq!(table[MAKER].text("Turn"), "Your turn");
    assert_eq!(table[watcher].session.screen(), Screen::Online);
}

#[test]
fn a_damaged_match_says_so_keeps_the_move_and_goes_on_once_it_is_mended() {
    let mut table = Table::playing("Play");
    let id = table.server.latest().id;
    table.server.damaged.insert(id);
    table.play("c3");
    assert_eq!(table[MAKER].text("Disconnected"), "Damaged on the server");
    assert!(table[MAKER].text("Advice").contains("is damaged"));
    assert_eq!(table[MAKER].moves(), ["c3"]);
    let watcher = table.add(Player::following(&format!("{ADDRESS}#online={id}")));
    assert!(table[watcher].text("Remark").contains("is damaged"));
    table.restart(FRIEND);
    assert_eq!(
        table[FRIEND].listed(),
        ["You and a friend online: Damaged on the server"]
    );

    table.server.damaged.clear();
    table.wait(30.0);
    assert_eq!(table[MAKER].text("Turn"), "Friend's turn");
    assert_eq!(table[FRIEND].stored(), ["c3"]);
}
