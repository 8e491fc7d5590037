//! Moving to a new device by one export.

use crate::{exports::export, player::Player};
use bloom_content::{Match, MatchStore, MemoryStore, Settings, Store, Vault};
use bloom_session::*;
use bloom_tests::{
    built_in_text,
    pack::{edited, winter},
};
use serde_json::Value;
use std::collections::BTreeMap;

const SETTINGS: &[u8] = include_bytes!("../../game/content/tests/samples/v1.settings");
const EXPORT: &str = include_str!("../../game/content/tests/samples/v1.matches");

fn settings(player: &Player) -> Settings {
    let mut vault = Vault::new(Box::new(player.store.clone()));
    vault.load_settings().unwrap()
}

fn matches(player: &Player) -> Vec<Match> {
    MatchStore::new(Box::new(player.store.clone()))
        .all()
        .matches
}

/// Every stored file but the matches, which are compared as they read.
fn other_files(store: &MemoryStore) -> BTreeMap<String, String> {
    let names = store.names().into_iter();
    let file = |name: String| {
        let text = String::from_utf8_lossy(&store.read(&name).unwrap().unwrap()).into_owned();
        (name, text)
    };
    names
        .filter(|name| !name.ends_with(".match"))
        .map(file)
        .collect()
}

/// The settings, at any depth, that are as on a new device. A match has one kind of terms or the other.
fn untouched(path: &str, own: &Value, usual: &Value) -> Vec<String> {
    match usual.as_object() {
        Some(fields) if !fields.is_empty() && !fields.contains_key("has_swap_rule") => fields
            .iter()
            .flat_map(|(name, usual)| untouched(&format!("{path}.{name}"), &own[name], usual))
            .collect(),
        _ if own == usual => vec![path.to_owned()],
        _ => Vec::new(),
    }
}

/// A player who has changed every setting, and has some of everything else that can be stored.
fn veteran() -> Player {
    let mut store = MemoryStore::default();
    let board = built_in_text("boards/small.board");
    let online = EXPORT.lines().find(|line| line.contains("token")).unwrap();
    for (name, bytes) in [
        (Vault::SETTINGS, SETTINGS),
        ("data/mine.board", board.as_bytes()),
        ("online/0000000000000001-0.match", online.as_bytes()),
    ] {
        store.write(name, bytes).unwrap();
    }
    let mut player = Player::on_store(Host::DESKTOP, &[], store);
    player.import_pack(&winter());
    player.tap("Back Puzzles Daily");
    player.solve_by_hints();
    player.follow("board=small&azure=human&friend=azure&seed=5&moves=c3");
    player.play("c2");
    player.follow("board=small&azure=human&seed=6&moves=c3,c2");
    player.key("z");
    player.follow("board=lake&azure=frost");
    player.play("c3");
    player.tap("More Resign Menu Friend Fairness SwapOn Back Back");
    player.tap("Options Watch Fairness LessHeadStart Back");
    player.tap("VersusComputer Fairness MoreHeadStart Back Back Settings NextLanguage Back");
    player.store.remove(Vault::SETTINGS).unwrap();
    player
}

#[test]
fn a_new_device_stores_all_that_the_old_one_does_and_shows_it_at_once() {
    let mut old = veteran().next_run_with_additions();
    let [own, usual] = [settings(&old), Settings::default()].map(serde_json::to_value);
    assert_eq!(
        untouched("settings", &own.unwrap(), &usual.unwrap()),
        [""; 0],
        "the veteran must change these too"
    );
    let first_screen = old.session.panel().labels;

    let mut new = Player::at_menu();
    new.import("bloom.matches", &export(&mut old));
    new.reload_additions();
    assert_eq!(new.store.names(), old.store.names());
    assert_eq!(other_files(&new.store), other_files(&old.store));
    assert_eq!(matches(&new), matches(&old));
    assert!(
        matches(&new)
            .iter()
            .any(|kept| kept.online().is_some_and(|it| it.token.is_some()))
    );

    new.tap("Dismiss Back");
    assert_eq!(new.session.panel().labels, first_screen);
    assert!(new.text("NewMatchLine").contains("Lake"));
    assert_eq!(
        (new.session.words().language(), new.session.loudness()),
        ("de", 0.0)
    );
    assert_eq!(
        new.session.theme(),
        old.next_run_with_additions().session.theme()
    );
}

#[test]
fn what_i_have_chosen_on_the_new_device_stays() {
    let file = export(&mut veteran());
    let mut new = Player::at_menu();
    new.tap("Settings PreviousLanguage PreviousLanguage Back Options ChooseBlocks Fairness SwapOn");
    let chosen = settings(&new);
    new.import("bloom.matches", &file);
    new.reload_additions();
    let merged = settings(&new);
    assert_eq!((merged.language, merged.muted), (chosen.language, true));
    new.tap("Back NewMatch");
    assert!(new.session.link().unwrap().starts_with("board=blocks-4"));
    assert!(new.session.link().unwrap().contains("swap=1"));
}

#[test]
fn a_pack_that_could_change_the_game_says_that_it_needs_allowing_again() {
    let mut old = Player::at_menu();
    old.import_pack(&[edited("boards/small.board", "x . .", "x - -")]);
    old.tap("Change Back");
    let mut new = Player::at_menu();
    new.import("bloom.matches", &export(&mut old));
    assert!(
        new.text("Notice")
            .ends_with("once you allow that in Packs.")
    );
    new.reload_additions();
    assert_eq!(
        new.library.board("small").unwrap().value.board.cell_count(),
        19
    );
}

#[test]
fn an_export_of_version_1_arrives_whole() {
    let mut new = Player::at_menu();
    new.import("bloom.matches", EXPORT);
    assert_eq!(
        new.text("Notice"),
        "4 matches are added. Its puzzle progress is added. One pack is added."
    );
    new.reload_additions();
    assert!(new.library.board("pool").is_ok() && new.library.board("mine").is_ok());
    assert!(settings(&new).muted);
    assert_eq!(
        matches(&new)[3].online().unwrap().token.as_deref(),
        Some("token-1")
    );
    // One of its two resignations was taken back.
    new.tap("Tally");
    assert_eq!(new.text("Total"), "In all: 0 won, 1 lost");
    new.tap("Back Back Continue");
    assert_eq!(new.text("AzureName"), "You");
    new.tap("Menu");
    assert!(new.text("NewMatchLine").ends_with("Small"));
}

#[test]
fn settings_that_no_game_could_have_written_cost_only_themselves() {
    let file = export(&mut veteran());
    for (good, bad) in [
        ("\"own_head_start\":2", "\"own_head_start\":3"),
        ("\"de\"", "\"\\u0007\""),
    ] {
        let mut new = Player::at_menu();
        new.import("bloom.matches", &file.replacen(good, bad, 1));
        assert!(
            new.text("Notice")
                .ends_with("One entry of the file is damaged or missing.")
        );
        assert!(new.text("Notice").contains("puzzle progress"));
        new.tap("Back NewMatch");
        assert!(!new.wants_a_retry && new.store.read("data/mine.board").unwrap().is_some());
    }
}
