//! A move that the server doesn't have yet.

use super::{playing::WHOLE_MATCH, *};
use bloom_tests::server::Line;

#[test]
fn a_move_on_a_line_that_has_died_is_marked_until_the_server_has_it() {
    let mut table = Table::playing("Play");
    table.server.set_line(MAKER, Line::Dead);
    table[MAKER].announced.clear();
    table[MAKER].click("c3");
    assert_eq!(table[MAKER].text("Turn"), "Sending…");
    table.wait(3.0);
    for _ in 0..30 {
        assert_eq!(table[MAKER].text("Turn"), "Not sent yet");
        assert_eq!(table[MAKER].label(Label::named("Connected")), None);
        table.wait(1.0);
    }
    assert!(table.has_heard(MAKER, "Amber plays c3."));
    assert!(!table.has_heard(MAKER, "Your friend's turn."));
    table.server.set_line(MAKER, Line::Up);
    table.wait(16.0);
    assert_eq!(table[MAKER].text("Turn"), "Friend's turn");
    assert!(table.has_heard(MAKER, "Your friend's turn."));
}

#[test]
fn the_list_marks_a_move_from_the_moment_that_it_is_made() {
    let mut table = Table::playing("Play");
    table[MAKER].click("c3");
    assert_eq!(
        table[MAKER].listed(),
        ["You and a friend online: Your move isn't sent yet"]
    );
}

#[test]
fn a_last_move_that_is_made_offline_ends_the_match_only_once_it_is_sent() {
    let mut table = Table::playing("Play");
    let (all_but_one, last) = WHOLE_MATCH.rsplit_once(' ').unwrap();
    table.play(all_but_one);
    table.server.set_line(MAKER, Line::Down);
    table.play(last);
    let has_ended = |player: &Player| {
        let mut events = player.events.iter();
        events.any(|event| matches!(event, Event::GameOver(_)))
    };
    assert!(!has_ended(&table[MAKER]) && !table.has_heard(MAKER, "wins"));
    assert_eq!(table[MAKER].text("Turn"), "Not sent yet");

    table.restart(MAKER);
    assert_eq!(
        table[MAKER].text("ContinueLine"),
        "Online · Small · Your move isn't sent yet"
    );
    table.tap(MAKER, "Matches Row1");
    assert!(!can(&table[MAKER], "Review") && !can(&table[MAKER], "ShowResult"));
    table.tap(MAKER, "Continue");
    table.server.set_line(MAKER, Line::Up);
    table.wait(10.0);
    assert_eq!(table[MAKER].text("Turn"), "Friend wins");
    assert!(has_ended(&table[MAKER]) && table.has_heard(MAKER, "Azure wins."));
}

#[test]
fn a_kept_move_is_sent_while_the_game_is_out_of_view() {
    let mut table = Table::playing("Play");
    table.server.set_line(MAKER, Line::Down);
    table.play("c3");
    table[MAKER].send(Intent::Visible(false));
    table.server.set_line(MAKER, Line::Up);
    table.wait(10.0);
    assert_eq!(table[FRIEND].moves(), ["c3"]);
}
