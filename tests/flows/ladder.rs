//! The ladder of tiers, and the offer of the next one.

use crate::{player::Player, tally::win};
use bloom_session::*;

fn ladder(player: &Player) -> [String; 4] {
    let mut next = player.next_run();
    next.tap("Matches Tally Ladder");
    ["Climbed", "Line1", "Line2", "Line3"].map(|name| next.text(name))
}

#[test]
fn a_clear_win_offers_the_next_tier_and_climbs_a_rung() {
    let mut player = Player::in_match("board=small&azure=seedling&seed=1");
    win(&mut player);
    assert_eq!(
        [player.text("NextTierName"), player.text("Remark")],
        ["Next: Calm", "1 of 5 opponents beaten"]
    );
    assert_eq!(
        ladder(&player),
        [
            "1 of 5 opponents beaten",
            "Beaten · 1 won, 0 lost",
            "Play next",
            "Not met yet"
        ]
    );
    player.tap("NextTier");
    assert_eq!(player.text("AmberName"), "Calm");

    player.wait(4.0);
    player.tap("More Resign");
    assert!(!player.can(Control::named("NextTier")));
    player.tap("Ladder Rung3");
    assert!([player.text("AmberName"), player.text("AzureName")].contains(&"Sharp".into()));
    assert_eq!(ladder(&player)[2], "0 won, 1 lost");
}

#[test]
fn a_win_by_a_head_start_climbs_nothing() {
    let mut player = Player::in_match("board=small&azure=oracle&head=-18");
    player.play_to_the_end();
    assert_eq!(
        [player.text("Winner"), player.text("Remark")],
        ["You win", "With your head start of 18."]
    );
    assert_eq!(ladder(&player)[0], "0 of 5 opponents beaten");
}
