//! The menu's choices, and the files behind them.

use crate::prelude::*;
use bloom_matches::seats::PlayerKind;

#[test]
fn the_choices_lead_to_that_match() {
    for (buttons, board, seats) in [
        ("Play", "classic", ["human", "calm"]),
        (
            "NextBoard NextTier TakeAzure Play",
            "keep",
            ["sharp", "human"],
        ),
        (
            "ChooseBlocks TwoPlayers Play",
            "blocks-4",
            ["human", "human"],
        ),
        (
            "ChooseBlocks ChooseBloom Watch PreviousTier NextRival Play",
            "classic",
            ["seedling", "sharp"],
        ),
    ] {
        let mut player = Player::at_menu();
        player.press(buttons);
        let (record, seats) = (player.record(), seats.map(PlayerKind::from));
        assert_eq!((record.id.as_str(), record.seats), (board, seats));
    }
}

#[test]
fn the_list_of_tiers_stops_at_the_weakest() {
    let mut player = Player::at_menu();
    player.press("Watch PreviousTier");
    player.press_disabled("PreviousTier");
    assert_contains(player.text("TierName"), "Seedling");
}

#[test]
fn continue_names_and_shows_its_match_and_stays_the_main_button_after_other_choices() {
    let mut player = Player::in_match("board=small&moves=c3,c2");
    player.press("Menu");
    assert_eq!(player.text("ContinueLine"), "You v Calm · Small · move 3");
    player.keys("Enter");
    assert_eq!(player.moves(), ["c3", "c2"]);

    player.press("Menu Options ChooseBlocks NextTier Back");
    assert_eq!(player.text("NewMatchLine"), "You v Sharp · 4 × 4");
    assert_eq!(player.text("ContinueLine"), "You v Calm · Small · move 3");
    let is_main = |control| player.control(control).is_main;
    assert_eq!(
        ["NewMatch", "Continue"].map(is_main),
        [Some(false), Some(true)]
    );
    assert_eq!(player.session.layout().board().cell_count(), 19);
    player.press("NewMatch");
    assert_eq!(player.record().id, "blocks-4");
    assert_eq!(player.text("AzureName"), "Sharp");
}

#[test]
fn a_new_board_and_a_new_tier_appear_with_no_code_change() {
    let board = built_in_text("boards/small.board").replace("Small", "Mine");
    let rival = built_in_text("tiers/calm.tier").replace("\"Calm\"", "\"Zen\"");
    let mut player = Player::with_files(&[
        data_file("boards/mine.board", board),
        data_file("zen.tier", rival),
    ]);
    player.press("NextTier");
    assert_eq!(player.text("TierName"), "Zen");
    let names = (0..20).map(|_| {
        player.press("NextBoard");
        player.text("BoardName")
    });
    assert!(names.collect::<Vec<_>>().contains(&"Mine".to_owned()));
}

#[test]
fn keys_follow_the_key_map() {
    let keys = built_in_text("input/default.keys").replace("\"H\"", "\"?\"");
    let mut player = Player::with_files(&[data_file("input/default.keys", keys)]);
    player.keys("h");
    assert_eq!(player.screen(), Screen::Menu);
    player.keys("?");
    assert_eq!(player.screen(), Screen::Help);
}

#[test]
fn the_help_explains_the_game_in_front_and_returns_to_it() {
    let mut player = Player::in_match("board=blocks-5");
    player.press("Help");
    assert_eq!(player.text("GameName"), "Blocky Blocks");
    player.press("Back");
    assert_eq!(player.screen(), Screen::Match);
}

#[test]
fn only_the_desktop_can_quit() {
    let mut player = Player::at_menu();
    player.press("Quit");
    assert!(matches!(player.requests[..], [Output::Quit]));
    assert!(!Player::on_host(Host::BROWSER).can("Quit"));
}

#[test]
fn problems_wait_in_line_until_they_are_dismissed() {
    let mut player = Player::at_menu();
    for problem in ["one", "two", "one"] {
        player.session.report(problem);
    }
    player.wait(30.0);
    assert_eq!(player.notice(), "one (1 more)");
    player.press("Dismiss");
    assert_eq!(player.notice(), "two");
    player.keys("Escape");
    assert_eq!(player.notice(), "");
}
