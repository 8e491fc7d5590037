//! What the first release has stored.

use crate::player::Player;
use bloom_content::{MemoryStore, Save, Store, Vault};
use bloom_disk::FolderStore;
use bloom_session::*;

const SAVE: &[u8] = include_bytes!("../../game/content/tests/samples/v1.save");
const SETTINGS: &[u8] = include_bytes!("../../game/content/tests/samples/v1.settings");

fn holding(save: &[u8]) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(Vault::MATCH, save).unwrap();
    store.write(Vault::SETTINGS, SETTINGS).unwrap();
    store
}

#[test]
fn both_matches_of_a_save_and_the_settings_come_out_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("match.save"), SAVE).unwrap();
    std::fs::write(folder.path().join("player.settings"), SETTINGS).unwrap();
    for _ in 0..2 {
        let mut player = Player::at_menu();
        let store = Box::new(FolderStore::new(folder.path().into()));
        player.session =
            Session::with_store(player.library.clone(), Host::DESKTOP, 1, store).unwrap();
        assert_eq!(
            (
                player.label(Label::Notice),
                player.session.theme().name.as_str()
            ),
            (None, "Dawn")
        );
        assert_eq!(player.text("ContinueLine"), "You and Calm · Small · move 4");
        assert_eq!(
            player.listed(),
            [
                "You and Calm: Calm's turn, move 4",
                "You and Calm: Calm's turn, move 2"
            ]
        );
        player.tap("Tally");
        assert_eq!(player.text("Earlier"), "Calm: 3 won, 1 lost");
    }
    assert_eq!(
        std::fs::read(folder.path().join("match.save")).unwrap(),
        SAVE
    );
}

#[test]
fn the_moves_that_were_taken_back_come_too() {
    let mut player = Player::on_store(Host::DESKTOP, &[], holding(SAVE));
    player.tap("Continue Redo Redo");
    assert_eq!(player.moves(), ["c3", "c2", "b5", "e1", "a3"]);
}

#[test]
fn a_migrated_match_that_is_deleted_stays_deleted() {
    let mut player = Player::on_store(Host::DESKTOP, &[], holding(SAVE));
    player.tap("Matches Row1 Delete");
    assert_eq!(player.next_run().stored(), ["a3"]);
}

#[test]
fn a_result_that_the_release_has_counted_does_not_count_again_and_a_later_one_does() {
    let mut played = Player::in_match("board=small&azure=calm");
    played.play_to_the_end();
    let finished = played.record.unwrap();
    let mut unfinished = finished.clone();
    unfinished.seed += 1;
    unfinished.moves.truncate(2);
    let store = holding(SAVE);
    let save = Save {
        record: unfinished,
        undone: Vec::new(),
        replaced: Some(finished),
        tallied: false,
    };
    Vault::new(Box::new(store.clone()))
        .save_match(&save)
        .unwrap();

    let mut player = Player::on_store(Host::DESKTOP, &[], store);
    player.tap("Matches Tally");
    assert_eq!(player.text("Total"), "In all: 3 won, 1 lost");
    player.tap("Back Back Continue");
    player.play_to_the_end();
    let has_won = player.text("Winner") == "You win";
    player.tap("Menu Matches Tally");
    assert_eq!(
        player.text("Total"),
        ["In all: 3 won, 2 lost", "In all: 4 won, 1 lost"][usize::from(has_won)]
    );
}

#[test]
fn a_save_waits_in_a_full_store_and_is_played_meanwhile() {
    let store = holding(SAVE);
    store.fail_writes(true);
    let mut player = Player::on_store(Host::DESKTOP, &[], store.clone());
    player.tap("Continue Redo");
    store.fail_writes(false);
    player.send(Intent::StoreChanged);
    assert_eq!(player.next_run().stored(), ["c3 c2 b5 e1", "a3"]);
}

#[test]
fn a_save_that_is_empty_cut_short_or_newer_gives_a_message_once_and_is_kept() {
    let newer = String::from_utf8_lossy(SAVE).replacen("version: 1", "version: 9", 1);
    for bad in [&[][..], &SAVE[..SAVE.len() / 2], newer.as_bytes()] {
        let store = holding(bad);
        let mut player = Player::on_store(Host::DESKTOP, &[], store.clone());
        assert!(
            player
                .text("Notice")
                .starts_with("A saved match can't be read.")
        );
        player.tap("Play");
        assert_eq!(
            [&player, &player.next_run()].map(|run| run.label(Label::Notice)),
            [None, None]
        );
        assert_eq!(store.read(Vault::MATCH).unwrap().unwrap(), bad);
    }
}

#[test]
fn the_language_and_the_terms_of_their_own_files_hold_from_the_first_screen_on() {
    let mut store = MemoryStore::default();
    let language = include_bytes!("../../game/content/tests/samples/v1.language");
    let terms = include_bytes!("../../game/content/tests/samples/v1.terms");
    store.write("player.language", language).unwrap();
    store.write("match.terms", terms).unwrap();
    for _ in 0..2 {
        let mut player = Player::on_store(Host::DESKTOP, &[], store.clone());
        assert_eq!(
            (
                player.session.words().language(),
                player.label(Label::Notice)
            ),
            ("de", None)
        );
        player.tap("Play");
        assert_eq!(player.position().board().head_start(), -4);
        // The second run has the profile alone.
        store.remove("player.language").unwrap();
        store.remove("match.terms").unwrap();
    }
}
