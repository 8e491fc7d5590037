//! A match and its tally, from one run to the next.

use crate::player::Player;
use bloom_content::{MemoryStore, Store, Vault};
use bloom_session::*;

fn resumed(player: &Player) -> Player {
    let mut next = player.next_run();
    assert!(next.session.screen() == Screen::Menu && next.can(Control::Continue));
    next.key("Enter");
    assert_eq!(next.session.screen(), Screen::Match);
    next
}

#[test]
fn a_run_that_ends_in_mid_cascade_keeps_that_move_and_the_whole_history() {
    for board in [
        "board=classic&moves=e2,e4,a5,i5",
        "board=blocks-4&moves=a1,d4,b2,c3",
    ] {
        let mut player = Player::in_match(&format!("{board}&azure=human"));
        player.click(if board.contains("blocks") { "a1" } else { "e5" });
        let whole = player.record.clone();
        assert_eq!(resumed(&player).session.link(), player.session.link());

        player.keys("z z");
        let mut next = resumed(&player);
        next.keys("y y");
        assert_eq!(next.record, whole);
        next.keys("z z z z z");
        assert!(next.moves().is_empty());
    }
}

#[test]
fn the_computer_replies_in_the_next_run_as_it_would_have_in_this_one() {
    let mut player = Player::in_match("azure=sharp&seed=9");
    player.click("e5");
    let mut next = resumed(&player);
    [&mut player, &mut next]
        .into_iter()
        .for_each(|run| run.wait(3.0));
    assert_eq!((next.moves().len(), &next.record), (2, &player.record));
}

#[test]
fn a_match_that_a_slip_replaced_comes_back_in_the_next_run_too() {
    let mut player = Player::in_match("moves=e2,e8");
    let before = player.record.clone();
    player.press_all(&[Control::More, Control::Restart]);
    let mut next = resumed(&player);
    next.press(Control::Undo);
    assert_eq!(next.record, before);
}

#[test]
fn the_menu_remembers_the_last_choices() {
    let next = Player::in_match("board=blocks-5&amber=ruthless&azure=human").next_run();
    assert_eq!(
        [Label::BoardName, Label::TierName].map(|label| next.label(label).unwrap()),
        ["5 × 5", "Ruthless"]
    );
    assert!(
        next.session
            .panel()
            .control(Control::TakeAzure)
            .unwrap()
            .chosen
    );
}

#[test]
fn a_save_that_is_empty_cut_short_or_newer_gives_a_message_and_is_kept() {
    let good = Player::in_match("moves=e2,e8")
        .store
        .read(Vault::MATCH)
        .unwrap()
        .unwrap();
    let newer = String::from_utf8(good.clone())
        .unwrap()
        .replacen("version: 1", "version: 9", 1);
    for bad in [&[][..], &good[..good.len() / 2], newer.as_bytes()] {
        let mut store = MemoryStore::default();
        store.write(Vault::MATCH, bad).unwrap();
        let mut player = Player::on_store(Host::DESKTOP, &[], store.clone());
        assert!(player.label(Label::Notice).unwrap().contains(Vault::MATCH));
        player.press_all(&[Control::Dismiss, Control::Play]);
        player.click("e5");
        assert_eq!(player.label(Label::Notice), None);
        assert_eq!(resumed(&player).session.link(), player.session.link());
        assert!(
            store
                .names()
                .iter()
                .any(|name| store.read(name).unwrap().unwrap() == bad)
        );
    }
}

#[test]
fn storage_that_is_full_or_denied_is_reported_once_and_the_game_plays_on() {
    for fails_reads in [false, true] {
        let store = MemoryStore::default();
        store.fail_writes(true);
        store.fail_reads(fails_reads);
        let mut player = Player::on_store(Host::DESKTOP, &[], store);
        player.press(Control::Play);
        assert!(player.label(Label::Notice).is_some());
        while player.can(Control::Dismiss) {
            player.press(Control::Dismiss);
        }
        player.play_to_the_end();
        assert_eq!(player.label(Label::Notice), None);
    }
}

#[test]
fn a_match_counts_once_in_the_tally_and_two_windows_lose_none() {
    let mut first = Player::in_match("board=small&azure=oracle");
    let mut second = first.next_run();
    second.press(Control::NewMatch);
    first.play_to_the_end();
    second.play_to_the_end();
    first.keys("z y z");
    first.play_to_the_end();
    first.session.follow_link(&second.session.link().unwrap());

    let mut next = first.next_run();
    next.press(Control::Settings);
    assert_eq!(next.label(Label::Tally).unwrap(), "Oracle: 0 won, 2 lost");
}

#[test]
fn a_tier_that_is_gone_is_replaced_with_a_message() {
    let mine = crate::player::file("zen.tier", bloom_tests::built_in_text("tiers/sharp.tier"));
    let mut player = Player::with(Host::DESKTOP, &[mine]);
    player.session.follow_link("azure=zen&moves=e5");
    let mut next = resumed(&player);
    next.wait(3.0);
    assert!(next.label(Label::Notice).unwrap().contains("no tier zen"));
    assert_eq!(next.moves().len(), 2);
}
