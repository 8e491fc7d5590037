//! Connections that break, die in silence, or lose a reply.

use super::*;
use bloom_tests::server::Line;

#[test]
fn a_move_shows_at_once_and_offline_is_kept_through_a_restart_and_sent_later() {
    let mut table = Table::playing("Play");
    table.server.set_line(MAKER, Line::Down);
    table.wait(3.0);
    assert_eq!(table[MAKER].text("Disconnected"), "Offline · retrying");
    assert!(table.has_heard(MAKER, "Offline"));
    table[MAKER].click("c3");
    assert_eq!(table[MAKER].moves(), ["c3"]);
    assert!(table[MAKER].text("Advice").starts_with("Your move is kept"));
    table.restart(MAKER);
    assert_eq!(
        table[MAKER].listed(),
        ["You and a friend online: Your move isn't sent yet"]
    );
    table.server.set_line(MAKER, Line::Up);
    table.wait(10.0);
    assert_eq!(table[FRIEND].moves(), ["c3"]);
}

#[test]
fn a_move_that_comes_too_late_is_visibly_taken_back() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.server.set_line(MAKER, Line::Down);
    table.play("b5");
    table.tap(FRIEND, "End Resign");
    table.server.set_line(MAKER, Line::Up);
    table.wait(10.0);
    assert_eq!(table[MAKER].moves(), ["c3", "c2"]);
    assert!(table.notice(MAKER).starts_with("Your move is taken back"));
}

#[test]
fn a_move_or_a_join_whose_reply_is_lost_counts_once_and_without_complaint() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    table.add(Player::following(&invite));
    table.server.set_line(FRIEND, Line::OneWay);
    table.tap(FRIEND, "Join");
    table.server.set_line(FRIEND, Line::Up);
    table.restart(FRIEND);
    table.tap(FRIEND, "Continue");

    table.server.set_line(MAKER, Line::OneWay);
    table.play("c3");
    table[FRIEND].click("c2");
    table.server.set_line(MAKER, Line::Up);
    table.wait(20.0);
    assert_eq!(table[MAKER].moves(), ["c3", "c2"]);
    assert_eq!([table.notice(MAKER), table.notice(FRIEND)], ["", ""]);
}

#[test]
fn a_line_that_dies_in_silence_is_noticed_and_the_board_is_no_longer_called_current() {
    let mut table = Table::playing("Play");
    table.server.set_line(FRIEND, Line::Dead);
    table.play("c3");
    table.wait(9.0);
    assert_eq!(table[FRIEND].text("Turn"), "As last seen");
    assert_eq!(table[FRIEND].label(Label::named("Connected")), None);
    table.server.set_line(FRIEND, Line::Up);
    table.wait(16.0);
    assert_eq!(table[FRIEND].text("Turn"), "Your turn");
}

#[test]
fn back_in_view_or_awake_again_it_doubts_the_board_until_the_server_has_answered() {
    let asleep = |player: &mut Player| {
        set_calendar(calendar() + 3_600_000);
        player.send(Intent::Date(date()));
    };
    let hidden = |player: &mut Player| {
        [false, true]
            .into_iter()
            .for_each(|is| player.send(Intent::Visible(is)))
    };
    for come_back in [asleep, hidden] {
        let mut table = Table::playing("Play");
        table.server.set_line(FRIEND, Line::Dead);
        table.play("c3");
        table.server.set_line(FRIEND, Line::Up);
        come_back(&mut table[FRIEND]);
        assert_eq!(table[FRIEND].text("Turn"), "As last seen");
        table.wait(12.0);
        assert_eq!(table[FRIEND].text("Turn"), "Your turn");
    }
}

#[test]
fn an_offer_that_may_not_have_arrived_says_so() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.server.set_line(MAKER, Line::Dead);
    table.tap(MAKER, "Takeback");
    table.wait(5.0);
    assert_eq!(
        table.notice(MAKER),
        "The connection broke, so that may not have arrived."
    );
}

#[test]
fn a_server_that_stays_away_is_called_less_and_less() {
    let mut table = Table::playing("Play");
    table.tap(MAKER, "Menu");
    table.server.set_line(MAKER, Line::Down);
    table.server.heard.clear();
    table.wait(600.0);
    assert_eq!(
        table[MAKER].text("ContinueLine"),
        "Online · Small · Your turn, as last seen"
    );
    assert!(
        (10..30).contains(&table.server.heard.len()),
        "{}",
        table.server.heard.len()
    );
}

#[test]
fn a_state_that_breaks_the_rules_is_not_shown_or_stored() {
    let mut table = Table::playing("Play");
    table.play("c3");
    let state = table.server.latest();
    state.moves.push("c3".into());
    state.version += 1;
    table.server.heard.clear();
    table.wait(20.0);
    let calls = table.server.heard.iter().filter(|it| it.starts_with("ws"));
    assert!(calls.count() < 24, "both must wait longer each time");
    assert_eq!(table[MAKER].stored(), ["c3"]);
    assert_eq!(table[MAKER].text("Turn"), "As last seen");
    assert!(
        table[MAKER]
            .log
            .iter()
            .any(|line| line.contains("makes no sense"))
    );
}
