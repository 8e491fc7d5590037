//! The Files screen, and the ways to it.

use crate::prelude::*;
use bloom_session::output::Shared;

#[test]
fn without_a_match_it_opens_pastes_and_exports_but_has_no_record() {
    let mut player = Player::at_menu();
    player.press("More Open Paste Export");
    assert_eq!(
        (player.screen(), player.label("FilesLine")),
        (Screen::Files, None)
    );
    player.press_disabled("CopyRecord");
    player.press_disabled("SaveRecord");
    let [Output::Open, Output::Paste, Output::SaveFile(export)] = &player.requests[..] else {
        panic!("{:?}", player.requests);
    };
    assert_eq!(export.name(), "bloom.matches");
    player.press("Packs");
    assert_eq!(player.screen(), Screen::Packs);
}

#[test]
fn the_record_is_of_the_match_that_the_player_came_from() {
    let mut player = Player::following(LINK);
    let record = player.record().to_string();
    player.press("More Files CopyRecord");
    assert_eq!(player.take_shared(), (Shared::Record, record.clone()));

    player.follow("moves=e2,e8");
    player.press("Menu Matches Row2 Files CopyRecord");
    assert_eq!(player.text("FilesLine"), "Two players · Small");
    assert_eq!(player.take_shared(), (Shared::Record, record));
    player.press("Back Back Files");
    assert!(player.can("Export") && !player.can("CopyRecord"));
}
