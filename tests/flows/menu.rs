//! The menu's choices, and the files behind them.

use crate::player::{Player, file};
use bloom_content::Seat;
use bloom_session::*;
use bloom_tests::built_in_text;

fn tier(id: &str) -> Seat {
    Seat::Tier(id.into())
}

#[test]
fn the_choices_lead_to_that_match() {
    use Control::*;
    let cases = [
        (vec![], "classic", [Seat::Human, tier("calm")]),
        (
            vec![NextBoard, NextTier, TakeAzure],
            "thicket",
            [tier("sharp"), Seat::Human],
        ),
        (
            vec![ChooseBlocks, TwoPlayers],
            "blocks-4",
            [Seat::Human, Seat::Human],
        ),
        (
            vec![
                ChooseBlocks,
                ChooseBloom,
                Watch,
                PreviousTier,
                PreviousTier,
                NextRival,
            ],
            "classic",
            [tier("seedling"), tier("sharp")],
        ),
    ];
    for (controls, board, seats) in cases {
        let mut player = Player::at_menu();
        controls
            .into_iter()
            .chain([Play])
            .for_each(|control| player.press(control));
        let record = player.record.unwrap();
        assert_eq!((record.id.as_str(), record.seats), (board, seats));
    }
}

#[test]
fn the_main_button_starts_what_the_screen_shows_and_continue_names_its_match() {
    let mut player = Player::in_match("board=small&moves=c3,c2");
    player.tap("Menu");
    assert_eq!(player.text("ContinueLine"), "You and Calm · Small · move 3");
    player.key("Enter");
    assert_eq!(player.moves(), ["c3", "c2"]);

    player.tap("Menu Options ChooseBlocks NextTier Back");
    assert_eq!(player.text("NewMatchLine"), "You and Sharp · 4 × 4");
    assert_eq!(player.text("ContinueLine"), "You and Calm · Small · move 3");
    let is_main = |control| player.session.panel().control(control).unwrap().is_main;
    assert_eq!(
        [Control::NewMatch, Control::Continue].map(is_main),
        [Some(true), Some(false)]
    );
    let shown = player.session.layout().board().clone();
    player.key("Enter");
    assert_eq!(
        (player.position(), player.text("AzureName")),
        (shown.start(), "Sharp".into())
    );
}

#[test]
fn a_new_board_and_a_new_tier_appear_with_no_code_change() {
    let board = built_in_text("boards/small.board").replace("Small", "Mine");
    let rival = built_in_text("tiers/calm.tier").replace("\"Calm\"", "\"Zen\"");
    let mut player = Player::with(
        Host::DESKTOP,
        &[file("boards/mine.board", board), file("zen.tier", rival)],
    );
    player.press(Control::NextTier);
    assert_eq!(player.label(Label::TierName).unwrap(), "Zen");
    let names = (0..20).map(|_| {
        player.press(Control::NextBoard);
        player.label(Label::BoardName).unwrap()
    });
    assert!(names.collect::<Vec<_>>().contains(&"Mine".to_owned()));
}

#[test]
fn keys_follow_the_key_map() {
    let keys = built_in_text("input/default.keys").replace("\"H\"", "\"?\"");
    let mut player = Player::with(Host::DESKTOP, &[file("input/default.keys", keys)]);
    player.key("h");
    assert_eq!(player.session.screen(), Screen::Menu);
    player.key("?");
    assert_eq!(player.session.screen(), Screen::Help);
}

#[test]
fn the_help_explains_the_game_in_front_and_returns_to_it() {
    let mut player = Player::in_match("board=blocks-5");
    player.press(Control::Help);
    assert_eq!(player.label(Label::GameName).unwrap(), "Blocky Blocks");
    player.press(Control::Back);
    assert_eq!(player.session.screen(), Screen::Match);
}

#[test]
fn only_the_desktop_can_quit() {
    let mut player = Player::at_menu();
    player.press(Control::Quit);
    assert!(player.has_quit);
    assert!(!Player::with(Host::BROWSER, &[]).can(Control::Quit));
}

#[test]
fn problems_wait_in_line_until_they_are_dismissed() {
    let mut player = Player::at_menu();
    ["one", "two", "one"]
        .into_iter()
        .for_each(|problem| player.session.report(problem));
    player.wait(30.0);
    assert_eq!(player.label(Label::Notice).unwrap(), "one (1 more)");
    player.press(Control::Dismiss);
    assert_eq!(player.label(Label::Notice).unwrap(), "two");
    player.key("Escape");
    assert_eq!(player.label(Label::Notice), None);
}
