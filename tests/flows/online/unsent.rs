//! A move that the server doesn't have yet.

use super::{playing::WHOLE_MATCH, *};
use bloom_tests::server::{Condition, Line};

#[test]
fn a_move_on_a_line_that_has_died_is_marked_until_the_server_has_it() {
    let mut net = Network::playing("Play");
    net.server.set_line(MAKER, Line::Dead);
    net[MAKER].announced.clear();
    net[MAKER].click("c3");
    assert_eq!(net[MAKER].text("Turn"), "Sending…");
    net.wait(3.0);
    for _ in 0..30 {
        assert_eq!(net[MAKER].text("Turn"), "Not sent yet");
        assert_eq!(net[MAKER].label("Connected"), None);
        net.wait(1.0);
    }
    assert!(net[MAKER].has_announced("Amber plays c3."));
    assert!(!net[MAKER].has_announced("Your friend's turn."));
    net.server.set_line(MAKER, Line::Up);
    net.wait(16.0);
    assert_eq!(net[MAKER].text("Turn"), "Friend's turn");
    assert!(net[MAKER].has_announced("Your friend's turn."));
}

#[test]
fn the_list_marks_a_move_from_the_moment_that_it_is_made() {
    let mut net = Network::playing("Play");
    net[MAKER].click("c3");
    assert_eq!(
        net[MAKER].list_matches(),
        ["You v a friend online: Your move isn't sent yet"]
    );
}

#[test]
fn a_last_move_that_is_made_offline_ends_the_match_only_once_it_is_sent() {
    let mut net = Network::playing("Play");
    let (all_but_one, last) = WHOLE_MATCH.rsplit_once(' ').unwrap();
    net.play(all_but_one);
    net.server.set_line(MAKER, Line::Down);
    net.play(last);
    let has_ended = |player: &Player| player.can("Review");
    assert!(!has_ended(&net[MAKER]) && !net[MAKER].has_announced("wins"));
    assert_eq!(net[MAKER].text("Turn"), "Not sent yet");

    net.restart(MAKER);
    assert_eq!(
        net[MAKER].text("ContinueLine"),
        "Online · Small · Your move isn't sent yet"
    );
    net.press(MAKER, "Matches Row1");
    assert!(!net[MAKER].can("Review") && !net[MAKER].can("ShowResult"));
    net.press(MAKER, "Continue");
    net.server.set_line(MAKER, Line::Up);
    net.wait(10.0);
    assert_eq!(net[MAKER].text("Turn"), "Friend wins");
    assert!(has_ended(&net[MAKER]) && net[MAKER].has_announced("Azure wins."));
}

#[test]
fn a_kept_move_is_sent_while_the_game_is_out_of_view() {
    let mut net = Network::playing("Play");
    net.server.set_line(MAKER, Line::Down);
    net.play("c3");
    net[MAKER].send(Intent::Visible(false));
    net.server.set_line(MAKER, Line::Up);
    net.wait(10.0);
    assert_eq!(net[FRIEND].moves(), ["c3"]);
}

#[test]
fn the_board_shows_and_sounds_a_win_only_once_the_server_has_the_last_move() {
    let chimes = |player: &Player| {
        let voices = player.voices().into_iter();
        voices.filter(|&voice| voice == Voice::Win).count()
    };
    for line in [Line::Up, Line::Down] {
        let mut net = Network::playing("Play");
        let (all_but_one, last) = WHOLE_MATCH.rsplit_once(' ').unwrap();
        net.play(all_but_one);
        net.server.set_line(MAKER, line);
        net.play(last);
        if line == Line::Down {
            assert_eq!(chimes(&net[MAKER]), 0);
            net.server.set_line(MAKER, Line::Up);
        }
        net.wait(12.0);
        assert!(chimes(&net[FRIEND]) > 0);
        assert_eq!(chimes(&net[MAKER]), chimes(&net[FRIEND]));
        assert!(net[MAKER].can("Review"));
    }
}

#[test]
fn an_export_brings_its_unsent_move_to_a_device_that_has_the_match_already() {
    for is_outage_over in [false, true] {
        let mut net = Network::playing("NextClock Play");
        net.play("c3 c2");
        let phone = net.add(Player::at_menu());
        let file = net[MAKER].export();
        net[phone].import("bloom.matches", &file);
        net.press(MAKER, "Row1 Continue");
        net.server.set_condition(Condition::Stopped);
        net.server.set_line(MAKER, Line::Down);
        net.play("b5");
        let file = net[MAKER].export();
        if is_outage_over {
            net.server.set_condition(Condition::Serving);
            net.wait(60.0);
        }
        net[phone].import("bloom.matches", &file);
        assert_eq!(net[phone].stored(), ["c3 c2 b5"], "{is_outage_over}");
        net.server.set_condition(Condition::Serving);
        net.wait(20.0);
        assert_eq!(net[FRIEND].moves(), ["c3", "c2", "b5"]);
    }
}

#[test]
fn a_later_export_leaves_the_move_that_is_unsent_here() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    let desktop = net.add(Player::at_menu());
    let file = net[MAKER].export();
    net[desktop].import("bloom.matches", &file);
    net.press(MAKER, "Row1 Continue");
    net.server.set_line(MAKER, Line::Down);
    net.play("b5");
    net.press(FRIEND, "End CallOff");
    let file = net[desktop].export();
    net[MAKER].import("bloom.matches", &file);
    assert_eq!(net[MAKER].stored(), ["c3 c2 b5"]);
    net.server.set_line(MAKER, Line::Up);
    net.wait(20.0);
    assert_eq!(net[FRIEND].moves(), ["c3", "c2", "b5"]);
}

#[test]
fn an_old_export_does_not_make_a_move_again_that_has_been_taken_back() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.server.set_line(MAKER, Line::Down);
    net.play("b5");
    let file = net[MAKER].export();
    net.server.set_line(MAKER, Line::Up);
    net.wait(20.0);
    net.press(MAKER, "Row1 Continue Takeback");
    net.press(FRIEND, "Accept");

    let phone = net.add(Player::at_menu());
    for device in [MAKER, phone] {
        net[device].import("bloom.matches", &file);
        net.wait(10.0);
        assert_eq!(net.server.latest().moves, ["c3", "c2"], "{device}");
        assert_eq!(net[device].stored(), ["c3 c2"]);
    }
}
