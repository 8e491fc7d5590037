//! The player is told each thing that the friend did while the player was away.

use super::*;
use bloom_tests::server::Line;

/// What the maker does before going away, what the friend does then, and what the maker is told.
const ABSENCES: [(&str, &str, &str); 5] = [
    (
        "Takeback",
        "Decline @d2",
        "Your friend said no to the takeback. Your turn.",
    ),
    (
        "Takeback",
        "Accept End CallOff",
        "The move was taken back. Your turn. Your friend offers to call the match off.",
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

fn after_maker_presses(buttons: &'static str) -> Network {
    let mut net = Network::playing("Play");
    net.play("c3 c2 b5");
    net.press(MAKER, buttons);
    net
}

/// Takes the friend's steps, each of which is a button or `@` and a cell.
fn friend_does(net: &mut Network, steps: &'static str) {
    for step in steps.split(' ') {
        match step.strip_prefix('@') {
            Some(cell) => {
                net[FRIEND].click(cell);
                net.wait(4.0);
            }
            None => net.press(FRIEND, step),
        }
    }
}

#[test]
fn at_the_next_start_each_thing_is_told() {
    for (own, friends, told) in ABSENCES {
        let mut net = after_maker_presses(own);
        net.server.set_line(MAKER, Line::Down);
        friend_does(&mut net, friends);
        net.server.set_line(MAKER, Line::Up);
        net.restart(MAKER);
        assert_eq!(net[MAKER].notice(), format!("Online, on Small: {told}"));
        assert!(net[MAKER].has_announced(told));
    }
}

#[test]
fn what_happens_while_the_game_is_out_of_view_waits_to_be_seen() {
    for (own, friends, told) in ABSENCES {
        let mut net = after_maker_presses(own);
        net.press(MAKER, "Menu");
        net[MAKER].send(Intent::Visible(false));
        friend_does(&mut net, friends);
        net.wait(20.0);
        net[MAKER].send(Intent::Visible(true));
        assert_eq!(
            net.notices_within(MAKER, 20.0),
            [format!("Online, on Small: {told}")]
        );
        assert_eq!(net[MAKER].notice(), "");
    }
}

#[test]
fn on_the_match_itself_a_notice_tells_what_the_screen_does_not() {
    let told = [
        "Your friend said no to the takeback.",
        "The move was taken back.",
        "Your friend resigned.",
    ];
    for ((own, friends, _), told) in ABSENCES.into_iter().zip(told) {
        let mut net = after_maker_presses(own);
        net.server.set_line(MAKER, Line::Down);
        friend_does(&mut net, friends);
        net.server.set_line(MAKER, Line::Up);
        assert_eq!(net.notices_within(MAKER, 12.0), [told]);
    }
}

#[test]
fn an_offer_that_i_have_withdrawn_is_not_called_declined() {
    let mut net = after_maker_presses("Takeback");
    net.server.set_line(MAKER, Line::OneWay);
    net.press(MAKER, "Withdraw");
    friend_does(&mut net, "@d2");
    net.server.set_line(MAKER, Line::Up);
    net.restart(MAKER);
    assert_eq!(net[MAKER].notice(), "Online, on Small: Your turn.");
}

#[test]
fn the_news_of_two_matches_is_told_one_after_the_other() {
    let mut net = Network::playing("Play");
    net.press(MAKER, "Menu");
    net.create_match("Small", "TakeAzure Play");
    let invite = net.invite();
    net.server.set_line(MAKER, Line::Down);
    net.press(FRIEND, "End Resign");
    net[FRIEND].follow(&invite);
    net.wait(2.0);
    friend_does(&mut net, "Join @c3");
    net.server.set_line(MAKER, Line::Up);
    net.restart(MAKER);
    assert_eq!(
        net.notices_within(MAKER, 20.0),
        [
            "Online, on Small: Your friend resigned.",
            "Online, on Small: Your friend has joined. Your turn."
        ]
    );
}
