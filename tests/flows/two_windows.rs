//! Two windows, or two tabs, on one store.

use crate::prelude::*;

fn two_windows() -> [Player; 2] {
    let first = Player::following(LINK);
    let second = first.next_run_at("Continue");
    [first, second]
}

#[test]
fn a_window_catches_up_when_it_is_told_or_comes_into_view() {
    for intents in [
        vec![Intent::StoreChanged],
        vec![Intent::Visible(false), Intent::Visible(true)],
    ] {
        let [mut first, mut second] = two_windows();
        first.wait(10.0);
        second.play("c2 b3");
        intents.into_iter().for_each(|intent| first.send(intent));
        assert!(!first.session.is_resting());
        first.play("d2");
        assert_eq!(first.stored(), ["c3 c2 b3 d2"]);
    }
}

#[test]
fn a_window_that_was_not_told_catches_up_rather_than_move_or_undo_on_an_old_board() {
    let actions: [fn(&mut Player); 2] = [|player| player.play("a5"), |player| player.keys("z")];
    for action in actions {
        let [mut first, mut second] = two_windows();
        second.play("c2");
        action(&mut first);
        assert_eq!(first.moves().len(), 2);
        assert_eq!(first.stored(), ["c3 c2"]);
    }
}

#[test]
fn moves_that_two_windows_made_while_one_could_not_save_are_both_kept() {
    let [mut first, mut second] = two_windows();
    first.store.fail_writes(true);
    first.play("a5");
    first.store.fail_writes(false);
    second.play("c2");
    first.send(Intent::StoreChanged);
    assert_eq!(first.stored(), ["c3 c2", "c3 a5"]);
    first.play("b3");
    assert_eq!(first.stored(), ["c3 a5 b3", "c3 c2"]);
}

#[test]
fn two_windows_in_which_the_computer_replies_keep_one_match() {
    let mut first = Player::following("board=small&azure=sharp&moves=c3");
    let mut second = first.next_run_at("Continue");
    for player in [&mut first, &mut second] {
        player.wait(3.0);
    }
    assert_eq!((first.moves(), first.stored().len()), (second.moves(), 1));
}

#[test]
fn the_menu_the_list_and_the_settings_follow_another_window() {
    let mut watcher = Player::at_menu();
    let (mut lister, mut other) = (watcher.next_run(), watcher.next_run());
    assert!(lister.list_matches().is_empty());
    other.follow(LINK);
    other.press("More Settings NextTheme FullScreen");
    for player in [&mut watcher, &mut lister] {
        player.send(Intent::StoreChanged);
        assert_eq!(player.session.theme(), other.session.theme());
        assert!(!player.session.wants_full_screen());
    }
    assert_eq!(watcher.text("ContinueLine"), "Two players · Small · move 2");
    assert_eq!(lister.session.panel().rows.len(), 1);
}

#[test]
fn being_told_of_its_own_writes_changes_nothing_and_wakes_nothing() {
    let mut player = Player::following(LINK);
    player.play("c2");
    player.wait(0.1);
    let picture = player.session.picture();
    player.send(Intent::StoreChanged);
    assert_eq!(player.session.picture(), picture);
    player.wait(10.0);
    player.send(Intent::StoreChanged);
    assert!(player.session.is_resting());
}

#[test]
fn a_match_that_another_window_deletes_is_kept_again_by_the_next_move() {
    let [mut first, mut second] = two_windows();
    second.press("Menu Matches Row1 Delete");
    first.send(Intent::StoreChanged);
    first.play("c2");
    assert_eq!(first.stored(), ["c3 c2"]);
}

#[test]
fn a_window_that_is_behind_never_winds_the_match_back() {
    let [mut late, mut other] = two_windows();
    late.press("Menu");
    other.play("c2 b3");
    late.press("Continue");
    assert_eq!(late.moves().len(), 3);
    assert_eq!(late.stored(), ["c3 c2 b3"]);

    late.store.fail_writes(true);
    late.play("d2");
    other.play("d2 a5 e1");
    late.store.fail_writes(false);
    for player in [&mut other, &mut late] {
        player.send(Intent::StoreChanged);
    }
    assert_eq!(late.moves().len(), 6);
    assert_eq!(late.stored(), ["c3 c2 b3 d2 a5 e1"]);
}
