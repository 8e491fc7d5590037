//! A broken pack, as it arrives and after it has stopped the game.

use crate::player::Player;
use bloom_content::Additions;
use bloom_session::{Control, Screen};
use bloom_tests::pack::{data_file, edited, winter, zip};

#[test]
fn a_pack_with_a_damaged_scene_is_refused_before_it_is_stored() {
    let mut player = Player::at_menu();
    let scene = edited(
        "prefabs/ring.rgs",
        "Item0[Index<u32:1>",
        "Item0[Index<u32:0>",
    );
    player
        .session
        .import("winter.zip", &zip(&[winter(), vec![scene]].concat()));
    player.collect();
    assert!(
        player
            .text("Notice")
            .contains("Its prefabs/ring.rgs is damaged.")
    );
    assert!(player.log[0].starts_with("prefabs/ring.rgs:"));
    assert!(Additions::packs(&player.store).all.is_empty());
}

#[test]
fn a_message_that_is_indented_with_a_tab_is_named_as_the_pack_is_added() {
    let mut player = Player::at_menu();
    let words = "language-name = Français\nboard-cells =\n\t{ $cells ->\n\t*[other] cases\n\t}";
    player.drop_pack(&[data_file("words/fr.ftl", words)]);
    let told = player.text("Notice");
    assert!(
        told.contains("words/fr.ftl:") && told.contains("tab") && told.contains("spaces"),
        "{told}"
    );
    assert_eq!(player.text("PackContents"), "Language: Français");
}

/// The run after one that stopped in a match on its pack's board.
fn after_a_stop() -> Player {
    let mut before = Player::with_winter();
    before.tap("Play");
    before.click("c3");
    assert!(Additions::leave_out_packs(&mut before.store));
    assert!(!Additions::has_packs_in_use(&before.store));
    let mut player = before.next_run_with_additions();
    player.session.offer_to_remove_packs();
    player.wait(1.0);
    player
}

#[test]
fn after_a_stop_the_packs_are_left_out_and_can_be_removed_and_the_match_stays() {
    let mut player = after_a_stop();
    assert_eq!(player.session.screen(), Screen::Packs);
    assert!(
        player
            .text("Remark")
            .starts_with("The game stopped last time")
    );
    assert!(player.library.board("lake").is_err());
    player.tap("Row1");
    assert!(player.text("PackContents").starts_with("It is left out"));
    assert!(!player.can(Control::named("Play")));
    player.tap("Remove");
    assert!(
        player
            .store
            .names()
            .iter()
            .all(|name| !name.starts_with("packs/"))
    );
    player.tap("Back Continue");
    assert_eq!(player.session.screen(), Screen::Match);
    assert_eq!(player.moves()[0], "c3");
}

#[test]
fn a_pack_that_is_left_out_comes_back_when_it_is_tried_or_added_again() {
    let mut player = after_a_stop();
    player.tap("Row1 Retry");
    player.obey();
    assert!(player.text("PackContents").starts_with("Board: Lake"));
    let mut player = after_a_stop();
    player.drop_pack(&winter());
    assert!(player.library.board("lake").is_ok());
}

#[test]
fn a_pack_that_is_left_out_stays_so_on_a_new_device() {
    let mut old = after_a_stop();
    old.tap("Back Matches Export");
    let Some(bloom_session::Output::ExportAll(export)) = old.errands.pop() else {
        panic!("nothing is exported");
    };
    let mut new = Player::at_menu();
    new.import("bloom.matches", &export);
    let packs = Additions::packs(&new.store).all;
    assert!(packs.len() == 1 && packs[0].is_left_out);
}
