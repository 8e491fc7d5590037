//! Migrating old files in a store that is full or damaged, or changes afterwards. `tests/stored`
//! checks what each release's files become.

use crate::prelude::*;

const SAVE: &[u8] = include_bytes!("../../game/content/tests/samples/v1.save");
const SETTINGS: &[u8] = include_bytes!("../../game/content/tests/samples/v1.settings");

fn store_with_save(save: &[u8]) -> MemoryStore {
    store_with(&[("match.save", save), ("player.settings", SETTINGS)])
}

#[test]
fn a_migrated_match_that_is_deleted_stays_deleted() {
    let mut player = Player::on_store(&store_with_save(SAVE));
    player.press("Matches Row1 Delete");
    assert_eq!(player.next_run().stored(), ["a3"]);
}

#[test]
fn a_save_waits_in_a_full_store_and_is_played_meanwhile() {
    let store = store_with_save(SAVE);
    store.fail_writes(true);
    let mut player = Player::on_store(&store);
    player.press("Continue Redo");
    store.fail_writes(false);
    player.send(Intent::StoreChanged);
    assert_eq!(player.next_run().stored(), ["c3 c2 b5 e1", "a3"]);
}

#[test]
fn a_save_that_is_empty_cut_short_or_newer_gives_a_message_once_and_is_kept() {
    let newer = String::from_utf8_lossy(SAVE).replacen("version: 1", "version: 9", 1);
    for bad in [&[][..], &SAVE[..SAVE.len() / 2], newer.as_bytes()] {
        let store = store_with_save(bad);
        let mut player = Player::on_store(&store);
        assert_starts(player.notice(), "A saved match can't be read.");
        player.press("Play");
        assert_eq!(
            [&player, &player.next_run()].map(|run| run.label("Notice")),
            [None, None]
        );
        assert_eq!(store.read("match.save").unwrap().unwrap(), bad);
    }
}

#[test]
fn the_language_and_the_terms_of_their_own_files_hold_from_the_first_screen_on() {
    let language = include_bytes!("../../game/content/tests/samples/v1.language");
    let terms = include_bytes!("../../game/content/tests/samples/v1.terms");
    let store = store_with(&[("player.language", language), ("match.terms", terms)]);
    for _ in 0..2 {
        let mut player = Player::on_store(&store);
        assert_eq!(player.session.words().language(), "de");
        assert_eq!(player.notice(), "");
        player.press("Play");
        assert_eq!(player.position().board().head_start(), -4);
        // The second run has the profile alone.
        store.remove("player.language").unwrap();
        store.remove("match.terms").unwrap();
    }
}
