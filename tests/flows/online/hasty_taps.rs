//! A tap presses no button that has only just appeared, or changed its meaning.

use super::*;

const HERE: Vec2 = Vec2::new(200.0, 660.0);
const ELSEWHERE: Vec2 = Vec2::new(600.0, 660.0);

/// Draws a frame, waits, and taps a button.
fn tap(player: &mut Player, pause: f64, at: Vec2, button: &'static str) {
    assert!(player.can(button), "no {button}");
    player.advance(pause);
    for phase in [Down, Up] {
        player.pointer(Mouse, phase, at, Some(button));
    }
}

/// A match in which the maker's offer of a takeback has just reached the friend.
fn just_asked() -> Network {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net[MAKER].press("Takeback");
    while !net[FRIEND].can("Accept") {
        net.wait(STEP);
    }
    net
}

#[test]
fn an_offer_that_has_just_arrived_ignores_a_tap_for_half_a_second() {
    let mut net = just_asked();
    tap(&mut net[FRIEND], 0.4, HERE, "Accept");
    assert!(net[FRIEND].socket_commands.is_empty());
    tap(&mut net[FRIEND], 0.15, HERE, "Accept");
    net.wait(2.0);
    assert_eq!(net[FRIEND].moves(), [""; 0]);
}

#[test]
fn an_offer_that_arrives_just_after_the_help_is_closed_ignores_a_tap_too() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    net.press(FRIEND, "Help");
    net[MAKER].press("Takeback");
    tap(&mut net[FRIEND], 0.0, ELSEWHERE, "Back");
    assert!(net[FRIEND].can("Takeback"));
    net.wait(STEP);
    tap(&mut net[FRIEND], 0.3, HERE, "Accept");
    assert!(net[FRIEND].socket_commands.is_empty());
}

#[test]
fn a_screen_reader_answers_an_offer_at_once() {
    let mut net = just_asked();
    net[FRIEND].advance(0.1);
    net[FRIEND].send(Intent::Activate("Accept".into()));
    net.wait(2.0);
    assert_eq!(net[FRIEND].moves(), [""; 0]);
}

#[test]
fn resigning_is_within_reach_while_an_offer_waits() {
    let mut net = just_asked();
    let controls = net[FRIEND].session.panel().controls;
    let buttons = controls.iter().filter(|(_, state)| !state.is_area);
    let names = buttons
        .map(|(it, _)| it.name())
        .filter(|&it| it != "Dismiss");
    assert_eq!(
        Vec::from_iter(names),
        ["Menu", "Accept", "Decline", "End", "More"]
    );
    net.press(FRIEND, "End Resign");
    assert_eq!(net[MAKER].text("Turn"), "You win");
}

#[test]
fn a_double_tap_on_end_does_not_resign_but_a_quick_tap_elsewhere_counts() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    let player = &mut net[MAKER];
    tap(player, 1.0, HERE, "End");
    tap(player, 0.47, HERE, "Resign");
    assert!(player.can("Resign"));
    tap(player, 0.01, ELSEWHERE, "PlayOn");
    assert!(player.can("End"));
}

#[test]
fn a_double_tap_on_take_back_does_not_withdraw_the_offer() {
    let mut net = Network::playing("Play");
    net.play("c3 c2");
    tap(&mut net[MAKER], 1.0, HERE, "Takeback");
    while !net[MAKER].can("Withdraw") {
        net.wait(STEP);
    }
    tap(&mut net[MAKER], 0.3, HERE, "Withdraw");
    net.wait(2.0);
    assert!(net[FRIEND].can("Accept"));
}

#[test]
fn a_double_tap_on_delete_does_not_pass_its_warning() {
    let mut net = Network::playing("Play");
    let player = &mut net[MAKER];
    player.keys("l");
    player.press("Row1");
    tap(player, 1.0, HERE, "Delete");
    tap(player, 0.2, HERE, "Delete");
    assert_eq!(player.stored().len(), 1);
    tap(player, 0.4, HERE, "Delete");
    assert_eq!(player.stored().len(), 0);
}

#[test]
fn a_tap_that_hurries_the_last_move_presses_nothing_on_the_result() {
    let moves = playing::WHOLE_MATCH.replace(' ', ",");
    let (moves, last) = moves.rsplit_once(',').unwrap();
    for (at, screen) in [(HERE, Screen::Result), (ELSEWHERE, Screen::Match)] {
        let mut player = Player::in_match(&format!("board=small&azure=human&moves={moves}"));
        player.play(last);
        player.wait(0.1);
        player.point(Mouse, Down, HERE);
        player.point(Mouse, Up, HERE);
        tap(&mut player, 0.2, at, "Rematch");
        assert_eq!(player.screen(), screen);
    }
}
