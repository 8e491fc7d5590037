//! A move that the server doesn't have yet.

use super::{playing::WHOLE_MATCH, *};
use crate::exports::export;
use bloom_tests::server::{Condition, Line};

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

#[test]
fn the_board_shows_and_sounds_a_win_only_once_the_server_has_the_last_move() {
    let chimes = |player: &Player| {
        let notes = player.phrases.iter().flatten();
        notes.filter(|note| note.cue.voice == Voice::Win).count()
    };
    for line in [Line::Up, Line::Down] {
        let mut table = Table::playing("Play");
        let (all_but_one, last) = WHOLE_MATCH.rsplit_once(' ').unwrap();
        table.play(all_but_one);
        table.server.set_line(MAKER, line);
        table.play(last);
        if line == Line::Down {
            assert_eq!(chimes(&table[MAKER]), 0);
            table.server.set_line(MAKER, Line::Up);
        }
        table.wait(12.0);
        assert!(chimes(&table[FRIEND]) > 0);
        assert_eq!(chimes(&table[MAKER]), chimes(&table[FRIEND]));
        assert!(can(&table[MAKER], "Review"));
    }
}

#[test]
fn an_export_brings_its_unsent_move_to_a_device_that_has_the_match_already() {
    for is_outage_over in [false, true] {
        let mut table = Table::playing("NextClock Play");
        table.play("c3 c2");
        let phone = table.add(Player::at_menu());
        let file = export(&mut table[MAKER]);
        table[phone].import("bloom.matches", &file);
        table.tap(MAKER, "Row1 Continue");
        table.server.set_condition(Condition::Stopped);
        table.server.set_line(MAKER, Line::Down);
        table.play("b5");
        let file = export(&mut table[MAKER]);
        if is_outage_over {
            table.server.set_condition(Condition::Serving);
            table.wait(60.0);
        }
        table[phone].import("bloom.matches", &file);
        assert_eq!(table[phone].stored(), ["c3 c2 b5"], "{is_outage_over}");
        table.server.set_condition(Condition::Serving);
        table.wait(20.0);
        assert_eq!(table[FRIEND].moves(), ["c3", "c2", "b5"]);
    }
}

#[test]
fn a_later_export_leaves_the_move_that_is_unsent_here() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    let desktop = table.add(Player::at_menu());
    let file = export(&mut table[MAKER]);
    table[desktop].import("bloom.matches", &file);
    table.tap(MAKER, "Row1 Continue");
    table.server.set_line(MAKER, Line::Down);
    table.play("b5");
    table.tap(FRIEND, "End CallOff");
    let file = export(&mut table[desktop]);
    table[MAKER].import("bloom.matches", &file);
    assert_eq!(table[MAKER].stored(), ["c3 c2 b5"]);
    table.server.set_line(MAKER, Line::Up);
    table.wait(20.0);
    assert_eq!(table[FRIEND].moves(), ["c3", "c2", "b5"]);
}

#[test]
fn an_old_export_does_not_make_a_move_again_that_has_been_taken_back() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.server.set_line(MAKER, Line::Down);
    table.play("b5");
    let file = export(&mut table[MAKER]);
    table.server.set_line(MAKER, Line::Up);
    table.wait(20.0);
    table.tap(MAKER, "Row1 Continue Takeback");
    table.tap(FRIEND, "Accept");

    let phone = table.add(Player::at_menu());
    for device in [MAKER, phone] {
        table[device].import("bloom.matches", &file);
        table.wait(10.0);
        assert_eq!(table.server.latest().moves, ["c3", "c2"], "{device}");
        assert_eq!(table[device].stored(), ["c3 c2"]);
    }
}
