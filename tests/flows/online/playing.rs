//! Moves, offers and clocks, with both connected.

use super::*;
use bloom_tests::server::Line;

pub const WHOLE_MATCH: &str = "c2 a3 b5 a4 d1 b3 c4 b2 c3 d4 e1 e3 a5 b4 e2 d2 d3";

#[test]
fn a_whole_match_has_no_hints_and_ends_in_a_review_and_a_rematch_from_the_other_seats() {
    let mut net = Network::playing("Play");
    assert_eq!(net[MAKER].text("Connected"), "Connected · friend is here");
    net[MAKER].keys("t r");
    assert!(net[MAKER].question.is_none() && !net[MAKER].can("Hint") && !net[MAKER].can("Review"));
    net.play(WHOLE_MATCH);
    assert_eq!(
        [MAKER, FRIEND].map(|device| net[device].text("Turn")),
        ["Friend wins", "You win"]
    );
    assert_starts(net[FRIEND].text("Advice"), "Largest cascade: 9 cells");
    net[FRIEND].press("Share");
    let link = net[FRIEND].take_shared().1;
    assert_contains(&link, "#find=9&board=small&amber=human&azure=human&seed=0&");
    net.press(MAKER, "Review");
    assert_eq!(net[MAKER].screen(), Screen::Review);
    net.press(MAKER, "Return");
    net[MAKER].play("b2");

    net.press(FRIEND, "Rematch");
    assert!(net[MAKER].has_announced("Your friend offers a rematch."));
    net.press(MAKER, "Back Rematch");
    assert_eq!(
        [MAKER, FRIEND].map(|device| net[device].text("Turn")),
        ["Friend's turn", "Your turn"]
    );
    net.play("c3");
    let listed = net[MAKER].list_matches();
    assert_eq!(listed[0], "You v a friend online: Your turn, move 2");
    assert!(listed[1].starts_with("You v a friend online: Your friend won"));
    let stored = net[MAKER].storage().matches.all().matches;
    assert_eq!(stored[1].notes.variations[0].moves, ["b2"]);
}

#[test]
fn a_takeback_needs_the_friends_consent_and_one_too_many_is_not_offered() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.press(MAKER, "Takeback");
    assert!(net[FRIEND].has_announced("Your friend asks to take their move back."));
    net.press(FRIEND, "Decline");
    assert_eq!(net[MAKER].notice(), "Your friend said no to the takeback.");
    assert!(!net[MAKER].can("Takeback"));

    net.play("b5");
    for left in [&["c3", "c2"][..], &[]] {
        net[MAKER].keys("z");
        net.wait(2.0);
        net.press(FRIEND, "Accept");
        assert_eq!([net[MAKER].moves(), net[FRIEND].moves()], [left; 2]);
    }
    net[MAKER].keys("z");
    net.wait(2.0);
    assert_eq!(net.server.latest().offer, None);
}

#[test]
fn an_offer_waits_for_a_friend_who_is_away_and_is_announced_on_their_return() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.server.set_line(FRIEND, Line::Down);
    net.press(MAKER, "End CallOff");
    assert_eq!(net[MAKER].text("Connected"), "Connected · friend is away");
    net.restart(MAKER);
    net.server.set_line(FRIEND, Line::Up);
    net.restart(FRIEND);
    assert_eq!(
        net[FRIEND].notice(),
        "Online, on Small: Your friend offers to call the match off."
    );
    net.press(FRIEND, "Continue Accept");
    assert_eq!(net[FRIEND].text("Turn"), "Called off");
    assert_eq!(
        net[MAKER].list_matches(),
        ["You v a friend online: Called off"]
    );
}

#[test]
fn resigning_takes_two_taps_and_works_out_of_turn() {
    let mut net = Network::playing("Play");
    net.play("c3");
    net.press(MAKER, "End PlayOn End Resign");
    assert_eq!(net[FRIEND].text("Turn"), "You win");
    assert_eq!(net[FRIEND].text("Advice"), "Your friend resigned.");
}

#[test]
fn a_match_that_ends_early_names_its_largest_cascade_too() {
    let mut net = Network::playing("Play");
    net.play("c2 a3 b5 a4 d1 b3 c4 b2 c3");
    net.press(MAKER, "End Resign");
    assert_eq!(
        net[FRIEND].text("Advice"),
        "Your friend resigned. Largest cascade: 1 cell, by your friend"
    );
}

#[test]
fn after_a_swap_each_plays_the_other_colour_and_it_can_be_taken_back() {
    let mut net = Network::playing("Fairness SwapOn Back Play");
    net.play("c3");
    net.press(FRIEND, "Swap");
    assert_eq!(
        net[MAKER].text("Advice"),
        "Your friend took over your move. You now play azure."
    );
    assert_eq!(net[MAKER].text("AzureName"), "You");
    net.play("c2");
    net.press(FRIEND, "Takeback");
    net.press(MAKER, "Accept");
    assert_eq!(net[MAKER].text("AmberName"), "You");
    assert!(net[FRIEND].can("Swap"));
}

#[test]
fn the_clock_waits_for_both_counts_down_and_ends_the_match() {
    let mut net = Network::playing("NextClock Play");
    net.wait(200.0);
    net.play("c3 c2");
    net.wait(60.0);
    assert_starts(net[FRIEND].text("AmberClock"), "1:5");
    assert_eq!(net[FRIEND].text("AzureClock"), "3:00");
    net.wait(120.0);
    assert_eq!(net[MAKER].text("AmberClock"), "0:00");
    assert_eq!(
        net[MAKER].text("Advice"),
        "You ran out of time. Largest cascade: 2 cells, by your friend"
    );
    assert_eq!(
        net[FRIEND].list_matches(),
        ["You v a friend online: You won on time"]
    );
}

#[test]
fn while_it_waits_for_the_friend_the_game_rests_and_asks_to_be_woken() {
    let mut net = Network::playing("Play");
    net.play("c3");
    net.wait(60.0);
    let maker = &mut net[MAKER];
    maker.wants_alarm = false;
    maker.wait(0.1);
    assert!(maker.session.is_resting());
    maker.wait(30.0);
    assert!(maker.wants_alarm);
}

#[test]
fn a_move_or_an_offer_is_told_while_the_help_covers_the_match() {
    let mut net = Network::playing("Play");
    net.press(FRIEND, "Help");
    net.play("c3");
    assert_eq!(net[FRIEND].notice(), "Online, on Small: Your turn.");
    net.press(MAKER, "Takeback");
    assert_ends(net[FRIEND].notice(), "take their move back.");
    net.press(FRIEND, "Back");
    assert_starts(net[FRIEND].text("Question"), "Your friend asks");
}

#[test]
fn more_offers_resign_to_the_players_even_while_an_offer_waits() {
    let mut net = Network::playing("Play");
    net.play("c3");
    net.press(MAKER, "Takeback");
    assert!(net[FRIEND].can("Accept"));
    net.press(FRIEND, "More Resign");
    assert!(net[FRIEND].screen() == Screen::Online && net[FRIEND].can("PlayOn"));
    net.press(FRIEND, "Resign More");
    assert!(net[MAKER].can("Rematch") && !net[FRIEND].can("Resign"));
}
