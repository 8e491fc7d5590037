//! Online matches among the others: the list, two tabs, exports, and a server that forgets.

use super::*;
use bloom_tests::server::Line;

fn is_marked(player: &Player, button: &'static str) -> bool {
    player
        .session
        .panel()
        .control(Control::named(button))
        .unwrap()
        .chosen
}

#[test]
fn matches_shows_where_it_is_my_turn_first_while_i_play_another() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(MAKER, "Menu");
    assert!(!is_marked(&table[MAKER], "Matches"));
    table[MAKER].follow("board=small&azure=human&moves=c2");
    table[FRIEND].click("c2");
    table.wait(2.0);
    assert_eq!(table.notice(MAKER), "Online, on Small: Your turn.");
    assert_eq!(table[MAKER].moves(), ["c2"]);
    table.tap(MAKER, "Menu");
    assert!(is_marked(&table[MAKER], "Matches"));
    assert_eq!(
        table[MAKER].listed()[0],
        "You and a friend online: Your turn, move 3"
    );
    assert!(is_marked(&table[MAKER], "Row1") && !is_marked(&table[MAKER], "Row2"));
    table.tap(MAKER, "Row1 Continue");
    assert_eq!(table[MAKER].moves(), ["c3", "c2"]);
}

#[test]
fn two_tabs_share_a_seat_and_of_two_moves_at_once_the_first_stands() {
    let mut table = Table::playing("Play");
    let tab = table.add(table[MAKER].next_run());
    table.tap(tab, "Continue");
    table[MAKER].click("c3");
    table[tab].click("c2");
    table.wait(4.0);
    for device in [MAKER, FRIEND, tab] {
        assert_eq!(table[device].moves(), ["c3"]);
    }
    assert_eq!(table[tab].stored(), ["c3"]);
}

#[test]
fn an_export_moves_the_seat_to_another_device_and_an_old_one_takes_no_move_away() {
    let mut table = Table::playing("Play");
    table[MAKER].tap("Menu Matches Export");
    let Some(Output::ExportAll(export)) = table[MAKER].errands.pop() else {
        panic!("nothing is exported");
    };
    let phone = table.add(Player::at_menu());
    table[phone].import("bloom.matches", &export);
    table.wait(2.0);
    table.tap(phone, "Row1 Continue");
    table[phone].click("c3");
    table.wait(4.0);
    assert_eq!(table[FRIEND].moves(), ["c3"]);
    table[MAKER].import("bloom.matches", &export);
    assert_eq!(table[MAKER].stored(), ["c3"]);
}

#[test]
fn a_deleted_match_stays_deleted_as_it_goes_on_and_comes_back_with_its_seat() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(MAKER, "Menu Matches Row1 Delete");
    assert!(table.notice(MAKER).contains("your seat would go with it"));
    assert_eq!(table[MAKER].stored(), ["c3"]);
    table.tap(MAKER, "Delete");
    table[FRIEND].click("c2");
    table.wait(2.0);
    assert_eq!(table[MAKER].stored(), [""; 0]);
    table.tap(MAKER, "Restore");
    assert_eq!(table[MAKER].stored(), ["c3 c2"]);
    table.tap(MAKER, "Row1 Continue");
    assert_eq!(table[MAKER].text("Turn"), "Your turn");
}

#[test]
fn a_match_that_has_expired_says_so_and_can_still_be_reviewed() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.server.matches.clear();
    table.restart(MAKER);
    assert_eq!(table[MAKER].listed(), ["You and a friend online: Expired"]);
    table.tap(MAKER, "Row1 Review");
    assert_eq!(table[MAKER].session.screen(), Screen::Review);
}

#[test]
fn after_the_server_goes_back_to_a_backup_both_play_on_from_there() {
    let mut table = Table::playing("Play");
    table.play("c3");
    let backup = table.server.matches.clone();
    table.play("c2 b5");
    (MAKER..=FRIEND).for_each(|device| table.server.set_line(device, Line::Down));
    table.wait(60.0);
    table.server.matches = backup;
    (MAKER..=FRIEND).for_each(|device| table.server.set_line(device, Line::Up));
    table.wait(10.0);
    table.play("d2");
    assert_eq!(
        [table[MAKER].moves(), table[FRIEND].moves()],
        [["c3", "d2"]; 2]
    );
}

#[test]
fn with_a_full_storage_the_match_goes_on_and_is_saved_once_there_is_room() {
    let mut table = Table::playing("Play");
    table[MAKER].store.fail_writes(true);
    table.play("c3 c2 b5");
    assert_eq!(
        [table[MAKER].moves(), table[FRIEND].moves()],
        [["c3", "c2", "b5"]; 2]
    );
    table[MAKER].store.fail_writes(false);
    table[MAKER].send(Intent::StoreChanged);
    assert_eq!(table[MAKER].stored(), ["c3 c2 b5"]);
}

#[test]
fn the_address_leads_back_to_the_match_and_back_leaves_it_going() {
    let mut table = Table::playing("Play");
    table.play("c3");
    let address = table[FRIEND].session.address().fragment.unwrap();
    assert!(!address.contains("invite"));
    table.restart(FRIEND);
    table[FRIEND].session.follow_address(&address);
    table.wait(4.0);
    assert_eq!(table[FRIEND].text("Turn"), "Your turn");
    table[FRIEND].send(Intent::Back);
    assert_eq!(
        table[FRIEND].text("ContinueLine"),
        "Online · Small · Your turn, move 2"
    );
    table.wait(2.0);
    assert_eq!(table[MAKER].text("Connected"), "Connected · friend is away");
}

#[test]
fn the_opponents_export_does_not_replace_ones_own_seat() {
    let mut table = Table::playing("Play");
    table.server.set_line(FRIEND, Line::Down);
    table.play("c3");
    table[MAKER].tap("Menu Matches Export");
    let Some(Output::ExportAll(export)) = table[MAKER].errands.pop() else {
        panic!("nothing is exported");
    };
    table[FRIEND].import("bloom.matches", &export);
    table.server.set_line(FRIEND, Line::Up);
    table.wait(60.0);
    table.tap(FRIEND, "Row1 Continue");
    assert_eq!(table[FRIEND].text("AzureName"), "You");
}

#[test]
fn the_record_of_a_match_under_way_opens_that_match_and_no_copy_with_hints() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    let record = table[MAKER].whole_record.as_ref().unwrap().to_string();
    table[MAKER].paste(&record);
    assert_eq!(table[MAKER].session.screen(), Screen::Online);
    assert_eq!(table[MAKER].stored(), ["c3 c2"]);
}

#[test]
fn a_rematch_that_was_accepted_during_weeks_away_is_there() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(MAKER, "End Resign Rematch");
    table.server.set_line(MAKER, Line::Down);
    table.tap(FRIEND, "Rematch");
    set_calendar(calendar() + 20 * 86_400_000);
    table.restart(MAKER);
    table.server.set_line(MAKER, Line::Up);
    table.wait(10.0);
    assert_eq!(table[MAKER].stored().len(), 2);
}
