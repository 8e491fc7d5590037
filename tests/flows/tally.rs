//! The results against the computer, which follow from the matches.

use crate::player::Player;
use bloom_session::*;

/// Follows the hints to the end, and so wins.
pub fn win(player: &mut Player) {
    for _ in 0..100 {
        player.wait_until(|player| {
            player.can(Control::Hint) || player.session.screen() == Screen::Result
        });
        if player.session.screen() == Screen::Result {
            return assert_eq!(player.text("Winner"), "You win");
        }
        player.key("t");
        player.wait_until(|player| player.text("Turn").starts_with("Try"));
        let cell = player.text("Turn")[4..6].to_owned();
        player.play(&cell);
    }
    panic!("the match doesn't end");
}

/// As another run shows them, for Bloom and for Blocky Blocks.
pub fn results(player: &Player) -> [String; 2] {
    let mut next = player.next_run();
    next.tap("Matches Tally");
    ["ChooseBloom", "ChooseBlocks"].map(|game| {
        next.tap(game);
        next.text("Results")
    })
}

const NONE: &str = "No match of this game against the computer is finished yet.";

#[test]
fn a_match_that_is_won_twice_counts_once() {
    let mut player = Player::in_match("board=small&azure=calm");
    win(&mut player);
    player.tap("Undo More Restart GoBack");
    win(&mut player);
    assert_eq!(results(&player), ["Calm: 1 won, 0 lost", NONE]);
}

#[test]
fn only_a_finished_match_has_a_result() {
    let endings: [(fn(&mut Player), _); 2] = [
        (win, "Calm: 1 won, 0 lost"),
        (|player| player.tap("More Resign"), "Calm: 0 won, 1 lost"),
    ];
    let mut beginner = Player::at_menu();
    beginner.tap("Matches Tally Ladder");
    let unclimbed = beginner.text("Climbed");
    for (end, result) in endings {
        let mut player = Player::in_match("board=small&azure=calm");
        player.key("t");
        player.wait_until(|player| player.text("Turn").starts_with("Try"));
        let cell = player.text("Turn")[4..6].to_owned();
        player.play(&cell);
        player.wait(4.0);
        end(&mut player);
        assert_eq!(results(&player), [result, NONE]);

        player.tap("Undo");
        assert_eq!(results(&player), [NONE; 2]);
        let mut next = player.next_run();
        next.tap("Matches Tally Ladder");
        assert_eq!(next.text("Climbed"), unclimbed);

        player.key("y");
        assert_eq!(results(&player), [result, NONE]);
    }
}

#[test]
fn a_match_counts_by_its_latest_result_and_the_games_count_apart() {
    let mut player = Player::in_match("board=blocks-4&azure=calm");
    player.play_to_the_end();
    player.follow("board=small&azure=oracle");
    player.play_to_the_end();
    assert_eq!(
        results(&player),
        ["Oracle: 0 won, 1 lost", "Calm: 0 won, 1 lost"]
    );

    (0..10).for_each(|_| player.key("z"));
    win(&mut player);
    assert_eq!(
        results(&player),
        ["Oracle: 1 won, 0 lost", "Calm: 0 won, 1 lost"]
    );
    player.tap("Menu Settings");
    assert_eq!(
        player.text("Tally"),
        "Bloom: 1 won, 0 lost\nBlocky Blocks: 0 won, 1 lost"
    );
}

#[test]
fn two_windows_lose_no_result_and_somebody_elses_match_adds_none() {
    let mut first = Player::in_match("board=small&azure=oracle&seed=1");
    let mut second = first.next_run();
    second.follow("board=small&azure=oracle&seed=2");
    first.play_to_the_end();
    second.play_to_the_end();
    assert_eq!(results(&first), ["Oracle: 0 won, 2 lost", NONE]);

    let mut stranger = Player::following(&first.session.link().unwrap());
    stranger.key("z");
    stranger.play_to_the_end();
    assert_eq!(results(&stranger), [NONE; 2]);
}
