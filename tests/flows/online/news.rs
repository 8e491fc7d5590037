//! Each thing that the friend has done while the player was away is told.

use super::*;
use bloom_tests::server::Line;

/// What the maker does before going away, what the friend does then, and what the maker is told.
const ABSENCES: [(&str, &str, &str); 5] = [
    (
        "Takeback",
        "Decline @d2",
        "Your friend declines the takeback. Your turn.",
    ),
    (
        "Takeback",
        "Accept End CallOff",
        "The move is taken back. Your turn. Your friend offers to call the match off.",
    ),
    (
        "Help Back",
        "End Resign Rematch",
        "Your friend resigned. Your friend offers a rematch.",
    ),
    (
        "End CallOff",
        "Decline @d2 End Resign",
        "Your friend wants to play on. Your friend resigned.",
    ),
    (
        "Help Back",
        "@d2 Takeback",
        "Your turn. Your friend asks to take their move back.",
    ),
];

fn asked(buttons: &'static str) -> Table {
    let mut table = Table::playing("Play");
    table.play("c3 c2 b5");
    table.tap(MAKER, buttons);
    table
}

/// A step is a button, or `@` and a cell.
fn friend_does(table: &mut Table, steps: &'static str) {
    for step in steps.split(' ') {
        match step.strip_prefix('@') {
            Some(cell) => {
                table[FRIEND].click(cell);
                table.wait(4.0);
            }
            None => table.tap(FRIEND, step),
        }
    }
}

#[test]
fn at_the_next_start_each_thing_is_told() {
    for (own, friends, told) in ABSENCES {
        let mut table = asked(own);
        table.server.set_line(MAKER, Line::Down);
        friend_does(&mut table, friends);
        table.server.set_line(MAKER, Line::Up);
        table.restart(MAKER);
        assert_eq!(table.notice(MAKER), format!("Online, on Small: {told}"));
        assert!(table.has_heard(MAKER, told));
    }
}

#[test]
fn what_happens_while_the_game_is_out_of_view_waits_to_be_seen() {
    for (own, friends, told) in ABSENCES {
        let mut table = asked(own);
        table.tap(MAKER, "Menu");
        table[MAKER].send(Intent::Visible(false));
        friend_does(&mut table, friends);
        table.wait(20.0);
        table[MAKER].send(Intent::Visible(true));
        assert_eq!(
            table.notices_within(MAKER, 20.0),
            [format!("Online, on Small: {told}")]
        );
        assert_eq!(table.notice(MAKER), "");
    }
}

#[test]
fn on_the_match_itself_a_notice_tells_what_the_screen_does_not() {
    let told = [
        "Your friend declines the takeback.",
        "The move is taken back.",
        "Your friend resigned.",
    ];
    for ((own, friends, _), told) in ABSENCES.into_iter().zip(told) {
        let mut table = asked(own);
        table.server.set_line(MAKER, Line::Down);
        friend_does(&mut table, friends);
        table.server.set_line(MAKER, Line::Up);
        assert_eq!(table.notices_within(MAKER, 12.0), [told]);
    }
}

#[test]
fn an_offer_that_i_have_withdrawn_is_not_called_declined() {
    let mut table = asked("Takeback");
    table.server.set_line(MAKER, Line::OneWay);
    table.tap(MAKER, "Withdraw");
    friend_does(&mut table, "@d2");
    table.server.set_line(MAKER, Line::Up);
    table.restart(MAKER);
    assert_eq!(table.notice(MAKER), "Online, on Small: Your turn.");
}

#[test]
fn the_news_of_two_matches_is_told_one_after_the_other() {
    let mut table = Table::playing("Play");
    table.tap(MAKER, "Menu");
    table.make("Small", "TakeAzure Play");
    let invite = table.invite();
    table.server.set_line(MAKER, Line::Down);
    table.tap(FRIEND, "End Resign");
    table[FRIEND].follow(&invite);
    table.wait(2.0);
    friend_does(&mut table, "Join @c3");
    table.server.set_line(MAKER, Line::Up);
    table.restart(MAKER);
    assert_eq!(
        table.notices_within(MAKER, 20.0),
        [
            "Online, on Small: Your friend resigned.",
            "Online, on Small: Your friend has joined. Your turn."
        ]
    );
}
