//! A broken pack, as it arrives and after it has crashed the game.

use crate::prelude::*;

#[test]
fn a_pack_with_a_damaged_scene_is_refused_before_it_is_stored() {
    let mut player = Player::at_menu();
    let scene = edited(
        "prefabs/ring.rgs",
        "Item0[Index<u32:1>",
        "Item0[Index<u32:0>",
    );
    player.import("winter.zip", zip(&[winter(), vec![scene]].concat()));
    assert_contains(player.notice(), "Its prefabs/ring.rgs is damaged.");
    assert!(player.log[0].starts_with("prefabs/ring.rgs:"));
    assert!(MountedPacks::read(&player.store).all.is_empty());
}

#[test]
fn a_message_that_is_indented_with_a_tab_is_named_as_the_pack_is_added() {
    let mut player = Player::at_menu();
    let words = "language-name = Français\nboard-cells =\n\t{ $cells ->\n\t*[other] cases\n\t}";
    player.import_pack(&[data_file("words/fr.ftl", words)]);
    let told = player.notice();
    assert!(
        told.contains("words/fr.ftl:") && told.contains("tab") && told.contains("spaces"),
        "{told}"
    );
    assert_eq!(player.text("PackContents"), "Language: Français");
}

/// The run after one that crashed in a match on its pack's board.
fn after_a_crash() -> Player {
    let mut before = Player::with_pack(&winter());
    before.press("Play");
    before.click("c3");
    assert!(MountedPacks::leave_out_packs(&before.store));
    assert!(!MountedPacks::has_packs_in_use(&before.store));
    let mut player = before.next_run_with_addons();
    player.session.offer_to_remove_packs();
    player.wait(1.0);
    player
}

#[test]
fn after_a_crash_the_packs_are_left_out_and_can_be_removed_and_the_match_stays() {
    let mut player = after_a_crash();
    assert_eq!(player.screen(), Screen::Packs);
    assert_starts(player.text("Remark"), "The game stopped last time");
    assert!(player.library.board("lake").is_err());
    player.press("Row1");
    assert_starts(player.text("PackContents"), "It is left out");
    assert!(!player.can("Play"));
    player.press("Remove");
    assert_eq!(player.store.list("packs").unwrap(), [""; 0]);
    player.press("Back Continue");
    assert_eq!(player.screen(), Screen::Match);
    assert_eq!(player.moves()[0], "c3");
}

#[test]
fn a_pack_that_is_left_out_comes_back_when_it_is_tried_or_added_again() {
    let mut player = after_a_crash();
    player.press("Row1 Retry");
    player.reload_addons_as_asked();
    assert_starts(player.text("PackContents"), "Board: Lake");
    let mut player = after_a_crash();
    player.import_pack(&winter());
    assert!(player.library.board("lake").is_ok());
}

#[test]
fn a_pack_that_is_left_out_stays_so_on_a_new_device() {
    let mut old = after_a_crash();
    old.press("Back");
    let export = old.export();
    let mut new = Player::at_menu();
    new.import("bloom.matches", &export);
    let packs = MountedPacks::read(&new.store).all;
    assert!(packs.len() == 1 && packs[0].is_left_out);
}
