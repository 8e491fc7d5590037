//! What a takeback does to the clocks.

use super::*;
use bloom_tests::server::Condition;

#[test]
fn with_a_day_a_move_whoever_grants_a_takeback_late_has_a_whole_day_for_the_next_move() {
    let mut net = Network::playing("NextClock NextClock NextClock Play");
    net.play("c3 c2 b5");
    net.press(MAKER, "Takeback");
    net.sleep(22 * HOUR);
    net.wait(2.0);
    assert_eq!(net[FRIEND].text("AzureClock"), "2h 0m");
    net.press(FRIEND, "Accept");
    net.play("d2");
    assert_eq!(net[FRIEND].text("AzureClock"), "24h 0m");
    net.sleep(23 * HOUR);
    net.wait(2.0);
    assert_eq!(net[FRIEND].text("Turn"), "Your turn");
}

#[test]
fn a_move_that_is_taken_back_three_times_earns_no_time() {
    let mut net = Network::playing("NextClock NextClock Play");
    net.play("c3 c2");
    let mut before = net.server.latest().time_left.unwrap()[0];
    for _ in 0..3 {
        net.play("b5");
        net.press(MAKER, "Takeback");
        net.press(FRIEND, "Accept");
        let after = net.server.latest().time_left.unwrap()[0];
        assert!(after < before, "{before} has become {after}");
        before = after;
    }
}

#[test]
fn a_takeback_that_waits_through_an_outage_costs_the_increment_and_no_more() {
    let mut net = Network::playing("NextClock NextClock Play");
    net.play("c3 c2 b5");
    net.press(MAKER, "Takeback");
    let state = net.server.latest().clone();
    let makers = state.time_left.unwrap()[0];
    let left = state.deadline.unwrap() - calendar();
    net.server.set_condition(Condition::Stopped);
    net.sleep(HOUR);
    net.server.set_condition(Condition::Serving);
    net.wait(3.0);
    net.press(FRIEND, "Accept");
    let increment = i64::from(state.clock.unwrap().increment) * 1000;
    let after = net.server.latest().time_left.unwrap();
    assert_eq!(after[0], makers - increment);
    // The tap on Accept takes a moment.
    assert!((0..1000).contains(&(left - after[1])), "{left}: {after:?}");
}
