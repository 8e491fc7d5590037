//! Connections that break, die in silence, or lose a reply.

use super::*;
use bloom_tests::server::Line;

#[test]
fn a_move_shows_at_once_and_offline_is_kept_through_a_restart_and_sent_later() {
    let mut net = Network::playing("Play");
    net.server.set_line(MAKER, Line::Down);
    net.wait(3.0);
    assert_eq!(net[MAKER].text("Disconnected"), "Offline · retrying");
    assert!(net[MAKER].has_announced("Offline"));
    net[MAKER].click("c3");
    assert_eq!(net[MAKER].moves(), ["c3"]);
    assert_starts(net[MAKER].text("Advice"), "Your move is saved");
    net.restart(MAKER);
    assert_eq!(
        net[MAKER].list_matches(),
        ["You v a friend online: Your move isn't sent yet"]
    );
    net.server.set_line(MAKER, Line::Up);
    net.wait(10.0);
    assert_eq!(net[FRIEND].moves(), ["c3"]);
}

#[test]
fn a_move_that_comes_too_late_is_visibly_taken_back() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.server.set_line(MAKER, Line::Down);
    net.play("b5");
    net.press(FRIEND, "End Resign");
    net.server.set_line(MAKER, Line::Up);
    net.wait(10.0);
    assert_eq!(net[MAKER].moves(), ["c3", "c2"]);
    assert_starts(net[MAKER].notice(), "Your move was taken back");
}

#[test]
fn a_move_or_a_join_whose_reply_is_lost_counts_once_and_without_complaint() {
    let mut net = Network::inviting("Play");
    let invite = net.invite();
    net.add_following(&invite);
    net.server.set_line(FRIEND, Line::OneWay);
    net.press(FRIEND, "Join");
    net.server.set_line(FRIEND, Line::Up);
    net.restart(FRIEND);
    net.press(FRIEND, "Continue");

    net.server.set_line(MAKER, Line::OneWay);
    net.play("c3");
    net[FRIEND].click("c2");
    net.server.set_line(MAKER, Line::Up);
    net.wait(20.0);
    assert_eq!(net[MAKER].moves(), ["c3", "c2"]);
    assert_eq!([net[MAKER].notice(), net[FRIEND].notice()], ["", ""]);
}

#[test]
fn a_line_that_dies_in_silence_is_noticed_and_the_board_is_marked_stale() {
    let mut net = Network::playing("Play");
    net.server.set_line(FRIEND, Line::Dead);
    net.play("c3");
    net.wait(9.0);
    assert_eq!(net[FRIEND].text("Turn"), "As last seen");
    assert_eq!(net[FRIEND].label("Connected"), None);
    net.server.set_line(FRIEND, Line::Up);
    net.wait(16.0);
    assert_eq!(net[FRIEND].text("Turn"), "Your turn");
}

#[test]
fn after_being_hidden_or_asleep_the_board_is_marked_stale_until_the_server_has_answered() {
    let asleep = |player: &mut Player| {
        set_calendar(calendar() + HOUR);
        player.send(Intent::Date(date()));
    };
    let hidden = |player: &mut Player| {
        player.send(Intent::Visible(false));
        player.send(Intent::Visible(true));
    };
    for come_back in [asleep, hidden] {
        let mut net = Network::playing("Play");
        net.server.set_line(FRIEND, Line::Dead);
        net.play("c3");
        net.server.set_line(FRIEND, Line::Up);
        come_back(&mut net[FRIEND]);
        assert_eq!(net[FRIEND].text("Turn"), "As last seen");
        net.wait(12.0);
        assert_eq!(net[FRIEND].text("Turn"), "Your turn");
    }
}

#[test]
fn an_offer_that_may_not_have_arrived_says_so() {
    let mut net = Network::playing("Play");
    net.play("c3");
    net.server.set_line(MAKER, Line::Dead);
    net.press(MAKER, "Takeback");
    net.wait(5.0);
    assert_eq!(
        net[MAKER].notice(),
        "The connection broke, so that may not have arrived."
    );
}

#[test]
fn a_server_that_stays_away_is_called_less_and_less() {
    let mut net = Network::playing("Play");
    net.press(MAKER, "Menu");
    net.server.set_line(MAKER, Line::Down);
    net.server.heard.clear();
    net.wait(600.0);
    assert_eq!(
        net[MAKER].text("ContinueLine"),
        "Online · Small · Your turn, as last seen"
    );
    let calls = net.server.heard.len();
    assert!((10..30).contains(&calls), "{calls}");
}

#[test]
fn a_state_that_breaks_the_rules_is_not_shown_or_stored() {
    let mut net = Network::playing("Play");
    net.play("c3");
    let state = net.server.latest();
    state.moves.push("c3".into());
    state.version += 1;
    net.server.heard.clear();
    net.wait(20.0);
    let calls = net.server.heard.iter().filter(|it| it.starts_with("ws"));
    assert!(calls.count() < 24, "both must wait longer each time");
    assert_eq!(net[MAKER].stored(), ["c3"]);
    assert_eq!(net[MAKER].text("Turn"), "As last seen");
    assert!(
        net[MAKER]
            .log
            .iter()
            .any(|line| line.contains("makes no sense"))
    );
}
