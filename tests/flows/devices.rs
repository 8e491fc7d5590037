//! Keyboards of every layout, touch screens, and windows that take no dropped files.

use crate::player::{Player, file};
use bloom_content::{MemoryStore, Store, Vault};
use bloom_session::*;

/// Takes the modifiers, the key and its place, as in `Ctrl+Shift+Z@KeyZ`.
fn strike(player: &mut Player, keys: &str) {
    let (key, code) = keys.rsplit('+').next().unwrap().split_once('@').unwrap();
    player.send(Intent::Keystroke(Keystroke {
        key: key.into(),
        code: code.into(),
        has_command: keys.contains("Ctrl+"),
        has_shift: keys.contains("Shift+"),
    }));
}

#[test]
fn undo_and_redo_work_on_every_layout_and_with_caps_lock() {
    for (keys, moves_left) in [
        ("я@KeyZ", 1),
        ("Ctrl+я@KeyZ", 1),
        ("Ctrl+Z@KeyZ", 1),
        ("z@KeyY", 1),
        ("Ctrl+Shift+Z@KeyZ", 3),
        ("Ctrl+Shift+z@KeyZ", 3),
        ("Ctrl+Shift+Я@KeyZ", 3),
        ("Ctrl+y@KeyZ", 3),
        ("w@KeyZ", 2),
        ("ż@KeyZ", 2),
        ("Ctrl+r@KeyR", 2),
    ] {
        let mut player = Player::in_match("azure=human&moves=e2,e8,e3");
        player.key("z");
        strike(&mut player, keys);
        assert_eq!(player.moves().len(), moves_left, "{keys}");
    }
}

#[test]
fn a_letter_that_a_key_map_binds_is_not_read_by_its_place() {
    let keys = file("mine.keys", r#"(version: 1, bindings: [(Help, ["Я"])])"#);
    let mut player = Player::with(Host::DESKTOP, &[keys]);
    strike(&mut player, "я@KeyZ");
    assert_eq!(player.session.screen(), Screen::Help);
}

#[test]
fn a_browser_is_not_asked_for_what_it_pastes_by_itself() {
    for (host, is_asked) in [(Host::DESKTOP, true), (Host::BROWSER, false)] {
        let mut player = Player::with(host, &[]);
        strike(&mut player, "Ctrl+v@KeyV");
        let asks = matches!(player.errands[..], [Output::Paste]);
        assert_eq!(asks, is_asked);
    }
}

#[test]
fn a_stored_full_screen_waits_until_a_finger_lifts() {
    let mut first = Player::at_menu();
    first.tap("Settings FullScreen");
    let mut player = Player::on_store(Host::BROWSER, &[], first.store.clone());
    player.point(Source::Finger(1), Phase::Down, Vec2::ONE);
    assert!(!player.session.wants_full_screen());
    player.point(Source::Finger(1), Phase::Up, Vec2::ONE);
    assert!(player.session.wants_full_screen());
}

#[test]
fn a_window_that_takes_no_drops_invites_none() {
    let mut player = Player::at_menu();
    player.tap("More Packs");
    assert!(player.text("Remark").contains("drop"));
    player.send(Intent::CanTakeDrops(false));
    assert!(player.text("Remark").contains("paste"));
}

/// With its device closed, the desktop would play them all once the volume is back.
#[test]
fn at_no_volume_no_sound_is_started() {
    let mut store = MemoryStore::default();
    let settings = b"(version: 1, settings: (volume: 0))";
    store.write(Vault::SETTINGS, settings).unwrap();
    for (store, is_heard) in [(store, false), (MemoryStore::default(), true)] {
        let mut player = Player::on_store(Host::DESKTOP, &[], store);
        player.follow("azure=human");
        player.play("e2");
        player.wait(1.0);
        assert_eq!(
            player.phrases.iter().any(|notes| !notes.is_empty()),
            is_heard
        );
    }
}
