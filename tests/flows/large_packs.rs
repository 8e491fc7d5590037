//! Packs whose assets are too large to unpack at once.

use crate::prelude::*;
use bloom_disk::FolderStore;
use bloom_tests::{media::wav, pack::FLOE_ID};

/// Winter with a scene and two sounds of two megabytes each.
fn large_pack() -> Vec<DataFile> {
    let padded = |mut bytes: Vec<u8>, filler| {
        bytes.resize(2_000_000, filler);
        bytes
    };
    let mut files = winter();
    let scene = files
        .iter_mut()
        .find(|it| it.path == "scenes/polar.rgs")
        .unwrap();
    scene.bytes = padded(scene.bytes.to_vec(), b' ').into();
    let sound = |path| data_file(path, padded(wav(1, 1, 44_100, 16), 0));
    files.extend(["sounds/wind.wav", "sounds/sleet.wav"].map(sound));
    files
}

fn file_of<'a>(files: &'a [DataFile], name: &str) -> &'a DataFile {
    files.iter().find(|file| file.path.ends_with(name)).unwrap()
}

#[test]
fn a_stored_packs_large_assets_stay_in_its_zip_until_they_are_looked_at() {
    let (folder, pack) = (tempfile::tempdir().unwrap(), large_pack());
    let store = FolderStore::new(folder.path().into());
    store.write("packs/1 Winter.zip", &zip(&pack)).unwrap();
    let files = MountedPacks::read(&store).files;
    assert_eq!(Library::new(&files).problems(), []);
    let in_memory = files.iter().filter(|file| !file.bytes.is_deferred());
    assert!(in_memory.map(|file| file.bytes.len()).sum::<usize>() < 300_000);

    assert!(*file_of(&files, "wind.wav").bytes == *file_of(&pack, "wind.wav").bytes);
    let text = |name| str::from_utf8(&file_of(&files, name).bytes).unwrap();
    let new_id = text("floe.png.meta").split('"').nth(1).unwrap();
    assert!(text("polar.rgs").contains(new_id) && new_id != FLOE_ID);

    store.remove("packs/1 Winter.zip").unwrap();
    let sleet: &[u8] = &file_of(&files, "sleet.wav").bytes;
    assert!(sleet.is_empty(), "something had loaded it");
}

#[test]
fn a_pack_is_mounted_again_only_once_it_has_changed() {
    let (store, mut pack) = (MemoryStore::default(), winter());
    let board = || {
        file_of(&MountedPacks::read(&store).files, "lake.board")
            .bytes
            .clone()
    };
    store.write("packs/1 Winter.zip", &zip(&pack)).unwrap();
    let first = board();
    assert_eq!(first.as_ptr(), board().as_ptr());
    pack.retain(|file| file.path != "boards/lake.board");
    pack.push(copy_of("boards/pond.board", "boards/lake.board"));
    store.write("packs/1 Winter.zip", &zip(&pack)).unwrap();
    assert_ne!(first, board());
}

#[test]
fn a_large_pack_is_checked_in_view_and_stored_only_if_the_player_waits() {
    let (mut player, zip) = (Player::at_menu(), zip(&large_pack()));
    player.session.import("winter.zip", &zip);
    assert_eq!(player.text("Headline"), "Checking the pack…");
    player.press("Back");
    player.wait(1.0);
    assert!(player.store.list("packs").unwrap().is_empty());
    player.import("winter.zip", &zip);
    assert_eq!(player.screen(), Screen::Pack);
    assert_eq!(player.store.list("packs").unwrap(), ["packs/1 Winter.zip"]);
}

#[test]
fn a_large_pack_that_is_refused_says_why_on_the_screen_that_it_was_dropped_on() {
    let (mut player, mut pack) = (Player::at_menu(), large_pack());
    pack.push(data_file("sounds/zephyr.wav", "no sound"));
    player.import("winter.zip", zip(&pack));
    assert_eq!(player.screen(), Screen::Menu);
    assert_contains(player.notice(), "zephyr.wav");
}

#[test]
fn a_removal_mounts_again_only_the_pack_that_takes_over_the_ids() {
    let store = MemoryStore::default();
    for name in ["1 First", "2 Second", "3 Third"] {
        let mut pack = winter();
        pack.retain(|file| file.extension() != "pack");
        let key = format!("packs/{name}.zip");
        store.write(&key, &zip(&pack)).unwrap();
    }
    let before = MountedPacks::read(&store).files;
    store.remove("packs/1 First.zip").unwrap();
    let after = MountedPacks::read(&store).files;
    assert_starts(&file_of(&after, "lake.board").origin, "packs/2 Second.zip");
    let [old, new] = [&before, &after].map(|it| file_of(it, "lake-third.board").bytes.as_ptr());
    assert_eq!(old, new);
    assert_eq!(Library::new(&after).problems(), []);
}
