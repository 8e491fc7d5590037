//! The ladder of tiers, and the offer of the next one.

use crate::prelude::*;

fn ladder(player: &Player) -> [String; 4] {
    let next = player.next_run_at("Matches Tally Ladder");
    next.texts(["Climbed", "Line1", "Line2", "Line3"])
}

#[test]
fn a_clear_win_offers_the_next_tier_and_climbs_a_rung() {
    let mut player = Player::in_match("board=small&azure=seedling&seed=1");
    player.win_by_hints();
    assert_eq!(
        player.texts(["NextTierName", "Remark"]),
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
    player.press("NextTier");
    assert_eq!(player.text("AmberName"), "Calm");

    player.wait(4.0);
    player.press("More Resign");
    assert!(!player.can("NextTier"));
    player.press("Ladder Rung3");
    let names = player.texts(["AmberName", "AzureName"]);
    assert!(names.contains(&"Sharp".into()));
    assert_eq!(ladder(&player)[2], "0 won, 1 lost");
}

#[test]
fn a_win_by_a_head_start_climbs_nothing() {
    let mut player = Player::in_match("board=small&azure=oracle&head=-18");
    player.play_to_the_end();
    assert_eq!(
        player.texts(["Winner", "Remark"]),
        ["You win", "With your head start of 18."]
    );
    assert_eq!(ladder(&player)[0], "0 of 5 opponents beaten");
}
