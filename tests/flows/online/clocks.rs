//! What a takeback does to the clocks.

use super::*;
use bloom_tests::server::Condition;

#[test]
fn with_a_day_a_move_whoever_grants_a_takeback_late_has_a_whole_day_for_the_next_move() {
    let mut table = Table::playing("NextClock NextClock NextClock Play");
    table.play("c3 c2 b5");
    table.tap(MAKER, "Takeback");
    table.skip(22 * 3_600_000);
    table.wait(2.0);
    assert_eq!(table[FRIEND].text("AzureClock"), "2h 0m");
    table.tap(FRIEND, "Accept");
    table.play("d2");
    assert_eq!(table[FRIEND].text("AzureClock"), "24h 0m");
    table.skip(23 * 3_600_000);
    table.wait(2.0);
    assert_eq!(table[FRIEND].text("Turn"), "Your turn");
}

#[test]
fn a_move_that_is_taken_back_three_times_earns_no_time() {
    let mut table = Table::playing("NextClock NextClock Play");
    table.play("c3 c2");
    let mut before = table.server.latest().time_left.unwrap()[0];
    for _ in 0..3 {
        table.play("b5");
        table.tap(MAKER, "Takeback");
        table.tap(FRIEND, "Accept");
        let after = table.server.latest().time_left.unwrap()[0];
        assert!(after < before, "{before} has become {after}");
        before = after;
    }
}

#[test]
fn a_takeback_that_waits_through_an_outage_costs_the_increment_and_no_more() {
    let mut table = Table::playing("NextClock NextClock Play");
    table.play("c3 c2 b5");
    table.tap(MAKER, "Takeback");
    let state = table.server.latest().clone();
    let makers = state.time_left.unwrap()[0];
    let left = state.deadline.unwrap() - calendar();
    table.server.set_condition(Condition::Stopped);
    table.skip(3_600_000);
    table.server.set_condition(Condition::Serving);
    table.wait(3.0);
    table.tap(FRIEND, "Accept");
    let increment = i64::from(state.clock.unwrap().increment) * 1000;
    let after = table.server.latest().time_left.unwrap();
    assert_eq!(after[0], makers - increment);
    // The tap on Accept takes a moment.
    assert!((0..1000).contains(&(left - after[1])), "{left}: {after:?}");
}
