//! The switch that shows what the opponent could take next.

use crate::prelude::*;

/// Amber's lone seeds on c1 and e1 can each be flipped, and azure has none alone.
const OPEN: &str = "board=small&moves=e1,b5";

fn is_outlined(player: &mut Player, cell: &str) -> bool {
    player.wait(3.0);
    let on_the_cell = |it: &&bloom_view::paint::Shape| it.centre == player.centre(cell);
    // A threat's outline lies on a dark one.
    player
        .shapes(Layer::Outlines)
        .iter()
        .filter(on_the_cell)
        .count()
        >= 2
}

#[test]
fn the_switch_outlines_threats_and_the_badge_shows_the_best_reply() {
    let mut player = Player::in_match(OPEN);
    assert!(!is_outlined(&mut player, "c1"));
    player.tap("More Threats Back");
    assert!(is_outlined(&mut player, "c1") && is_outlined(&mut player, "e1"));
    assert!(!is_outlined(&mut player, "c5"));

    // Both seeds touch d1, and so have a defender once it is planted.
    player.point_at(Mouse, Move, "d1");
    assert_eq!(player.text("Gain"), "+1");
    assert!(!is_outlined(&mut player, "c1"));
    player.point_at(Mouse, Move, "a3");
    assert_eq!(
        player.texts(["Gain", "Advice"]),
        ["+1, then −2", "The best reply, d1, would cost you 2."]
    );

    let mut next = player.next_run();
    next.follow(OPEN);
    assert!(is_outlined(&mut next, "c1"), "the switch is a setting");
}

#[test]
fn threats_are_on_in_the_first_chapter_until_they_are_switched_off() {
    let mut player = Player::in_match("campaign=garden.first-match");
    assert!(is_outlined(&mut player, "d1"));
    player.launch("campaign=garden.classic");
    assert!(!is_outlined(&mut player, "e1"));
    player.launch("campaign=garden.first-match");
    player.tap("More");
    assert!(player.control("Threats").chosen);
    player.tap("Threats Back");
    assert!(!is_outlined(&mut player, "d1"));
}

#[test]
fn a_match_against_a_friend_never_shows_threats() {
    let mut player = Player::in_match(OPEN);
    player.tap("More Threats Back");
    for friend in ["azure=human", "azure=human&friend=amber"] {
        player.follow(&format!("{friend}&{OPEN}"));
        assert!(player.text("Turn").contains("turn") && !is_outlined(&mut player, "c1"));
        player.point_at(Mouse, Move, "a3");
        assert_eq!(player.text("Gain"), "+1");
        player.tap("More");
        assert!(!player.can("Threats"));
    }
}
