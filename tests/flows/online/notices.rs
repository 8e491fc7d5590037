//! A notice belongs to its match, and goes when it no longer holds.

use super::*;
use bloom_tests::server::{INVITE, Line};

const MOVE_LOST: &str = "Your move was taken back";

/// A network on which the maker has moved offline, while the friend was granting a takeback.
fn about_to_lose_a_move() -> Network {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.press(MAKER, "Takeback");
    net.server.set_line(MAKER, Line::Down);
    net.play("b5");
    net.press(FRIEND, "Accept");
    net
}

fn after_a_lost_move() -> Network {
    let mut net = about_to_lose_a_move();
    net.server.set_line(MAKER, Line::Up);
    net.wait(20.0);
    assert_starts(net[MAKER].notice(), MOVE_LOST);
    net
}

#[test]
fn the_notice_of_a_lost_move_goes_when_the_match_moves_on_or_another_is_opened() {
    let mut net = after_a_lost_move();
    net.press(FRIEND, "End Resign");
    assert_eq!(net[MAKER].notice(), "");

    let mut net = after_a_lost_move();
    net.press(MAKER, "Help Back");
    assert_starts(net[MAKER].notice(), MOVE_LOST);
    net[MAKER].follow("board=small&azure=human&moves=c2");
    assert_eq!(net[MAKER].notice(), "");
}

#[test]
fn a_move_that_is_lost_elsewhere_is_told_briefly_and_again_in_its_match() {
    let mut net = about_to_lose_a_move();
    net[MAKER].follow("board=small&azure=human&moves=c2");
    net.server.set_line(MAKER, Line::Up);
    let notices = net.notices_within(MAKER, 40.0);
    assert!(notices[0].starts_with(&format!("Online, on Small: {MOVE_LOST}")));
    assert_eq!(net[MAKER].notice(), "");
    net.press(MAKER, "Menu Matches Row1 Continue");
    assert_starts(net[MAKER].notice(), MOVE_LOST);
}

#[test]
fn news_goes_as_soon_as_it_no_longer_holds() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.press(MAKER, "Takeback");
    net.press(FRIEND, "Accept");
    assert_eq!(net[FRIEND].notice(), "The move was taken back.");
    net[MAKER].click("d2");
    net.wait(0.5);
    assert_eq!([net[MAKER].notice(), net[FRIEND].notice()], ["", ""]);

    net.press(FRIEND, "Menu");
    net.press(MAKER, "Takeback Withdraw");
    assert_eq!(
        net[FRIEND].notice(),
        "Online, on Small: Your friend withdrew the offer."
    );
    net[FRIEND].follow("board=small&azure=human&moves=c2");
    assert_eq!(net[FRIEND].notice(), "");
}

#[test]
fn the_warning_before_a_seat_is_deleted_goes_with_its_screen_and_with_the_matchs_end() {
    let mut net = Network::playing("Play");
    net.play("c3");
    net.press(MAKER, "Menu Matches Row1 Delete Back");
    assert_eq!(net[MAKER].notice(), "");
    net.press(MAKER, "Row1 Delete");
    net.press(FRIEND, "End Resign");
    assert_eq!(
        net.notices_within(MAKER, 10.0),
        ["Online, on Small: Your friend resigned."]
    );
}

#[test]
fn the_notice_of_a_wrong_invite_goes_when_the_right_one_is_opened() {
    let mut net = Network::inviting("Play");
    let invite = net.invite();
    net.add_following(&invite.replace(INVITE, &"f".repeat(32)));
    net.press(FRIEND, "Join");
    assert_starts(net[FRIEND].notice(), "This invite doesn't");
    net[FRIEND].follow(&invite);
    assert_eq!(net[FRIEND].notice(), "");
}
