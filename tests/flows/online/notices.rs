//! A notice belongs to its match, and goes when it no longer holds.

use super::*;
use bloom_tests::server::{INVITE, Line};

const MOVE_LOST: &str = "Your move is taken back";

/// The maker has moved offline, while the friend was granting a takeback.
fn about_to_lose_a_move() -> Table {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.tap(MAKER, "Takeback");
    table.server.set_line(MAKER, Line::Down);
    table.play("b5");
    table.tap(FRIEND, "Accept");
    table
}

fn after_a_lost_move() -> Table {
    let mut table = about_to_lose_a_move();
    table.server.set_line(MAKER, Line::Up);
    table.wait(20.0);
    assert!(table.notice(MAKER).starts_with(MOVE_LOST));
    table
}

#[test]
fn word_of_a_lost_move_goes_when_the_match_moves_on_or_another_is_opened() {
    let mut table = after_a_lost_move();
    table.tap(FRIEND, "End Resign");
    assert_eq!(table.notice(MAKER), "");

    let mut table = after_a_lost_move();
    table.tap(MAKER, "Help Back");
    assert!(table.notice(MAKER).starts_with(MOVE_LOST));
    table[MAKER].follow("board=small&azure=human&moves=c2");
    assert_eq!(table.notice(MAKER), "");
}

#[test]
fn a_move_that_is_lost_elsewhere_is_told_in_passing_and_again_in_its_match() {
    let mut table = about_to_lose_a_move();
    table[MAKER].follow("board=small&azure=human&moves=c2");
    table.server.set_line(MAKER, Line::Up);
    let notices = table.notices_within(MAKER, 40.0);
    assert!(notices[0].starts_with(&format!("Online, on Small: {MOVE_LOST}")));
    assert_eq!(table.notice(MAKER), "");
    table.tap(MAKER, "Menu Matches Row1 Continue");
    assert!(table.notice(MAKER).starts_with(MOVE_LOST));
}

#[test]
fn news_goes_as_soon_as_it_no_longer_holds() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.tap(MAKER, "Takeback");
    table.tap(FRIEND, "Accept");
    assert_eq!(table.notice(FRIEND), "The move is taken back.");
    table[MAKER].click("d2");
    table.wait(0.5);
    assert_eq!([table.notice(MAKER), table.notice(FRIEND)], ["", ""]);

    table.tap(FRIEND, "Menu");
    table.tap(MAKER, "Takeback Withdraw");
    assert_eq!(
        table.notice(FRIEND),
        "Online, on Small: Your friend's offer is withdrawn."
    );
    table[FRIEND].follow("board=small&azure=human&moves=c2");
    assert_eq!(table.notice(FRIEND), "");
}

#[test]
fn the_warning_before_a_seat_is_deleted_goes_with_its_screen_and_with_the_matchs_end() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(MAKER, "Menu Matches Row1 Delete Back");
    assert_eq!(table.notice(MAKER), "");
    table.tap(MAKER, "Row1 Delete");
    table.tap(FRIEND, "End Resign");
    assert_eq!(
        table.notices_within(MAKER, 10.0),
        ["Online, on Small: Your friend resigned."]
    );
}

#[test]
fn word_of_a_wrong_invite_goes_when_the_right_one_is_opened() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    table.add(Player::following(&invite.replace(INVITE, &"f".repeat(32))));
    table.tap(FRIEND, "Join");
    assert!(table.notice(FRIEND).starts_with("This invite isn't"));
    table[FRIEND].follow(&invite);
    assert_eq!(table.notice(FRIEND), "");
}
