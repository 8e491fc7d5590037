//! Matches that a URL's fragment asks for.

use crate::player::Player;
use bloom_session::*;

#[test]
fn a_link_starts_its_match_and_the_match_gives_a_link_back() {
    let mut player = Player::at_menu();
    player.session.follow_link("#board=Classic&amber=human&azure=sharp&theme=night&seed=18446744073709551615&moves=E2%2Ce8");
    player.collect();
    assert_eq!(
        (player.moves(), player.record.as_ref().unwrap().seed),
        (vec!["e2".into(), "e8".into()], u64::MAX)
    );
    assert_eq!(
        Player::in_match(&player.session.link().unwrap()).record,
        player.record
    );
}

#[test]
fn an_empty_link_or_a_theme_alone_opens_the_menu() {
    for link in ["", "#", "#theme=night&seed=3"] {
        let mut player = Player::at_menu();
        player.session.follow_link(link);
        assert_eq!(
            (player.session.screen(), player.label(Label::Notice)),
            (Screen::Menu, None)
        );
    }
}

#[test]
fn a_bad_link_gives_a_message_and_the_menu_and_keeps_the_match() {
    for (link, cause) in [
        ("#board=huge", "no board `huge`: the choices are"),
        ("#azure=god", "or human"),
        ("#theme=neon", "no theme `neon`"),
        ("#seed=-1", "whole number"),
        ("#moves=e2,e2", "move 2"),
        ("#moves=z99", "move 1"),
        ("#bord=small", "a link takes board"),
        ("#board=small&board=large", "twice"),
    ] {
        let mut player = Player::in_match("moves=e2,e8");
        player.session.follow_link(link);
        let notice = player.label(Label::Notice).unwrap();
        assert!(notice.contains(cause), "{notice}");
        player.press(Control::Continue);
        assert_eq!(player.moves(), ["e2", "e8"]);
    }
}
