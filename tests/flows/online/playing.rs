//! Moves, offers and clocks, with both connected.

use super::*;

pub const WHOLE_MATCH: &str = "c2 a3 b5 a4 d1 b3 c4 b2 c3 d4 e1 e3 a5 b4 e2 d2 d3";

#[test]
fn a_whole_match_has_no_hints_and_ends_in_a_review_and_a_rematch_from_the_other_seats() {
    let mut table = Table::playing("Play");
    assert_eq!(table[MAKER].text("Connected"), "Connected · friend is here");
    table[MAKER].keys("t r");
    assert!(
        table[MAKER].question.is_none()
            && !can(&table[MAKER], "Hint")
            && !can(&table[MAKER], "Review")
    );
    table.play(WHOLE_MATCH);
    assert_eq!(
        [MAKER, FRIEND].map(|device| table[device].text("Turn")),
        ["Friend wins", "You win"]
    );
    table.tap(MAKER, "Review");
    assert_eq!(table[MAKER].session.screen(), Screen::Review);

    table.tap(FRIEND, "Rematch");
    assert!(table.has_heard(MAKER, "Your friend offers a rematch."));
    table.tap(MAKER, "Back Rematch");
    assert_eq!(
        [MAKER, FRIEND].map(|device| table[device].text("Turn")),
        ["Friend's turn", "Your turn"]
    );
    table.play("c3");
    let listed = table[MAKER].listed();
    assert_eq!(listed[0], "You and a friend online: Your turn, move 2");
    assert!(listed[1].starts_with("You and a friend online: Your friend won"));
}

#[test]
fn a_takeback_needs_the_friends_yes_and_one_too_many_is_not_offered() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table.tap(MAKER, "Takeback");
    assert!(table.has_heard(FRIEND, "Your friend asks to take their move back."));
    table.tap(FRIEND, "Decline");
    assert_eq!(table.notice(MAKER), "Your friend declines the takeback.");
    assert!(!can(&table[MAKER], "Takeback"));

    table.play("b5");
    for left in [&["c3", "c2"][..], &[]] {
        table[MAKER].key("z");
        table.wait(2.0);
        table.tap(FRIEND, "Accept");
        assert_eq!([table[MAKER].moves(), table[FRIEND].moves()], [left; 2]);
    }
    table[MAKER].key("z");
    table.wait(2.0);
    assert_eq!(table.server.latest().offer, None);
}

#[test]
fn an_offer_waits_for_a_friend_who_is_away_and_is_announced_on_their_return() {
    let mut table = Table::playing("Play");
    table.play("c3 c2");
    table
        .server
        .set_line(FRIEND, bloom_tests::server::Line::Down);
    table.tap(MAKER, "End CallOff");
    assert_eq!(table[MAKER].text("Connected"), "Connected · friend is away");
    table.restart(MAKER);
    table.server.set_line(FRIEND, bloom_tests::server::Line::Up);
    table.restart(FRIEND);
    assert_eq!(
        table.notice(FRIEND),
        "Online, on Small: Your friend offers to call the match off."
    );
    table.tap(FRIEND, "Continue Accept");
    assert_eq!(table[FRIEND].text("Turn"), "Called off");
    assert_eq!(
        table[MAKER].listed(),
        ["You and a friend online: Called off"]
    );
}

#[test]
fn resigning_takes_two_taps_and_works_out_of_turn() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.tap(MAKER, "End PlayOn End Resign");
    assert_eq!(table[FRIEND].text("Turn"), "You win");
    assert_eq!(table[FRIEND].text("Advice"), "Your friend resigned.");
}

#[test]
fn after_a_swap_each_plays_the_other_colour_and_it_can_be_taken_back() {
    let mut table = Table::playing("Fairness SwapOn Back Play");
    table.play("c3");
    table.tap(FRIEND, "Swap");
    assert_eq!(
        table[MAKER].text("Advice"),
        "Your friend took over your move. You now play azure."
    );
    assert_eq!(table[MAKER].text("AzureName"), "You");
    table.play("c2");
    table.tap(FRIEND, "Takeback");
    table.tap(MAKER, "Accept");
    assert_eq!(table[MAKER].text("AmberName"), "You");
    assert!(can(&table[FRIEND], "Swap"));
}

#[test]
fn the_clock_waits_for_both_counts_down_and_ends_the_match() {
    let mut table = Table::playing("NextClock Play");
    table.wait(200.0);
    table.play("c3 c2");
    table.wait(60.0);
    assert!(table[FRIEND].text("AmberClock").starts_with("1:5"));
    assert_eq!(table[FRIEND].text("AzureClock"), "3:00");
    table.wait(120.0);
    assert_eq!(table[MAKER].text("AmberClock"), "0:00");
    assert_eq!(table[MAKER].text("Advice"), "You ran out of time.");
    assert_eq!(
        table[FRIEND].listed(),
        ["You and a friend online: You won on time"]
    );
}

#[test]
fn while_it_waits_for_the_friend_the_game_rests_and_asks_to_be_woken() {
    let mut table = Table::playing("Play");
    table.play("c3");
    table.wait(60.0);
    let maker = &mut table[MAKER];
    maker.wait(0.1);
    assert!(maker.session.is_resting());
    maker.wait(30.0);
    assert!(
        maker
            .errands
            .iter()
            .any(|errand| matches!(errand, Output::WakeIn(_)))
    );
}

#[test]
fn a_move_or_an_offer_is_told_while_the_help_covers_the_match() {
    let mut table = Table::playing("Play");
    table.tap(FRIEND, "Help");
    table.play("c3");
    assert_eq!(table.notice(FRIEND), "Online, on Small: Your turn.");
    table.tap(MAKER, "Takeback");
    assert!(table.notice(FRIEND).ends_with("take their move back."));
    table.tap(FRIEND, "Back");
    assert!(
        table[FRIEND]
            .text("Question")
            .starts_with("Your friend asks")
    );
}
